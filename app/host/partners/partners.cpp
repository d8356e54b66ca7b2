#include "app/host/partners/partners.h"

#include <algorithm>

#include "app/host/going_on.h"
#include "app/host/partners/draw.h"
#include "storage/system/crypto.h"

namespace ludus::inline host {
namespace {

// By then a draw has tried every level.
constexpr int seconds_before_computer = 4 * seconds_for_each_level + 1;

}  // namespace

bool Partners::Member::is_seeking() const {
  return arrival && contact != Contact::away && partner.empty() && !was_left && !is_alone &&
         games < arrival->most_games;
}

bool Partners::Member::can_play(const Member& other) const {
  const auto needs = [](const Arrival& one) {
    return std::tie(one.pupil.school, one.pupil.class_name, one.pupil.condition, one.step,
                    one.protocol_version);
  };
  return arrival && other.arrival && needs(*arrival) == needs(*other.arrival);
}

Partners::Member& Partners::member(const std::string& visit, const std::string& pupil) {
  if (const auto known = members_.find({visit, pupil}); known != members_.end())
    return known->second;
  const Partnership stored =
      study_.use([&](Study& study) { return partnership_of(study, visit, pupil); });
  return members_[{visit, pupil}] = {stored, pupil, visit};
}

Partners::Member* Partners::partner_of(const Member& own) {
  if (own.partner.empty()) return nullptr;
  Member& other = member(own.visit, own.partner);
  return other.partner == own.pupil ? &other : nullptr;
}

void Partners::changed(const Member& one) {
  unsaved_.insert(&one);
  notify(one.pupil);
}

void Partners::save() {
  if (unsaved_.empty()) return;
  study_.commit([&](Study& study) {
    for (const Member* one : unsaved_) keep_partnership(study, one->visit, one->pupil, *one);
  });
  unsaved_.clear();
}

void Partners::join(Member& one, Member& other) {
  one.partner = other.pupil;
  other.partner = one.pupil;
  for (Member* each : {&one, &other}) {
    each->was_left = each->is_alone = false;
    changed(*each);
  }
}

void Partners::separate(Member& own) {
  end_sitting(own);
  if (Member* other = partner_of(own)) {
    other->partner.clear();
    other->was_left |= other->arrival.has_value();
    changed(*other);
  }
  own.partner.clear();
  own.was_left = false;
  own.seconds_waited = 0;
  changed(own);
}

// It resumes the one that they had before a restart, and otherwise goes on from whichever of them
// has played less.
void Partners::begin_sitting(Member& own, Member& other) {
  const Arrival& at = *own.arrival;
  Party party{.visit = at.visit,
              .paired = PairedStep{at.protocol_version, at.step, std::min(own.games, other.games)}};
  std::vector<std::string> pupils = {own.pupil, other.pupil};
  Random(secure_random()).shuffle(pupils);
  const bool are_both_in = study_.use([&](Study& study) {
    const std::optional<Id> stored = own.sitting == 0 ? std::nullopt : std::optional(own.sitting);
    if (!are_still_in(study, pupils, stored)) return false;
    if (stored) pupils = party.resumed.emplace(sitting_with_id(study, *stored)).pupils;
    for (const std::string& pupil : pupils) party.pupils.push_back(pupil_with_id(study, pupil));
    party.names.assign(2, study.needed_protocol().phrases(Phrase::your_partner));
    return true;
  });
  if (!are_both_in) return separate(other);
  // A game between partners is never `winnable`, so dealing it takes no solver.
  const Device device{"paired"};
  const auto live = std::make_shared<LiveSitting>(study_, party, device);
  if (!live->begin(device)) return separate(other);
  own.live = other.live = live;
  for (Member* each : {&own, &other}) {
    each->sitting = own.live->id();
    each->was_left = false;
    changed(*each);
  }
}

// A game that is under way stays unfinished.
void Partners::end_sitting(Member& own) {
  if (own.sitting == 0) return;
  const int games = own.live ? own.live->games_finished() : 0;
  Member* other = partner_of(own);
  if (other != nullptr && other->sitting != own.sitting) other = nullptr;
  for (Member* each : {&own, other}) {
    if (each == nullptr) continue;
    each->games = std::max(each->games, games);
    each->live.reset();
    each->sitting = 0;
    changed(*each);
  }
  if (other != nullptr) other->was_left = true;
}

// Staff may have withdrawn or erased the partner since the last look, or mended a wrong card.
void Partners::check_sitting(Member& own) {
  Member* other = partner_of(own);
  if (other == nullptr) {
    if (own.partner.empty() && own.sitting == 0) return;
    separate(own);
    own.was_left = true;
    return;
  }
  if (own.sitting != other->sitting) end_sitting(own);
  const bool can_begin = own.can_play(*other) && other->contact != Contact::away &&
                         std::max(own.games, other->games) < own.arrival->most_games;
  if (!own.live && (own.sitting != 0 || can_begin)) begin_sitting(own, *other);
  if (!own.live) return;
  const LiveSitting& live = *own.live;
  const bool is_whole = study_.use([&](Study& study) {
    return are_still_in(study, live.pupils(),
                        live.is_recorded() ? std::optional(live.id()) : std::nullopt);
  });
  if (!is_whole) return separate(*other);
  if (live.games_finished() == LiveSitting::all_games) end_sitting(own);
}

Meeting Partners::meeting_of(Member& own) {
  using enum Meeting::Stage;
  if (own.live) {
    const Member& other = *partner_of(own);
    return {.stage = playing,
            .sitting = own.live,
            .seat = {own.live->pupils().front() == own.pupil ? 1 : 2},
            .partner = other.arrival ? other.contact : Contact::away};
  }
  if (own.games >= own.arrival->most_games) return {done};
  if (own.is_alone) return {alone, own.games};
  if (own.was_left) return {left};
  if (!own.partner.empty()) return {awaiting};
  const Pairing way =
      study_.use([&](Study& study) { return pairing_of(study, *own.arrival->visit, own.pupil); });
  if (std::exchange(own.way, way) != way) own.seconds_waited = 0;
  if (own.number == 0) own.number = fresh_number();
  return {.way = way,
          .number = own.number,
          .lacks_level = way == Pairing::level && !own.has_level,
          .has_waited_long = own.seconds_waited >= seconds_before_computer};
}

// Long enough that a slip of the finger is seldom somebody else's.
int Partners::fresh_number() {
  Random random(secure_random());
  while (true) {
    const int number = random.between(1000, 9999);
    if (std::ranges::none_of(arrived_, [&](auto& one) { return one.second->number == number; }))
      return number;
  }
}

Meeting Partners::arrive(const Arrival& arrival) {
  const std::lock_guard lock(mutex_);
  Member& own = member(arrival.visit->id, arrival.pupil.id);
  const Id sitting_before = std::exchange(own.own_sitting, arrival.own_sitting);
  const bool has_started_over = sitting_before != 0 && sitting_before != arrival.own_sitting;
  if (own.step != arrival.step || has_started_over) {
    end_sitting(own);
    own.step = arrival.step;
    own.games = own.seconds_waited = 0;
    own.was_left = own.has_level = false;
    unsaved_.insert(&own);
  }
  const bool is_news = !own.arrival || own.contact == Contact::away;
  if (Member* before = std::exchange(arrived_[own.pupil], &own); before && before != &own)
    before->arrival.reset();
  own.arrival = arrival;
  if (is_news) own.contact = Contact::here;
  if (is_news && !own.partner.empty()) notify_(own.partner, false);
  check_sitting(own);
  save();
  return meeting_of(own);
}

void Partners::depart(const std::string& pupil) {
  const std::lock_guard lock(mutex_);
  const auto found = arrived_.extract(pupil);
  if (!found) return;
  Member& own = *found.mapped();
  own.arrival.reset();
  own.is_alone = false;
  own.number = own.seconds_waited = 0;
  end_sitting(own);
  save();
}

void Partners::set_level(const std::string& pupil, std::optional<int> level) {
  const std::lock_guard lock(mutex_);
  Member& own = *arrived_.at(pupil);
  own.has_level = true;
  own.level = level;
}

bool Partners::choose(const std::string& pupil, int number) {
  const std::lock_guard lock(mutex_);
  Member& own = *arrived_.at(pupil);
  // They may have typed each other's numbers at the same moment.
  if (!own.is_seeking()) return true;
  for (const auto& [id, other] : arrived_) {
    if (other == &own || other->number != number) continue;
    if (!other->is_seeking() || !own.can_play(*other)) return false;
    join(own, *other);
    return true;
  }
  return false;
}

void Partners::seek_another(const std::string& pupil) {
  const std::lock_guard lock(mutex_);
  separate(*arrived_.at(pupil));
}

void Partners::play_alone(const std::string& visit, const std::string& pupil) {
  const std::lock_guard lock(mutex_);
  Member& own = member(visit, pupil);
  separate(own);
  own.is_alone = true;
  save();
}

void Partners::pair(const std::string& visit, const std::string& one, const std::string& other) {
  const std::lock_guard lock(mutex_);
  Member& first = member(visit, one);
  Member& second = member(visit, other);
  if (partner_of(first) != &second) {
    separate(first);
    separate(second);
  }
  join(first, second);
  save();
}

Partners::Summary Partners::summary_of(const std::string& visit, const std::string& pupil) {
  const std::lock_guard lock(mutex_);
  const Member& own = member(visit, pupil);
  const bool is_away = !own.arrival || own.contact == Contact::away;
  return {partner_of(own) ? own.partner : "", !is_away && !own.live, own.live != nullptr, is_away};
}

void Partners::tick(const std::map<std::string, Contact>& contacts) {
  const std::lock_guard lock(mutex_);
  for (const auto& [pupil, one] : arrived_) {
    const Contact now = contacts.contains(pupil) ? contacts.at(pupil) : Contact::away;
    if (std::exchange(one->contact, now) != now && !one->partner.empty())
      notify_(one->partner, false);
    if (one->is_seeking() && ++one->seconds_waited == seconds_before_computer) notify(pupil);
  }
  draw();
}

void Partners::draw() {
  std::vector<std::vector<Member*>> pools;
  for (const auto& [pupil, member] : arrived_) {
    Member* one = member;
    if (!one->is_seeking() || one->way == Pairing::choice || one->way == Pairing::teacher) continue;
    const auto pool =
        std::ranges::find_if(pools, [&](auto& any) { return any[0]->can_play(*one); });
    (pool == pools.end() ? pools.emplace_back() : *pool).push_back(one);
  }
  Random random(secure_random());
  for (const std::vector<Member*>& pool : pools) {
    std::vector<Seeker> seekers;
    for (Member* one : pool) {
      const bool goes_by_level = one->way == Pairing::level;
      if (goes_by_level && !one->has_level) {
        one->seconds_waited = 0;
        continue;
      }
      seekers.push_back(
          {one->pupil, one->seconds_waited, goes_by_level ? one->level : std::nullopt});
    }
    for (const auto& [one, other] : draw_partners(std::move(seekers), random))
      join(*arrived_.at(one), *arrived_.at(other));
  }
}

}  // namespace ludus::inline host
