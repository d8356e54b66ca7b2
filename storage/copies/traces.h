#pragma once

#include "storage/study/study.h"

namespace ludus::inline storage {

// Erases from a copy, down to its free pages, everyone who is erased from the study.
void erase_in_copy(Study& study, Study& copy);

// Once an erasure is committed, takes the pupil out of the names file, the free pages and the
// copies that Ludus has made unasked. The erasure stands whatever happens, so a failure is only a
// warning.
void remove_traces(Study& study);

}  // namespace ludus::inline storage
