#include "analysis/export/record_tables.h"

#include <map>
#include <set>

#include "analysis/export/columns.h"
#include "analysis/tags/reflections.h"
#include "storage/study/own_strategies.h"
#include "storage/system/clock.h"
#include "storage/trial/cleaning.h"
#include "storage/trial/consent.h"

namespace ludus::inline analysis {
namespace {

using namespace columns;

std::vector<ColumnOf<Tag>> tag_table_columns() {
  return {
      {pupil, CELL(row.pupil)},
      {step, CELL(row.step)},
      {{"coder", string, "Who tagged it."}, CELL(row.coder)},
      {{"strategy", string, "The strategy that the coder read in it, or 'other', or 'unclear'."},
       CELL(row.strategy)}};
}

void write_tags(TableSet& set, const Cohort& cohort) {
  TableOf<Tag> tags(set, "tags", "a coder's tag on a reflection", tag_table_columns());
  // A coder's label is often a real name, so an export without free text numbers them.
  std::map<std::string, std::size_t> coders;
  for (Tag tag : tags_in(cohort)) {
    const std::size_t place = coders.emplace(tag.coder, coders.size() + 1).first->second;
    if (!set.options().keeps_free_text) tag.coder = "coder " + std::to_string(place);
    tags.add(tag);
  }
}

void write_consent(TableSet& set, const Cohort& cohort) {
  OutputTable& consents = set.open("consent", "a recorded permission or assent",
                                   {pupil,
                                    {"kind",
                                     string,
                                     "A parent's permission, or the child's assent.",
                                     "",
                                     {"permission", "assent"}},
                                    {"given", boolean, "The latest answer."},
                                    {"date", date, "Its date, if one was given."}});
  cohort.for_each([&](const Pupil& one) {
    for (const ConsentKind kind : {ConsentKind::permission, ConsentKind::assent}) {
      const auto consent = consent_of(cohort.study(), one.id, kind);
      if (consent) consents.add({one.id, consent_kind_name(kind), consent->given, consent->date});
    }
  });
}

void write_actions(TableSet& set, const Study& study) {
  OutputTable& actions = set.open("actions", "something that staff did to the study, in order",
                                  {{"time", datetime, "When, in UTC."},
                                   {"action", string, "The command."},
                                   {"detail", string, "What it did."}});
  for (const Event& action : staff_actions(study)) {
    const bool is_left_out = action.item == "calendar" && !set.options().keeps_dates;
    actions.add(
        {iso_time(action.wall_ms.value_or(0)), action.item, is_left_out ? "" : action.value});
  }
}

void write_cleaning(TableSet& set, const Cohort& cohort) {
  OutputTable& table = set.open(
      "cleaning", "something that a researcher set aside or put right, in order",
      {{"time", datetime, "When, in UTC."},
       {"action",
        string,
        "Include undoes exclude. Choose picks one of two sittings. Enter gives a step's score from "
        "paper, and replace changes an imported one. Retract sets aside imported rows that a file "
        "corrected. Rescore marks earlier answers by a later key.",
        "",
        {std::begin(Cleaning::kind_names), std::end(Cleaning::kind_names)}},
       pupil,
       {"subject", string, "The sitting, the measure or the step, if it is not the whole pupil."},
       {"value", number, "The new score, or the version of the protocol that is rescored by."},
       {"was", number, "The score before."},
       {"reason", string, "As it was given."}});
  std::set<std::string> covered = {""};
  cohort.for_each([&](const Pupil& one) {
    if (one.takes_part()) covered.insert(one.id);
  });
  for (const Cleaning& entry : all_cleanings(cohort.study())) {
    if (!covered.contains(entry.pupil)) continue;
    table.add(
        {iso_time(entry.wall_ms), entry.name(), entry.pupil,
         entry.subject.empty() && entry.sitting != 0 ? id_text('s', entry.sitting) : entry.subject,
         entry.value, entry.was, set.options().keeps_free_text ? entry.reason : ""});
  }
}

void write_own_strategies(TableSet& set, const OwnStrategies& strategies) {
  OutputTable& table =
      set.open("own_strategies", "a researcher's own strategy that was weighed",
               {game,
                {"strategy", string, "Its id."},
                {"level", integer, "The level that the researcher gave it."},
                {"says", string, "What it does, in a teacher's words."},
                {"plays", string, "The rule that picks its moves."},
                {"sha256", string, "Of the other five columns, each followed by a line feed."}});
  for (const OwnStrategy& own : strategies) {
    table.add({own.game, own.info.id, static_cast<int>(own.info.level), own.info.sentence,
               own.plays, sha256_of(own)});
  }
}

}  // namespace

void write_record_tables(TableSet& set, const Cohort& cohort) {
  write_tags(set, cohort);
  write_consent(set, cohort);
  write_cleaning(set, cohort);
  write_own_strategies(set, cohort.own_strategies());
  if (set.options().only_pupil.empty()) write_actions(set, cohort.study());
}

}  // namespace ludus::inline analysis
