#include "analysis/export/record_tables.h"

#include <map>

#include "analysis/export/columns.h"
#include "analysis/tags/reflections.h"
#include "storage/study/own_strategies.h"
#include "storage/system/clock.h"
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
  for (const Event& action : staff_actions(study))
    actions.add({iso_time(action.wall_ms.value_or(0)), action.item, action.value});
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
  write_own_strategies(set, cohort.own_strategies());
  if (set.options().only_pupil.empty()) write_actions(set, cohort.study());
}

}  // namespace ludus::inline analysis
