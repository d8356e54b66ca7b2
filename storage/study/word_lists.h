#pragma once

// The system's lists of ordinary words, which show that "stone" may be a word, while "zebedee" can
// only be a name. A list that is not installed has no words.

#include <bitset>
#include <string_view>

namespace ludus::inline storage {

// English and Swedish.
using Languages = std::bitset<2>;

// Those in which this is a word, and not only a name. Case is ignored.
Languages languages_with(std::string_view word);

}  // namespace ludus::inline storage
