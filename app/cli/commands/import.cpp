#include <fmt/core.h>
#include <algorithm>

#include "app/cli/table_flags.h"
#include "app/staff/send.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

DateOrder date_order(const Call& call) {
  if (!call.has("dates")) return DateOrder::unknown;
  if (call.text("dates") == "day-first") return DateOrder::day_first;
  if (call.text("dates") == "month-first") return DateOrder::month_first;
  throw UsageError("--dates takes day-first or month-first.");
}

std::vector<std::string> kind_names() {
  return {std::begin(staff::Import::kind_names), std::end(staff::Import::kind_names)};
}

void run_import(const Call& call) {
  // What the summary counts, for each kind.
  constexpr std::string_view records[] = {"play", "score", "answer", "answer", "tag"};
  const std::string name = call.text("KIND");
  const std::vector<std::string> names = kind_names();
  const auto kind = std::ranges::find(names, name) - names.begin();
  if (kind == std::ssize(names))
    throw UsageError(fmt::format("'{}' cannot be imported. {}", name, suggestion(name, names)));
  const DateOrder dates = date_order(call);
  const ImportSummary summary =
      staff::send(call.text("STUDY"),
                  staff::Import{static_cast<staff::Import::Kind>(kind), table_from(call, "FILE"),
                                call.has("add-pupils"), call.has("replace"), dates,
                                call.text("coder"), call.has("dry-run"), call.text("correct")});
  call.note(summary.notes);
  show_reading(call, summary.reading);
  if (!summary.problems.empty()) throw ProblemError(summary.problems);
  const bool is_dry_run = call.has("dry-run");
  call.out << (is_dry_run ? "Nothing is stored. This would import " : "Imported ")
           << counted(summary.added, records[kind]);
  if (summary.pupils_added > 0)
    call.out << (is_dry_run ? " and add " : " and added ")
             << counted(summary.pupils_added, "pupil");
  if (summary.replaced > 0) call.out << "; " << summary.replaced << " replaced";
  if (summary.already_imported > 0)
    call.out << "; " << summary.already_imported << " already imported";
  call.out << ".\n";
}

}  // namespace

Command import_command() {
  return {
      "import",
      fmt::format("Add records made elsewhere (KIND is {})", join_prose(kind_names(), "or")),
      {"KIND", "STUDY", "FILE"},
      with_table_flags(
          {{"add-pupils", "",
            "for games, scores and answers: add pupils whom the study does not know"},
           {"coder", "NAME", "for tags: who made them, where a row does not say"},
           {"correct", "REASON",
            "for scores, games and answers: the file corrects an earlier import"},
           {"dates", "ORDER",
            "for answers and consent: day-first or month-first, as the spreadsheet reads 3/4"},
           {"replace", "", "let the file change scores, consent or tags that an earlier one gave"},
           {"value", "WORD=NUMBER", "for scores: what a word or grade counts as, such as Agree=4",
            false, true}}),
      run_import};
}

}  // namespace ludus::cli
