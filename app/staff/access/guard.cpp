#include "app/staff/access/guard.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/core/text.h"
#include "storage/study/written_answers.h"
#include "storage/system/clock.h"
#include "storage/system/crypto.h"
#include "storage/table/names.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"
#include "storage/trial/frozen_plan.h"

namespace ludus::staff {
namespace {

// A console asks for the same views every second.
constexpr std::chrono::hours between_like_entries{1};
constexpr std::size_t most_detail_bytes = 300;

// A bare name would mean that class of every school, so only a whole label will do.
bool owns_class(const std::vector<views::ClassName>& classes, const Actor& actor,
                const std::string& label) {
  const std::string key = name_key(label);
  bool is_found = false;
  for (const views::ClassName& one : classes) {
    if (name_key(one.label()) != key) continue;
    if (!actor.has_class(one.school, one.name)) return false;
    is_found = true;
  }
  return is_found && !key.empty();
}

bool owns_pupil(const Study& study, const Actor& actor, const std::string& id) {
  if (!has_pupil(study, id)) return false;
  const Pupil pupil = pupil_with_id(study, id);
  return actor.has_class(pupil.school, pupil.class_name);
}

bool owns_answers(const Study& study, const Actor& actor, const std::vector<std::string>& ids) {
  if (ids.empty()) return true;
  std::set<std::string> unknown(ids.begin(), ids.end());
  for (const views::ClassName& one : views::all_classes(study)) {
    if (!actor.has_class(one.school, one.name)) continue;
    for (const Pupil& pupil : pupils_of_class(study, one.id)) {
      for (const WrittenAnswer& answer : written_answers_of(study, pupil.id))
        unknown.erase(answer.id);
    }
  }
  return unknown.empty();
}

// What was asked for may be a name, so only what it is found to mean is recorded.
void describe(const Study& study, const Reach& reach, RecordEntry& entry) {
  std::vector<std::string> parts;
  for (const std::string& asked : those_given(reach.classes)) {
    for (const views::ClassName& one : views::classes_called(study, asked))
      parts.push_back(one.label());
  }
  if (reach.detail.size() <= most_detail_bytes) parts.push_back(reach.detail);
  if (entry.outcome != "refused") parts.push_back(join(reach.answers, " "));
  entry.subject = join(those_given(parts), "; ");
  for (const std::string& asked : reach.pupils) {
    try {
      if (entry.outcome != "refused" || has_pupil(study, asked))
        entry.pupils.push_back(tombstone_for(study, find_pupil(study, asked)));
    } catch (const Error&) {
      // The action will say what is wrong with it.
    }
  }
}

}  // namespace

void need_class(const Actor& actor, const views::ClassName& group) {
  if (actor.has_class(group.school, group.name)) return;
  throw NotAllowed(msg("{class} is not one of your classes. Ask the researcher to add it.",
                       in_quotes(group.label())));
}

Guard::Guard(SharedStudy& study, ClassCache& classes) : study_(study), classes_(classes) {
  if (std::filesystem::exists(study_.use(StaffFile::path_for))) staff_file();
}

StaffFile& Guard::staff_file() {
  if (has_staff_file()) return *file_;
  study_.use([&](Study& study) {
    study.need_master(msg("Only the master study, which it was made from, can have staff."));
    const std::lock_guard lock(mutex_);
    if (!file_) file_ = std::make_unique<StaffFile>(study);
  });
  return *file_;
}

bool Guard::has_staff_file() const {
  const std::lock_guard lock(mutex_);
  return file_ != nullptr;
}

Message Guard::refusal(const Actor& actor, Right right) {
  if (actor.role == Role::researcher) return {};
  const bool is_for_teachers = right == Right::teach || right == Right::see_results;
  if (right == Right::research || (actor.role == Role::teacher && !is_for_teachers))
    return msg("only the researcher can do that.");
  if (actor.role == Role::analyst && is_for_teachers)
    return msg("an analyst has no access to classes or names.");
  if (right == Right::see_results && study_.protocol() && !study_.protocol()->teacher_sees_results)
    return msg("in this trial, teachers see progress only.");
  if (right == Right::see_conditions && actor.is_blind && !study_.use(frozen_plan))
    return msg("you are kept blind to the conditions until the plan is frozen.");
  return {};
}

bool Guard::owns(const Actor& actor, const Reach& reach) {
  for (const std::string& label : reach.classes) {
    if (!owns_class(classes_.classes(), actor, label)) return false;
  }
  if (reach.pupils.empty() && reach.answers.empty()) return true;
  return study_.use([&](Study& study) {
    return owns_answers(study, actor, reach.answers) &&
           std::ranges::all_of(reach.pupils,
                               [&](auto& id) { return owns_pupil(study, actor, id); });
  });
}

Message Guard::refusal(const Actor& actor, const Demand& demand) {
  if (demand.takes_paths && actor.is_remote())
    return msg("that can be done only on the study's own computer.");
  Message lack = refusal(actor, demand.needs);
  if (!lack.empty() || !actor.is_limited()) return lack;
  if (!demand.reach) return msg("only the researcher can do that.");
  // The same words whether or not it exists.
  if (!owns(actor, *demand.reach)) return msg("that class or pupil is not one of yours.");
  return {};
}

bool Guard::is_on_record_lately(const std::string& key) {
  const auto now = std::chrono::steady_clock::now();
  const std::lock_guard lock(mutex_);
  const auto known = lately_.find(key);
  if (known != lately_.end() && now - known->second < between_like_entries) return true;
  std::erase_if(lately_, [&](const auto& one) { return now - one.second >= between_like_entries; });
  return false;
}

std::int64_t Guard::add_to_record(const Actor& actor, const Demand& demand,
                                  std::string_view outcome) {
  if (!has_staff_file()) return 0;
  const Reach reach = demand.reach.value_or(Reach{});
  const bool repeats = reach.deed == Deed::viewed || outcome == "refused";
  const std::string key =
      sha256_hex(fmt::format("{} {} {}\n{}\n{}\n{}", actor.account, demand.name, outcome,
                             join(reach.classes, " "), join(reach.pupils, " "), reach.detail));
  if (repeats && is_on_record_lately(key)) return 0;
  RecordEntry entry{.who = actor.name,
                    .deed = std::string(deed_names[static_cast<int>(reach.deed)]),
                    .action = std::string(demand.name),
                    .outcome = std::string(outcome),
                    .wall_ms = wall_clock_ms()};
  study_.use([&](Study& study) { describe(study, reach, entry); });
  const std::int64_t id = staff_file().add_to_record(entry);
  const std::lock_guard lock(mutex_);
  if (repeats) lately_[key] = std::chrono::steady_clock::now();
  return id;
}

Guard::Pass::Pass(Guard& guard, const Actor& actor, const Demand& demand)
    : guard_(guard), may_change_(!demand.reach || demand.reach->deed != Deed::viewed) {
  Message why_not = guard.refusal(actor, demand);
  entry_ = guard.add_to_record(actor, demand, why_not.empty() ? "begun" : "refused");
  if (!why_not.empty()) throw NotAllowed(std::move(why_not));
}

Guard::Pass::~Pass() {
  if (may_change_) guard_.classes_.forget();
  if (entry_ == 0) return;
  try {
    guard_.staff_file().set_outcome(
        entry_, std::uncaught_exceptions() > exceptions_before_ ? "failed" : "done");
  } catch (const std::exception&) {
    // It stays on the record as begun.
  }
}

}  // namespace ludus::staff
