#include "app/server/joining/waiting_room.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "protocols/sitting/answers.h"
#include "storage/study/aliases.h"
#include "storage/study/codes.h"

namespace ludus::server {
namespace {

constexpr std::string_view own_code_button = "own-code";

void log_by_itself(Study& study, const std::string& action, const std::string& detail) {
  Transaction transaction(study.database());
  log_staff_action(study, action, detail);
  transaction.commit();
}

}  // namespace

void WaitingRoom::Visitor::move_to(Stage next) {
  stage = next;
  watch.notify();
}

Screen WaitingRoom::Visitor::screen() const {
  const Phrases& say = *phrases;
  // Apart from the ids of a check-in, a closing screen and a vote.
  Screen shown{.id = -1100 - static_cast<int>(stage)};
  if (stage == Stage::waiting) {
    shown.title = say(Phrase::you_are, {alias});
    shown.paragraphs = {say(Phrase::wait_to_join)};
    shown.buttons = {{std::string(own_code_button), say(Phrase::have_own_code)}};
  } else if (stage == Stage::admitted) {
    shown.title = say(Phrase::own_code, {own_code});
    shown.paragraphs = {say(Phrase::keep_own_code),
                        alias.empty() ? say(Phrase::let_in) : say(Phrase::let_in_as, {alias})};
    shown.buttons = {{std::string(button::next), say(Phrase::next), true}};
  } else {
    shown.kind = Screen::Kind::finished;
    shown.title = say(Phrase::sign_in_again_title);
    shown.paragraphs = {
        say(stage == Stage::turned_away ? Phrase::not_let_in : Phrase::sign_in_or_join)};
    shown.asks_code = true;
  }
  return shown;
}

View WaitingRoom::Visitor::view() const {
  View shown = View::of(screen());
  shown.notice = watch.notice();
  shown.own_code = own_code;
  return shown;
}

WaitingRoom::State WaitingRoom::state(const std::string& label) const {
  const std::lock_guard lock(mutex_);
  State state{codes_.contains(label) ? codes_.at(label) : ""};
  std::multimap<Clock::time_point, std::string> in_order;
  for (const auto& [hash, visitor] : visitors_) {
    if (visitor.label != label) continue;
    if (visitor.is_listed()) in_order.emplace(visitor.arrived, visitor.alias);
    if (visitor.stage == Stage::admitted && visitor.is_near()) ++state.admitted;
  }
  for (const auto& [when, alias] : in_order) state.waiting.push_back(alias);
  return state;
}

bool WaitingRoom::is_any_class_open() const {
  const std::lock_guard lock(mutex_);
  return !codes_.empty();
}

void WaitingRoom::open(const std::string& label) {
  study_.use([&](Study& study) {
    need_to_take_aliases(study);
    const std::lock_guard lock(mutex_);
    if (codes_.contains(label)) return;
    log_by_itself(study, "open-joining", "class " + label);
    std::string code = make_class_code();
    while (std::ranges::any_of(codes_, [&](const auto& other) { return other.second == code; }))
      code = make_class_code();
    codes_[label] = code;
  });
}

void WaitingRoom::close(const std::string& label) {
  study_.use([&](Study& study) {
    const std::lock_guard lock(mutex_);
    if (codes_.erase(label) > 0) log_by_itself(study, "close-joining", "class " + label);
  });
}

std::vector<WaitingRoom::Visitor*> WaitingRoom::waiting_among(
    const std::string& label, const std::vector<std::string>& aliases) {
  std::vector<Visitor*> found;
  for (auto& [hash, visitor] : visitors_) {
    if (visitor.label == label && visitor.stage == Stage::waiting &&
        std::ranges::count(aliases, visitor.alias) > 0)
      found.push_back(&visitor);
  }
  return found;
}

void WaitingRoom::admit(const Pupil& group, const std::vector<std::string>& aliases) {
  study_.use([&](Study& study) {
    const std::lock_guard lock(mutex_);
    const std::vector<Visitor*> chosen = waiting_among(group.class_label(), aliases);
    if (chosen.empty()) return;
    std::vector<std::string> present;
    std::ranges::transform(chosen, std::back_inserter(present), &Visitor::alias);
    const std::vector<Person> people = admit_aliases(study, group, present);
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      chosen[i]->own_code = people[i].code;
      chosen[i]->move_to(Stage::admitted);
    }
  });
}

void WaitingRoom::admit_as(const std::string& alias, const Pupil& pupil) {
  study_.use([&](Study& study) {
    need_to_take_aliases(study);
    const std::string code = read_people(study)[pupil.id].code;
    if (code.empty()) fail(msg("that pupil has no code to sign in with."));
    const std::lock_guard lock(mutex_);
    const std::vector<Visitor*> chosen = waiting_among(pupil.class_label(), {alias});
    if (chosen.empty()) fail(msg("{alias} is no longer waiting to join this class.", alias));
    log_by_itself(study, "admit-as", pupil.id);
    Visitor& visitor = *chosen.front();
    visitor.alias = aliases_in(study)[pupil.id];
    visitor.own_code = code;
    visitor.move_to(Stage::admitted);
  });
}

void WaitingRoom::turn_away(const std::string& label, const std::vector<std::string>& aliases) {
  const std::lock_guard lock(mutex_);
  for (Visitor* visitor : waiting_among(label, aliases)) visitor->move_to(Stage::turned_away);
}

// In a full room, the address with the most places gives one up. So one device that floods the
// class cannot keep the others out. Those who have gone are forgotten first.
void WaitingRoom::make_room(const std::string& label, const std::string& address,
                            const Phrases& phrases) {
  const auto takes_a_place = [&](const auto& entry) {
    return entry.second.label == label && entry.second.stage != Stage::admitted;
  };
  if (std::ranges::count_if(visitors_, takes_a_place) < most_waiting_to_join) return;
  const auto has_gone = [&](const auto& entry) {
    return takes_a_place(entry) &&
           (entry.second.stage != Stage::waiting || !entry.second.is_near());
  };
  if (std::erase_if(visitors_, has_gone) > 0) return;
  std::map<std::string, std::vector<std::string>> places;
  for (const auto& entry : visitors_) {
    if (takes_a_place(entry)) places[entry.second.address].push_back(entry.first);
  }
  const std::size_t own = places[address].size();
  const std::vector<std::string>& most = std::ranges::max_element(places, {}, [](const auto& one) {
                                           return one.second.size();
                                         })->second;
  if (most.size() <= own + 1) throw Refusal(phrases(Phrase::joining_is_full));
  visitors_.at(most.front()).watch.notify();
  visitors_.erase(most.front());
}

std::string WaitingRoom::alias_for(const Study& study, const std::string& label) const {
  std::set<std::string> taken;
  std::set<std::string> classmates;
  const auto note = [&](const std::string& alias, const std::string& class_label) {
    taken.insert(alias);
    if (class_label == label) classmates.insert(alias);
  };
  for (const auto& [pupil, alias] : aliases_in(study))
    note(alias, pupil_with_id(study, pupil).class_label());
  for (const auto& [hash, visitor] : visitors_) note(visitor.alias, visitor.label);
  return fresh_alias(study.needed_protocol().phrases, taken, classmates);
}

std::optional<WaitingRoom::Joined> WaitingRoom::join(const Knock& knock) {
  return study_.use([&](Study& study) -> std::optional<Joined> {
    const std::lock_guard lock(mutex_);
    const auto group = std::ranges::find(codes_, knock.code, [](auto& one) { return one.second; });
    if (group == codes_.end()) return std::nullopt;
    const std::string& label = group->first;
    if (const Visitor* known = in_contact(knock.token)) {
      if (known->label == label && known->stage <= Stage::admitted)
        return Joined{knock.token, known->view()};
      visitors_.erase(sha256_hex(knock.token));
    }
    const Phrases& phrases = study.protocol_in(knock.language).phrases;
    make_room(label, knock.address, phrases);
    const std::string token = new_secret();
    const Visitor visitor{label, alias_for(study, label), knock.address, knock.device_kind,
                          &phrases};
    visitors_.emplace(sha256_hex(token), visitor);
    return Joined{token, visitor.view()};
  });
}

WaitingRoom::Visitor* WaitingRoom::in_contact(const std::string& token) {
  const auto found = visitors_.empty() ? visitors_.end() : visitors_.find(sha256_hex(token));
  if (found == visitors_.end()) return nullptr;
  found->second.last_contact = Clock::now();
  found->second.has_used_token = true;
  return &found->second;
}

std::optional<View> WaitingRoom::look(const std::string& token) {
  const std::lock_guard lock(mutex_);
  const Visitor* visitor = in_contact(token);
  return visitor == nullptr ? std::nullopt : std::optional(visitor->view());
}

std::optional<View> WaitingRoom::submit(const std::string& token, const std::string& tag,
                                        const Input& input) {
  std::unique_lock lock(mutex_);
  Visitor* visitor = in_contact(token);
  if (visitor == nullptr) return std::nullopt;
  const bool counts = tag == visitor->view().tag && input.kind == Input::Kind::button;
  if (counts && visitor->stage == Stage::waiting && input.value == own_code_button)
    visitor->move_to(Stage::has_own_code);
  if (!counts || visitor->stage != Stage::admitted) return visitor->view();
  const std::string device_kind = visitor->device_kind;
  const std::string own_code = visitor->own_code;
  const std::string language = visitor->phrases->language().code();
  lock.unlock();
  // By the code, which finds the pupil even if the teacher has tied or removed the alias meanwhile.
  const std::string pupil =
      study_.use([&](Study& study) { return pupil_with_code(study, own_code, language); });
  classroom_.sign_in(pupil, device_kind, language, token);
  leave(token);
  return classroom_.look(token);
}

bool WaitingRoom::watch(const std::string& token, const std::string& seen,
                        const Watch::Reply& reply) {
  const std::lock_guard lock(mutex_);
  Visitor* visitor = in_contact(token);
  if (visitor == nullptr) return false;
  visitor->watch.begin(seen, reply);
  return true;
}

bool WaitingRoom::leave(const std::string& token) {
  const std::lock_guard lock(mutex_);
  Visitor* visitor = in_contact(token);
  if (visitor == nullptr) return false;
  visitor->watch.notify();
  visitors_.erase(sha256_hex(token));
  return true;
}

void WaitingRoom::tidy() {
  const std::lock_guard lock(mutex_);
  for (auto& [hash, visitor] : visitors_) visitor.watch.answer_if_old();
  std::erase_if(visitors_, [](const auto& entry) {
    return Clock::now() - entry.second.last_contact > longest_absence;
  });
}

}  // namespace ludus::server
