#include "storage/copies/refusals.h"

#include <fmt/core.h>

#include <set>

#include "storage/trial/erasure.h"

namespace ludus::inline storage {
namespace {

struct CopiedSeat {
  Id sitting = 0;
  int seat = 0;
  std::string pupil;
};

bool has_more_events(const Study& copy, const Study& study, Id sitting) {
  for (Query runs =
           copy.database().query("SELECT id, length FROM runs WHERE sitting = ?", {sitting});
       runs.next();) {
    if (runs.integer(1) >
        study.database().integer("SELECT length FROM runs WHERE id = ?", {runs.integer(0)}))
      return true;
  }
  return false;
}

std::int64_t count_scores_and_tags(const Study& study, const std::string& pupil) {
  return study.database().integer(
      "SELECT (SELECT count(*) FROM scores WHERE pupil = ?1) + "
      "(SELECT count(*) FROM reflection_tags WHERE pupil = ?1)",
      {pupil});
}

}  // namespace

std::vector<std::string> drop_work_without_consent(const Study& study, Study& scratch_copy) {
  Database& copy = scratch_copy.database();
  std::set<std::string> refusers;
  for (Query rows = study.database().query("SELECT id FROM pupils WHERE standing IS NOT NULL");
       rows.next();)
    refusers.insert(rows.text(0));
  std::vector<CopiedSeat> seats;
  for (Query rows = copy.query("SELECT sitting, seat, pupil FROM seats"); rows.next();)
    seats.push_back({rows.integer(0), rows.small(1), rows.text(2)});

  std::set<std::string> passed_over;
  Transaction transaction(copy);
  for (const auto& [sitting, seat, pupil] : seats) {
    Query ours = study.database().query("SELECT pupil FROM seats WHERE sitting = ? AND seat = ?",
                                        {sitting, seat});
    const bool is_known = ours.next();
    const bool is_seated = is_known && !ours.is_null(0);
    const bool refuses = refusers.contains(pupil);
    if (is_seated && (refuses || pupil.empty())) {
      // With a seat half emptied, the study's part of the sitting would no longer replay.
      if (refuses && has_more_events(scratch_copy, study, sitting)) passed_over.insert(pupil);
      delete_sitting(copy, sitting);
    } else if (!is_seated && !pupil.empty() && (refuses || is_known)) {
      // A partner's work is kept. A seat that an earlier merge emptied stays so.
      if (refuses) passed_over.insert(pupil);
      copy.run("DELETE FROM chosen_sittings WHERE sitting = ? AND pupil = ?", {sitting, pupil});
      erase_seat(scratch_copy, sitting, seat);
    }
  }
  for (const std::string& pupil : refusers) {
    if (count_scores_and_tags(scratch_copy, pupil) > count_scores_and_tags(study, pupil))
      passed_over.insert(pupil);
    for (const char* table : {"scores", "reflection_tags", "cleanings"})
      copy.run(fmt::format("DELETE FROM {} WHERE pupil = ?", table), {pupil});
  }
  transaction.commit();
  return {passed_over.begin(), passed_over.end()};
}

}  // namespace ludus::inline storage
