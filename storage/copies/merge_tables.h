#pragma once

#include "storage/study/study.h"

namespace ludus::inline storage {

// Between them, these make each table of the study the union of its own and the copy's, inside the
// caller's transaction. They throw an Error where the two conflict.

// The protocol, the pupils, their conditions and their consent.
void merge_people(Study& study, const Study& copy);
// What the pupils did.
void merge_work(Study& study, const Study& copy);

}  // namespace ludus::inline storage
