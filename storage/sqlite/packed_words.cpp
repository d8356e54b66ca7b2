#include "storage/sqlite/packed_words.h"

#include "engine/core/hash.h"
#include "engine/solve/position_table.h"

namespace ludus::inline storage {

StoredWords packed(const StoredWords& words) {
  constexpr std::size_t most_different_words = 1 << 16;
  StoredWords result(1 + (words.size() + 3) / 4);
  const std::size_t first = result.size();
  result[0] = words.size();
  PositionTable<std::uint64_t> places;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::uint64_t* known = places.find(mix(words[i]));
    const bool is_new = known == nullptr || result[first + *known] != words[i];
    const std::uint64_t place = is_new ? result.size() - first : *known;
    if (place == most_different_words) return {};
    if (is_new) {
      places.store(mix(words[i]), place);
      result.push_back(words[i]);
    }
    result[1 + i / 4] |= place << i % 4 * 16;
  }
  return result;
}

StoredWords unpacked(const StoredWords& packed) {
  StoredWords words(packed[0]);
  const std::size_t first = 1 + (words.size() + 3) / 4;
  for (std::size_t i = 0; i < words.size(); ++i)
    words[i] = packed[first + (packed[1 + i / 4] >> i % 4 * 16 & 0xFFFF)];
  return words;
}

}  // namespace ludus::inline storage
