// Coders' tags, from a filled-in sheet. A coder's earlier tag changes only when asked.

#include <algorithm>
#include <map>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/import_run.h"
#include "storage/study/tags.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

std::string writer_of(const Study& study, std::string_view pupil, const std::string& step) {
  Query row = study.database().query(
      "SELECT pupils.id FROM pupils JOIN seats ON pupil = pupils.id JOIN runs USING (sitting)"
      " JOIN events ON run = runs.id AND events.seat = seats.seat JOIN texts USING (run, number)"
      " WHERE pupils.id = ? AND step = ?",
      {pupil, step});
  if (!row.next())
    fail({.cause = fmt::format("no pupil '{}' wrote anything in step '{}'.", pupil, step),
          .advice = "Keep the sheet's own ids."});
  return row.text(0);
}

Tag read_tag(const Study& study, const Records& records, const TableRow& row,
             const std::string& coder) {
  const std::string_view own_coder = records.cell(row, "coder");
  Tag tag{.step = lower_ascii(records.cell(row, "step")),
          .coder = name_key(own_coder.empty() ? coder : own_coder),
          .strategy = lower_ascii(records.cell(row, "strategy"))};
  const Step* subject = subject_of(study.needed_protocol(), tag.step);
  if (subject == nullptr) fail("'{}' is not a reflect step that follows a game.", tag.step);
  tag.pupil = writer_of(study, records.name_in(row), tag.step);
  if (tag.coder.empty())
    fail({.cause = "the coder is not named.",
          .advice = "Fill in that column.",
          .setting = {{"coder", "A"}},
          .terminal_advice = "Fill in that column, or give --coder."});
  const std::vector<std::string> allowed = allowed_tags(study, *subject);
  if (std::ranges::count(allowed, tag.strategy) == 0) {
    fail({.cause = fmt::format("'{}' is not a strategy of {}.", tag.strategy, subject->game()->id),
          .advice = suggestion(tag.strategy, allowed)});
  }
  return tag;
}

// False if the study had it already.
bool store_tag(Database& database, const Tag& tag, bool replace) {
  {
    Query earlier = database.query(
        "SELECT strategy FROM reflection_tags WHERE pupil = ? AND step = ? AND coder = ?",
        {tag.pupil, tag.step, tag.coder});
    const std::string before = earlier.next() ? earlier.text(0) : "";
    if (before == tag.strategy) return false;
    if (!before.empty() && !replace) {
      fail({.cause = fmt::format("{} has already tagged this as '{}'.", tag.coder, before),
            .advice = "To change it, choose to replace earlier tags.",
            .setting = {{"replace", ""}},
            .terminal_advice = "Give --replace to change it."});
    }
  }
  database.run("INSERT OR REPLACE INTO reflection_tags VALUES (?, ?, ?, ?)",
               {tag.pupil, tag.step, tag.coder, tag.strategy});
  return true;
}

}  // namespace

std::string import_tags(ImportRun& run) {
  std::map<std::vector<std::string>, int> first_lines;
  int untagged = 0;
  run.for_each_row([&](const TableRow& row) {
    if (run.records.cell(row, "strategy").empty()) {
      ++untagged;
      return;
    }
    const Tag tag = read_tag(run.study, run.records, row, run.options.coder);
    const auto [first, is_new] =
        first_lines.emplace(std::vector{tag.pupil, tag.step, tag.coder}, row.line);
    if (!is_new)
      fail({.cause =
                fmt::format("line {} tags the same reflection, by the same coder.", first->second),
            .advice = "Remove one."});
    ++(store_tag(run.study.database(), tag, run.options.replaces) ? run.summary.added
                                                                  : run.summary.already_imported);
  });
  if (untagged > 0)
    run.summary.notes.push_back(
        fmt::format("Passed over {} with no strategy.", counted(untagged, "row")));
  return run.summary.added == 0 ? "" : counted(run.summary.added, "tag");
}

}  // namespace ludus::inline storage
