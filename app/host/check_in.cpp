#include "app/host/check_in.h"

#include <algorithm>

#include "app/host/going_on.h"
#include "app/host/resuming.h"
#include "engine/core/text.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/step_state.h"
#include "protocols/sitting/viewpoint.h"
#include "storage/study/codes.h"
#include "storage/study/names_file.h"
#include "storage/system/clock.h"
#include "storage/trial/allocation.h"
#include "storage/trial/consent.h"
#include "storage/trial/gates.h"

namespace ludus::inline host {

std::vector<std::string> Party::ids() const {
  std::vector<std::string> ids;
  std::ranges::transform(pupils, std::back_inserter(ids), &Pupil::id);
  return ids;
}

Screen consent_screen(const Protocol& protocol, std::string_view condition, int id) {
  const Step& step = protocol.consent->under(condition);
  Screen screen{.id = id,
                .title = step.title,
                .buttons = {{std::string(button::decline), protocol.phrases(Phrase::decline)},
                            {std::string(button::agree), protocol.phrases(Phrase::agree)}}};
  step.settings.start(1)->show({Seats::first(1), protocol.phrases, {""}}, screen);
  return screen;
}

CheckIn::CheckIn(Study& study, const Protocol& protocol, const std::string& id,
                 const Coming& coming)
    : study_(study), protocol_(protocol), is_served_(coming.is_served) {
  std::vector<SittingRecord> sittings = sittings_of(study, id);
  const std::vector<const Visit*> due = due_visits(study, id, sittings);
  const std::optional<Id> finished = coming.had_finished ? coming.had : std::nullopt;
  if (due.empty() || finished) {
    if (auto earlier = sitting_to_go_back_to(study, id, sittings, finished)) {
      party_.visit = protocol_.find_visit(earlier->visit);
      resume(std::move(*earlier));
      return;
    }
    throw Refusal(protocol_.phrases(next_visit(protocol_, pupil_with_id(study, id), sittings)
                                        ? Phrase::not_open
                                        : Phrase::already_finished));
  }

  // A lesson must not fail because nobody ran `ludus allocate`.
  Transaction transaction(study.database());
  allocate(study);
  transaction.commit();

  // A pupil without consent has no record of past visits, so gets the latest open one.
  party_.visit = pupil_with_id(study, id).takes_part() ? due.front() : due.back();
  std::optional<SittingRecord> earlier =
      sitting_to_resume(study, std::move(sittings), *party_.visit);
  if (earlier && (earlier->pupils.size() == 1 || coming.had)) {
    resume(std::move(*earlier));
    return;
  }
  seat({id});
  earlier ? ask_about(*earlier) : gather();
}

void CheckIn::seat(const std::vector<std::string>& pupils) {
  party_.pupils.clear();
  for (const std::string& pupil : pupils) party_.pupils.push_back(pupil_with_id(study_, pupil));
  name_pupils();
}

void CheckIn::resume(SittingRecord sitting) {
  seat(sitting.pupils);
  party_.resumed = std::move(sitting);
  stage_ = Stage::assent;
}

// The others are not seated yet, since that would take them off any device that they are at.
void CheckIn::ask_about(const SittingRecord& old_group) {
  const std::string own = party_.pupils.front().id;
  seat(old_group.pupils);
  std::vector<std::string> others = party_.names;
  others.erase(others.begin() +
               (std::ranges::find(old_group.pupils, own) - old_group.pupils.begin()));
  old_partners_ = names_together(others, protocol_.phrases);
  seat({own});
  stage_ = Stage::old_group;
}

// One of them may have gone on with someone else since the question was put.
void CheckIn::rejoin_old_group() {
  std::optional<SittingRecord> earlier =
      sitting_to_resume(study_, sittings_of(study_, party_.pupils.front().id), *party_.visit);
  earlier ? resume(std::move(*earlier)) : gather();
}

void CheckIn::gather() {
  const int most = is_served_ && party_.visit->partners ? 1 : party_.visit->group;
  stage_ = Stage::gathering;
  if (std::ssize(party_.pupils) >= most) end_gathering();
}

void CheckIn::end_gathering() {
  if (auto earlier = sitting_of_group(study_, party_.ids(), *party_.visit))
    return resume(std::move(*earlier));
  const auto has_begun = [&](const Pupil& pupil) {
    return std::ranges::count(outlines_of(study_, pupil.id), party_.visit->id,
                              &SittingOutline::visit) > 0;
  };
  stage_ = std::ranges::any_of(party_.pupils, has_begun) ? Stage::start_over : Stage::assent;
}

// By given name where that is enough. A study that was handed over without its names still works.
void CheckIn::name_pupils() {
  People people = party_.visit->group == 1 ? People{} : read_people_if_there(study_);
  const auto given_name = [&](const Pupil& pupil) {
    const Person& person = people[pupil.id];
    if (!is_served_) return split(person.name, ' ').front();
    if (person.code.empty()) return std::string();
    return protocol_.phrases(Phrase::pupil_number, {person.code.substr(0, 3)});
  };
  const auto full_name = [&](const Pupil& pupil) {
    return is_served_ ? "" : people[pupil.id].name;
  };
  party_.names.clear();
  for (const Pupil& pupil : party_.pupils) {
    std::string name = given_name(pupil);
    if (std::ranges::count(party_.pupils, name, given_name) > 1) name = full_name(pupil);
    if (name.empty() || std::ranges::count(party_.pupils, name, full_name) > 1) {
      name = protocol_.phrases(Phrase::pupil_number, {std::to_string(party_.names.size() + 1)});
    }
    party_.names.push_back(name);
  }
}

void CheckIn::add_partner(const std::string& code) {
  const Pupil partner =
      pupil_with_id(study_, pupil_with_code(study_, code, protocol_.phrases.language().code()));
  if (std::ranges::count(party_.pupils, partner.id, &Pupil::id) > 0)
    throw Refusal(protocol_.phrases(Phrase::already_signed_in));
  const std::vector<const Visit*> due =
      due_visits(study_, partner.id, sittings_of(study_, partner.id));
  if (partner.condition != party_.pupils.front().condition ||
      std::ranges::count(due, party_.visit->id, &Visit::id) == 0) {
    throw Refusal(protocol_.phrases(Phrase::wrong_partner));
  }
  party_.pupils.push_back(partner);
  name_pupils();
  gather();
}

// Everyone is asked, with or without a parent's permission, so that nobody is singled out.
std::size_t CheckIn::next_to_ask() const {
  const auto is_unasked = [&](const Pupil& pupil) {
    return protocol_.consent && !consent_of(study_, pupil.id, ConsentKind::assent);
  };
  return std::ranges::find_if(party_.pupils, is_unasked) - party_.pupils.begin();
}

Screen CheckIn::screen() const {
  const Phrases& phrases = protocol_.phrases;
  if (stage_ == Stage::old_group) {
    return {.id = screen_id_,
            .title = phrases(Phrase::are_they_here, {old_partners_}),
            .paragraphs = {phrases(Phrase::began_together)},
            .buttons = {{std::string(button::decline), phrases(Phrase::start_apart)},
                        {std::string(button::next), phrases(Phrase::carry_on_together)}}};
  }
  if (stage_ == Stage::gathering) {
    return {.id = screen_id_,
            .kind = Screen::Kind::sign_in,
            .title = protocol_.pupil_title,
            .paragraphs = {phrases(Phrase::signed_in, {names_together(party_.names, phrases)}),
                           phrases(Phrase::next_code)},
            .buttons = {{std::string(button::next), phrases(Phrase::start_without)}}};
  }
  if (stage_ == Stage::start_over) {
    return {.id = screen_id_,
            .title = phrases(Phrase::start_over_title),
            .paragraphs = {phrases(Phrase::start_over)},
            .buttons = {{std::string(button::next), phrases(Phrase::next), true}}};
  }
  Screen screen = consent_screen(protocol_, party_.pupils.front().condition, screen_id_);
  if (party_.pupils.size() > 1)
    screen.title = phrases(Phrase::turn_of, {party_.names[next_to_ask()], screen.title});
  return screen;
}

void CheckIn::take(const Input& input) {
  if (input.screen != screen_id_) return;
  const auto pressed = [&](std::string_view id) {
    return input.kind == Input::Kind::button && input.value == id;
  };
  if (stage_ == Stage::old_group && pressed(button::next)) {
    rejoin_old_group();
  } else if (stage_ == Stage::old_group && pressed(button::decline)) {
    gather();
  } else if (stage_ == Stage::gathering && input.kind == Input::Kind::code) {
    add_partner(input.value);
  } else if (stage_ == Stage::gathering && pressed(button::next)) {
    end_gathering();
  } else if (stage_ == Stage::start_over && pressed(button::next)) {
    stage_ = Stage::assent;
  } else if (stage_ == Stage::assent && (pressed(button::agree) || pressed(button::decline))) {
    Transaction transaction(study_.database());
    record_consent(study_, party_.pupils[next_to_ask()].id, ConsentKind::assent,
                   {pressed(button::agree), today()});
    transaction.commit();
  } else {
    throw Refusal(protocol_.phrases(Phrase::not_now));
  }
  --screen_id_;
}

}  // namespace ludus::inline host
