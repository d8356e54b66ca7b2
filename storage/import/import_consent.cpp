#include "storage/import/import_consent.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/pupil_finder.h"
#include "storage/system/clock.h"
#include "storage/table/names.h"
#include "storage/table/row_problems.h"
#include "storage/trial/consent.h"

namespace ludus::inline storage {
namespace {

// A tick or a cross could mean either, so only words count.
bool is_yes(std::string_view cell) {
  const std::vector<std::string> yes = {"yes", "y",    "true", "1",  "ja",  "wahr",
                                        "oui", "vrai", "sí",   "si", "áno", "sant"};
  const std::vector<std::string> no = {"no",  "n",    "false", "0",   "nein",  "falsch",
                                       "non", "faux", "nej",   "nie", "falskt"};
  const std::string word = name_key(cell);
  if (std::ranges::count(yes, word) + std::ranges::count(no, word) == 0)
    fail("'{}' is neither yes nor no.", cell);
  return std::ranges::count(yes, word) > 0;
}

// One 14/03/2026 settles the whole column, unless another date says otherwise.
DateOrder order_shown_in(const Records& records) {
  std::set<DateOrder> orders;
  for (const TableRow& row : records.rows()) {
    if (const auto date = DateCell::read(records.cell(row, "date")))
      orders.insert(date->order_shown());
  }
  orders.erase(DateOrder::unknown);
  return orders.size() == 1 ? *orders.begin() : DateOrder::unknown;
}

// False if the study had it already.
bool store(Study& study, const std::string& pupil, ConsentKind kind, const Consent& consent,
           bool replace) {
  const auto earlier = consent_of(study, pupil, kind);
  if (earlier == consent || (earlier && earlier->given == consent.given && !replace)) return false;
  if (earlier && consent.given && !replace)
    fail({.cause = fmt::format("a no was recorded on {}.", earlier->date),
          .advice = "If it has changed, choose to replace earlier answers.",
          .setting = {{"replace", ""}},
          .terminal_advice = "Give --replace if it has changed."});
  record_consent(study, pupil, kind, consent);
  return true;
}

}  // namespace

ImportSummary import_consent(Study& study, Table table, bool replace, DateOrder order) {
  if (!study.needed_protocol().consent)
    fail({.cause = "this study's protocol has no consent step.",
          .advice = "Amend the protocol to add one.",
          .terminal_advice = "Add one with `ludus amend`."});
  const Records records(std::move(table), {"pupil", "permission"});
  ImportSummary summary = start_summary(records);
  if (order == DateOrder::unknown) order = order_shown_in(records);
  Transaction transaction(study.database());
  PupilFinder finder(study, records, false);
  RowProblems problems(records.file_name());
  std::map<std::string, int> first_lines;
  for (const TableRow& row : records.rows()) {
    try {
      const std::string pupil = finder.find(row, "pupil");
      const auto [first, is_new] = first_lines.emplace(pupil, row.line);
      if (!is_new)
        fail({.cause = fmt::format("line {} is about the same pupil.", first->second),
              .advice = "Remove one."});
      for (const ConsentKind kind : {ConsentKind::permission, ConsentKind::assent}) {
        const std::string_view cell = records.optional_cell(row, consent_kind_name(kind));
        if (cell.empty()) continue;
        const std::string_view date = records.optional_cell(row, "date");
        const Consent consent{is_yes(cell), date.empty() ? today() : iso_date(date, order)};
        ++(store(study, pupil, kind, consent, replace) ? summary.added : summary.already_imported);
      }
    } catch (const Error& error) {
      problems.add(row.line, error);
    }
  }
  problems.throw_if_any();
  finder.add_notes(summary.notes);
  if (summary.added == 0) return summary;
  log_staff_action(study, "import consent", counted(summary.added, "answer"));
  transaction.commit();
  return summary;
}

}  // namespace ludus::inline storage
