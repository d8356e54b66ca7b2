#pragma once

#include <functional>

#include "storage/study/pupils.h"

namespace ludus::inline storage {

// A merge trusts its copies, so a file that a teacher has sent is checked first. Throws an Error
// unless it is a pack of this study that has only lessons' work, and only of the sender's pupils.
void check_returned_pack(const Study& study, const Study& pack,
                         const std::function<bool(const Pupil&)>& is_senders);

}  // namespace ludus::inline storage
