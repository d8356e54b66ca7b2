#include "storage/study/word_lists.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <fstream>
#include <vector>

#include "engine/core/hash.h"
#include "storage/system/programs.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

// Hashes take a tenth of the memory. Names keep their capitals here, and so are never found.
std::vector<std::uint64_t> read_word_list(const char* file, const char* encoding) {
  std::vector<std::uint64_t> hashes;
  std::ifstream lines(word_list_folder() / file);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("I'")) line[0] = 'i';
    std::string word;
    hashes.push_back(hash_text(icu::UnicodeString(line.c_str(), encoding).toUTF8String(word)));
  }
  std::ranges::sort(hashes);
  return hashes;
}

}  // namespace

Languages languages_with(std::string_view word) {
  static const std::vector<std::uint64_t> lists[] = {read_word_list("british-english", "UTF-8"),
                                                     read_word_list("swedish", "ISO-8859-1")};
  const std::uint64_t hash = hash_text(name_key(word));
  Languages found;
  for (std::size_t i = 0; i < found.size(); ++i)
    found[i] = std::ranges::binary_search(lists[i], hash);
  return found;
}

}  // namespace ludus::inline storage
