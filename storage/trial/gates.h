#pragma once

// Which visits are open, and to whom.

#include <string>
#include <vector>

#include "storage/study/pupils.h"

namespace ludus::inline storage {

// Everyone, a class, or a pupil.
struct Audience {
  std::string school;
  std::string class_name;
  std::string pupil;
};

// Opens or closes a visit, in place of whatever was said before of anyone in the audience. Returns
// the real pupils in it.
std::vector<Pupil> set_gate(Study& study, const std::string& visit, const Audience& audience,
                            bool is_open);

// The open visits that a pupil has not completed, in order. Until a gate is set only the first
// visit is open, and none where consent is needed, since opening one lists missing permissions.
std::vector<const Visit*> due_visits(const Study& study, const std::string& pupil,
                                     const std::vector<SittingRecord>& sittings);

std::vector<std::string> visits_open_to_class(const Study& study, const Audience& group);

}  // namespace ludus::inline storage
