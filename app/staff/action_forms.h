#pragma once

// The JSON form of each action, and of its result unless that is a view.

#include "app/staff/json_parts.h"
#include "app/staff/lesson_actions.h"
#include "app/staff/pupil_actions.h"
#include "app/staff/study_actions.h"
#include "engine/core/problem.h"
#include "storage/trial/calendar.h"

namespace ludus {

constexpr std::string_view date_order_names[] = {"unknown", "day-first", "month-first"};
constexpr std::string_view name_reading_names[] = {"name", "likely-name", "likely-word", "word"};

LUDUS_ENUM_FORM(DateOrder, date_order_names)
LUDUS_ENUM_FORM(TypedName::Reading, name_reading_names)
LUDUS_FORM(Problem::Setting, name, example)
LUDUS_FORM(Problem, file, line, cause, advice, setting, terminal_advice)
LUDUS_FORM(ColumnChoice, role, column)
LUDUS_FORM(TableOptions, encoding, separator, sheet, columns, missing, values, kept_lines,
           skipped_lines)
LUDUS_FORM(Reading::Column, heading, role, why_unused, first_cells)
LUDUS_FORM(Reading, columns, encoding, accented_names)
LUDUS_FORM(ClassListOptions, class_name, school, name_column, class_if_none, has_only_pupils)
LUDUS_FORM(ImportSummary, added, already_imported, replaced, pupils_added, notes, reading, problems)
LUDUS_FORM(Person, pupil, name, code)
LUDUS_FORM(Rehearsal, schools, smallest_class, largest_class, icc, icc_class, r2, attrition,
           effects)
LUDUS_FORM(Packed, pupils, spare_cards, undated_visits)
LUDUS_FORM(VisitDays, first_day, last_day, catch_up_days, zone)
LUDUS_FORM(TypedName, reading, is_decided, is_erased)
LUDUS_FORM(Place, id, name, word, in_context)

}  // namespace ludus

namespace ludus::views {

LUDUS_FORM(NamedPupil, id, name, class_label)
LUDUS_FORM(ClassName, school, name)

}  // namespace ludus::views

namespace ludus::staff {

constexpr std::string_view against_names[] = {"computer", "best-play", "partner"};

void to_json(Json& form, const SentFile& file);
void from_json(const Json& form, SentFile& file);
void to_json(Json& form, const TableFile& file);
void from_json(const Json& form, TableFile& file);
void to_json(Json& form, const Amend& action);
void from_json(const Json& form, Amend& action);

LUDUS_EMPTY_FORM(Done)
LUDUS_FORM(ShownPage, address)

LUDUS_ENUM_FORM(GameLesson::Against, against_names)
LUDUS_FORM(GameLesson, game, options, plays, against, partners)
LUDUS_FORM(ForWhom, group, pupil)
LUDUS_FORM(OpenVisit, visit, whom)
LUDUS_FORM(OpenVisit::Result, pupils, without_permission)
LUDUS_FORM(CloseVisit, visit, whom)
LUDUS_FORM(CloseVisit::Result, pupils, unread)
LUDUS_FORM(StartLesson, visit, group)
LUDUS_FORM(EndLesson, group)
LUDUS_FORM(Pause, group, is_paused)
LUDUS_FORM(MoveOn, pupil)
LUDUS_FORM(CourseLesson, topics, levels, course)
LUDUS_FORM(AddLesson, lesson, protocol, course)
LUDUS_FORM(AddLesson::Result, visit)

LUDUS_FORM(Enrol, list, options, roles, is_dry_run)
LUDUS_FORM(Enrol::Result, added, already_enrolled, list_notes, reading, notes, problems)
LUDUS_FORM(NumberCards, group, count)
LUDUS_FORM(MovePupil, pupil, to)
LUDUS_FORM(Reassign, visit, from, to, both_ways)
LUDUS_FORM(Reassign::Result, from, to, conditions_differ)
LUDUS_FORM(SwapCards, visit, one, other)
LUDUS_FORM(Reissue, pupil)
LUDUS_FORM(Reissue::Result, code)
LUDUS_FORM(PrintCards, group)
LUDUS_FORM(RecordPermissions, by_pupil)
LUDUS_FORM(Withdraw, pupil, erases)
LUDUS_FORM(Withdraw::Result, pupil, is_erased, was_erased_already, missing_names_file,
           doubtful_places)
LUDUS_FORM(DecideWords, is_name)
LUDUS_FORM(DecideWords::Result, decided)

LUDUS_EMPTY_FORM(Allocate)
LUDUS_FORM(Allocate::Result, has_conditions, allocated, summary)
LUDUS_FORM(Amend::Result, is_new, version, deviations, keys_not_rescored)
LUDUS_ENUM_FORM(Import::Kind, Import::kind_names)
LUDUS_FORM(Import, kind, table, adds_pupils, replaces, dates, coder, is_dry_run, correction)
LUDUS_FORM(Pack, file, visit, group, spares)
LUDUS_FORM(Merge, copies)
LUDUS_FORM(Merge::Result, new_sittings, new_events, absent, warnings)
LUDUS_FORM(Simulate, pupils, seed, slip, strategy, misconception, gain, rehearsal)
LUDUS_FORM(KeepStrategies, file_name, toml)

}  // namespace ludus::staff
