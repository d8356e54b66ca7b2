#pragma once

#include "engine/solve/value_store.h"

namespace ludus::inline storage {

// Thousands of moves may share a few values. So after the count of words comes a quarter of a word
// for each, which says which of the different ones it is, and then those. Empty if they are too
// many.
StoredWords packed(const StoredWords& words);
// It trusts what it is given.
StoredWords unpacked(const StoredWords& packed);

}  // namespace ludus::inline storage
