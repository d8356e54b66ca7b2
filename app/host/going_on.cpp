#include "app/host/going_on.h"

#include <algorithm>
#include <ranges>

#include "analysis/follow_up/follow_ups.h"
#include "storage/trial/consent.h"
#include "storage/trial/directions.h"
#include "storage/trial/gates.h"

namespace ludus::inline host {
namespace {

bool is_open_to(const Study& study, const std::string& pupil, const std::string& visit) {
  return std::ranges::count(due_visits(study, pupil, {}), visit, &Visit::id) > 0;
}

bool is_in_an_extra(const SittingRecord& sitting) {
  for (const Event& event : sitting.events | std::views::reverse) {
    if (event.kind == EventKind::step_end) break;
    if (event.kind == EventKind::extra) return true;
  }
  return false;
}

}  // namespace

Directions directions_for(const Study& study, const Party& party, bool is_served) {
  const Protocol& protocol = study.needed_protocol();
  Directions directions;
  if (protocol.allows_pacing && is_served)
    directions.pace = pace_of(study, party.visit->id, party.pupils.front().id);
  if (!protocol.allows_follow_ups) return directions;
  // Partners do each other's follow-ups together, and one that both have only once.
  for (const Pupil& pupil : party.pupils) {
    for (Extra& extra : waiting_follow_ups(study, pupil.id)) {
      if (std::ranges::count(directions.follow_ups, extra.id, &Extra::id) == 0)
        directions.follow_ups.push_back(std::move(extra));
    }
  }
  return directions;
}

bool are_still_in(const Study& study, const std::vector<std::string>& pupils,
                  std::optional<Id> recorded_sitting) {
  return std::ranges::all_of(pupils, [&](const std::string& pupil) {
    if (!has_pupil(study, pupil)) return false;
    return !recorded_sitting ||
           (may_record(study, pupil) &&
            study.database().integer("SELECT count(*) FROM seats WHERE sitting = ? AND pupil = ?",
                                     {*recorded_sitting, pupil}) > 0);
  });
}

bool may_go_on(const Study& study, const Party& party, std::optional<Id> recorded_sitting) {
  return study.needed_protocol().allows_follow_ups &&
         are_still_in(study, party.ids(), recorded_sitting) &&
         is_open_to(study, party.pupils.front().id, party.visit->id);
}

std::optional<SittingRecord> sitting_to_go_back_to(const Study& study, const std::string& pupil,
                                                   const std::vector<SittingRecord>& sittings,
                                                   std::optional<Id> wanted) {
  if (!study.needed_protocol().allows_follow_ups) return std::nullopt;
  const bool has_follow_up = !waiting_follow_ups(study, pupil).empty();
  const auto is_in = [&](const std::string& one) { return !one.empty() && may_record(study, one); };
  for (const SittingRecord& sitting : sittings | std::views::reverse) {
    const bool has_reason = wanted ? sitting.id == wanted
                                   : sitting.counted && (has_follow_up || is_in_an_extra(sitting));
    if (has_reason && sitting.completed && sitting.origin == Origin::live &&
        is_open_to(study, pupil, sitting.visit) && std::ranges::all_of(sitting.pupils, is_in))
      return sitting;
  }
  return std::nullopt;
}

bool has_extension(const Protocol& protocol, const Party& party) {
  return !latest_follow_ups(protocol, *party.visit, {party.pupils.front()}).empty();
}

Extra extension_for(SharedStudy& study, const Party& party, Id sitting) {
  std::optional<PupilAnalyser> analyser;
  const Protocol* protocol = nullptr;
  PupilAnalysis analysis = study.use([&](Study& locked) {
    protocol = &locked.needed_protocol();
    return analyser.emplace(locked).read(party.pupils.front());
  });
  // The teacher sees which extension a pupil is on, so it must not tell what the trial hides.
  std::erase_if(analysis.sittings, [&](const SittingRecord& one) {
    const bool is_part = one.origin == Origin::paired && one.visit == party.visit->id;
    return (one.id != sitting && !is_part) || !protocol->teacher_sees_results;
  });
  analyser->replay(analysis);
  return extension_among(latest_follow_ups(*protocol, *party.visit, analysis)).extra;
}

}  // namespace ludus::inline host
