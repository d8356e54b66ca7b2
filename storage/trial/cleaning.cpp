#include "storage/trial/cleaning.h"

#include <algorithm>
#include <set>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "protocols/model/keys.h"
#include "storage/study/name_mask.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

std::vector<Cleaning> cleanings_where(const Study& study, std::string_view condition,
                                      std::initializer_list<SqlValue> values = {}) {
  Query rows = study.database().query(
      fmt::format("SELECT cleanings.kind, pupil, cleanings.sitting, subject, cleanings.value, was,"
                  " reason, wall_ms FROM cleanings JOIN runs ON id = cleanings.run"
                  " JOIN events ON events.run = id WHERE {} ORDER BY after_number, id, place",
                  condition),
      values);
  const auto number = [&](int column) {
    return rows.is_null(column) ? std::nullopt : std::optional(rows.decimal(column));
  };
  std::vector<Cleaning> entries;
  while (rows.next()) {
    const auto* kind = std::ranges::find(Cleaning::kind_names, rows.text(0));
    if (kind == std::end(Cleaning::kind_names))
      fail("the study holds a correction of kind '{}', which needs a newer Ludus.", rows.text(0));
    entries.push_back({static_cast<Cleaning::Kind>(kind - Cleaning::kind_names), rows.text(1),
                       rows.integer(2), rows.text(3), number(4), number(5), rows.text(6),
                       rows.integer(7)});
  }
  return entries;
}

}  // namespace

void record_cleanings(Study& study, const std::vector<Cleaning>& entries) {
  if (entries.empty()) return;
  study.need_master(msg("Only the master study, which it was made from, can be corrected."));
  constexpr std::size_t longest_reason = 200;
  const NameMask mask(study, read_people_if_there(study));
  const Id run = log_staff_action(study, std::string(entries[0].name()),
                                  counted(std::ssize(entries), "entry", "entries"));
  for (int place = 0; const Cleaning& entry : entries) {
    const std::string reason = join(words(tidy_text(entry.reason)), " ");
    if (reason.empty() || character_count(reason) > longest_reason)
      fail("give a reason, in at most {} characters.", longest_reason);
    study.database().run("INSERT INTO cleanings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {run, ++place, entry.name(), or_null(entry.pupil), or_null(entry.sitting),
                          entry.subject, entry.value, entry.was, mask(reason)});
  }
}

std::vector<Cleaning> all_cleanings(const Study& study) { return cleanings_where(study, "true"); }

Cleaned::Cleaned(const Study& study, const std::string& pupil) {
  using enum Cleaning::Kind;
  for (const Cleaning& entry : cleanings_where(study, "pupil = ?", {pupil})) {
    if (entry.kind == retract) retracted_steps.emplace(entry.sitting, entry.subject);
    if (entry.kind == enter && entry.value) scores[entry.subject] = entry.value;
    if (entry.kind == enter && !entry.value) scores.erase(entry.subject);
    if (entry.kind != exclude && entry.kind != include) continue;
    if (entry.sitting != 0) {
      is_excluded[entry.sitting] = entry.kind == exclude;
    } else {
      why_excluded = entry.kind == exclude ? std::optional(entry.reason) : std::nullopt;
    }
  }
}

bool Cleaned::excludes(Id sitting) const {
  return is_excluded.contains(sitting) && is_excluded.at(sitting);
}

bool Cleaned::retracts(Id sitting, const std::string& step) const {
  const auto [first, last] = retracted_steps.equal_range(sitting);
  return std::any_of(first, last, [&](const auto& entry) { return entry.second == step; });
}

int rescoring_version(const Study& study) {
  return static_cast<int>(study.database().integer(
      "SELECT max(value) FROM cleanings WHERE pupil IS NULL AND kind = 'rescore'"));
}

std::vector<std::string> keys_not_rescored(const Study& study) {
  std::set<std::string> keys;
  Query versions = study.database().query(
      "SELECT DISTINCT max(protocol_version, ?) FROM sittings WHERE origin != 'imported'",
      {rescoring_version(study)});
  while (versions.next()) {
    for (const std::string& key :
         changed_keys(study.protocol_at(versions.small(0)).protocol, study.needed_protocol()))
      keys.insert(key);
  }
  return {keys.begin(), keys.end()};
}

}  // namespace ludus::inline storage
