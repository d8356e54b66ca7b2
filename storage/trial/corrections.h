#pragma once

// Correcting everyday mistakes: a wrong class, swapped cards, a lost code. Each is logged.

#include <string>

#include "storage/study/study.h"

namespace ludus::inline storage {

enum class Erased { refused, found };

// The id of the one pupil who has this id, name or school number. Throws an Error otherwise.
std::string find_pupil(const Study& study, const std::string& id_or_name,
                       Erased erased = Erased::refused);

// The pupil keeps the code and the condition, and so is still analysed as assigned.
void move_pupil(Study& study, const std::string& pupil, const std::string& school,
                const std::string& class_name);

// Gives the sittings of a visit that were done with one pupil's card to another; with `both_ways`,
// the other's go to the first.
void reassign_sittings(Study& study, const std::string& visit, const std::string& from,
                       const std::string& to, bool both_ways);

// The same for every visit, inside the caller's transaction.
void give_all_sittings(Study& study, const std::string& from, const std::string& to);

// Repeats the reassignments that only the copy has, inside the caller's transaction. Otherwise a
// sitting that was given to a pupil who was then erased would live on under the wrong card.
void follow_reassignments(Study& study, const Study& copy);

// Gives a pupil a new code. The old one stops working.
std::string reissue_code(Study& study, const std::string& pupil);

}  // namespace ludus::inline storage
