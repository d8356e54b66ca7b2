#include "analysis/export/plain_names.h"

#include <fmt/core.h>

#include <cctype>

#include "engine/core/text.h"

namespace ludus::inline analysis {

std::string PlainNames::add(std::string_view name) {
  // SPSS allows 64 bytes, and some are kept for a suffix that tells equal names apart.
  constexpr std::size_t most_bytes = 58;
  std::string stem;
  for (const unsigned char letter : name) {
    if (letter < 0x80 && std::isalnum(letter) != 0) {
      stem += static_cast<char>(letter);
    } else if (!stem.empty() && stem.back() != '_') {
      stem += '_';
    }
  }
  if (stem.empty() || std::isdigit(stem[0]) != 0) stem.insert(0, "x");
  stem = stem.substr(0, most_bytes);
  if (stem.back() == '_') stem.pop_back();
  std::string plain = stem;
  for (int number = 2; !taken_.insert(lower_ascii(plain)).second; ++number)
    plain = fmt::format("{}_{}", stem, number);
  return plain;
}

}  // namespace ludus::inline analysis
