#pragma once

// Which visits are open, and to whom. A gate that staff have set holds until the calendar next
// changes, and a pupil's own holds for good.

#include <string>
#include <vector>

#include "storage/study/pupils.h"
#include "storage/system/clock.h"

namespace ludus::inline storage {

// Everyone, a school, a class, or a pupil.
struct Audience {
  std::string school;
  std::string class_name;
  std::string pupil;
  bool is_whole_school = false;
};

// The ids of a school's classes, or of the one class.
std::vector<std::int64_t> classes_in(const Study& study, const Audience& audience);

// Opens or closes a visit, in place of whatever was said before of anyone in the audience. Returns
// the real pupils in it.
std::vector<Pupil> set_gate(Study& study, const std::string& visit, const Audience& audience,
                            bool is_open);

// The open visits that a pupil has not completed, in order. Until a gate is set only the first
// visit is open, and none where consent is needed, since opening one lists missing permissions.
std::vector<const Visit*> due_visits(const Study& study, const std::string& pupil,
                                     const std::vector<SittingRecord>& sittings);

std::vector<std::string> visits_open_to_class(const Study& study, std::int64_t class_id,
                                              std::int64_t now = wall_clock_ms());

}  // namespace ludus::inline storage
