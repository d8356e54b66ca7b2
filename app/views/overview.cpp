#include "app/views/overview.h"

#include <fmt/core.h>

#include <algorithm>

#include "app/server/limits.h"
#include "app/views/classes.h"
#include "engine/core/message.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "storage/table/names.h"
#include "storage/trial/consent.h"
#include "storage/trial/erasure.h"
#include "storage/trial/gates.h"

namespace ludus::views {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_thought = 90s;

PupilRow row_for(const Study& study, const Pupil& pupil, const People& people) {
  PupilRow row{.pupil = pupil,
               .name = named(pupil, people).shown(),
               .log_stamp = standing_name(pupil.standing)};
  if (const auto said = consent_of(study, pupil.id, ConsentKind::permission))
    row.permission = said->given;
  for (const SittingOutline& sitting : outlines_of(study, pupil.id)) {
    row.visits_begun.insert(sitting.visit);
    if (sitting.completed) row.visits_completed.insert(sitting.visit);
    row.log_stamp += fmt::format(" {}:{}", sitting.id, sitting.events);
  }
  return row;
}

}  // namespace

Message visit_title(const Protocol& protocol, const Visit& visit) {
  const auto number = &visit - protocol.visits.data() + 1;
  if (!visit.title.empty()) return msg("{number}. {lesson}", number, visit.title);
  std::vector<Message> games;
  for (const Step& step : visit.steps) {
    if (step.game() == nullptr) continue;
    const Message& title = find_game(step.game()->id).info.title;
    if (std::ranges::count(games, title) == 0) games.push_back(title);
  }
  // In a trial, the games may differ between conditions.
  const bool goes_by_id = games.empty() || !protocol.design.conditions.empty();
  return msg("{number}. {lesson}", number,
             goes_by_id ? Message(upper_first(join(split(visit.id, '-'), " "))) : and_list(games));
}

const PupilRow* ClassRow::find(const std::string& pupil) const {
  const auto found =
      std::ranges::find(pupils, pupil, [](const PupilRow& row) { return row.pupil.id; });
  return found == pupils.end() ? nullptr : &*found;
}

Overview overview_heading(const Study& study) {
  Overview overview{.title = study.path().stem().string(),
                    .is_simulated = has_only_simulated_pupils(study)};
  const Protocol* protocol = study.protocol();
  if (protocol == nullptr) return overview;
  overview.shows_results = protocol->teacher_sees_results;
  overview.asks_consent = protocol->consent.has_value();
  overview.is_trial = protocol->is_trial();
  overview.covariates = protocol->covariates;
  for (const Visit& visit : protocol->visits)
    overview.visits.push_back({visit.id, visit_title(*protocol, visit)});
  return overview;
}

std::optional<ClassRow> class_row(const Study& study, const ClassName& group,
                                  const People& people) {
  ClassRow row{.label = group.label(), .school = group.school};
  const bool is_simulated = has_only_simulated_pupils(study);
  for (const Pupil& pupil : pupils_of_class(study, group.id)) {
    if (pupil.simulated == is_simulated && !is_tombstone(pupil.id))
      row.pupils.push_back(row_for(study, pupil, people));
  }
  if (row.pupils.empty() && !group.may_be_empty) return std::nullopt;
  std::ranges::stable_sort(row.pupils, name_before,
                           [](const PupilRow& one) { return std::string_view(one.name); });
  if (study.protocol() == nullptr) return row;
  row.open_visits = visits_open_to_class(study, group.id);
  for (const Visit& visit : study.protocol()->visits) {
    if (const auto window = window_of(study, visit.id, group.id)) row.days[visit.id] = *window;
  }
  return row;
}

Overview overview_of(const Study& study, const People& people) {
  Overview overview = overview_heading(study);
  for (const ClassName& one : all_classes(study)) {
    if (auto row = class_row(study, one, people)) overview.classes.push_back(std::move(*row));
  }
  return overview;
}

std::string likely_visit(const Overview& overview, const ClassRow& group) {
  if (overview.visits.empty()) return "";
  const auto count = [&](const std::string& visit, std::set<std::string> PupilRow::* visits) {
    return std::ranges::count_if(
        group.pupils, [&](const PupilRow& row) { return (row.*visits).contains(visit); });
  };
  std::size_t latest = 0;
  for (std::size_t i = 0; i < overview.visits.size(); ++i) {
    const std::string& id = overview.visits[i].id;
    if (count(id, &PupilRow::visits_begun) > 0 || std::ranges::count(group.open_visits, id) > 0)
      latest = i;
  }
  const bool is_done =
      2 * count(overview.visits[latest].id, &PupilRow::visits_completed) > std::ssize(group.pupils);
  return overview.visits[std::min(latest + (is_done ? 1 : 0), overview.visits.size() - 1)].id;
}

Tile tile_for(const PupilRow& row, const std::string& visit, bool is_paused,
              std::chrono::steady_clock::time_point now, Seen audience) {
  using enum Tile::State;
  Tile tile{row.pupil.id, row.name, absent, msg("Not signed in")};
  if (row.is_at_work()) {
    const server::Presence& at = *row.presence;
    tile = {row.pupil.id, row.name, working, at.step, "", at.share_done};
    if (audience == Seen::by_teacher && !at.progress.empty())
      tile.doing = msg("{step} · {progress}", at.step, at.progress);
    const bool is_held = at.place && at.place->is_held;
    if (is_held) tile.doing = msg("Waiting for you");
    if (at.place && !at.place->extra.empty()) {
      // An extra's title would show the class who needed an easier game.
      tile.doing = audience == Seen::by_teacher ? msg("Extra: {step}", tile.doing) : msg("Extra");
    }
    if (now - at.last_contact > server::longest_quiet) {
      tile.state = cut_off;
      tile.news = msg("Cut off");
    } else if (now - at.last_input > longest_thought && !is_paused && !is_held) {
      tile.state = idle;
      tile.news = msg("Quiet for {minutes} min", (now - at.last_input + 30s) / 1min);
    }
  } else if (row.visits_completed.contains(visit) ||
             (row.presence && row.presence->share_done == 1 && row.presence->visit == visit)) {
    tile = {row.pupil.id, row.name, finished, msg("Finished"), "", 1};
  } else if (row.visits_begun.contains(visit)) {
    tile = {row.pupil.id, row.name, stopped, msg("Stopped part of the way")};
  }
  if (audience == Seen::by_class) tile.name = msg("Pupil");
  return tile;
}

Message tiles_in_words(const std::vector<Tile>& tiles) {
  using enum Tile::State;
  std::vector<Message> counts;
  const auto add = [&](Tile::State state, Message (*words)(int)) {
    const auto count = std::ranges::count(tiles, state, &Tile::state);
    if (count > 0) counts.push_back(words(static_cast<int>(count)));
  };
  add(working, [](int count) { return msg("{count} working", count); });
  add(idle, [](int count) { return msg("{count} quiet", count); });
  add(cut_off, [](int count) { return msg("{count} cut off", count); });
  add(finished, [](int count) { return msg("{count} finished", count); });
  add(stopped, [](int count) { return msg("{count} stopped", count); });
  add(absent, [](int count) { return msg("{count} not signed in", count); });
  return joined(counts, ", ");
}

}  // namespace ludus::views
