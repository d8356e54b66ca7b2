#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "storage/study/name_keys.h"

namespace ludus::inline storage {

constexpr std::string_view name_stand_in = "[name]";

// A stretch of text that is spelt as a pupil's name or number is.
struct TypedName {
  enum class Reading { name, likely_name, likely_word, word };

  std::size_t begin = 0;
  std::size_t end = 0;
  Reading reading = Reading::name;
  bool is_decided = false;  // by a researcher
  bool is_erased = false;   // it is an erased pupil's name

  bool is_masked() const { return reading == Reading::name || reading == Reading::likely_name; }
  bool is_doubtful() const { return reading != Reading::name && reading != Reading::word; }
};

// Finds pupils' names and numbers in free text, by the rules in docs/privacy.md. It cannot know a
// nickname or a misspelling.
class NameMask {
 public:
  // It always knows those who were erased, and the study's decisions.
  NameMask(const Study& study, const People& people);

  // In the order of the text.
  std::vector<TypedName> find(std::string_view text) const;
  // Masks what is or is likely to be a name. Adds to `doubts` how many places are doubtful.
  std::string operator()(std::string_view text, int* doubts = nullptr) const;

 private:
  struct Match;

  std::vector<Match> matches_in(std::string_view text, const std::vector<Word>& words) const;
  bool look_up(const std::string& key, Match& match) const;

  std::string study_id_;
  std::unordered_set<std::string> keys_;
  std::unordered_set<std::string> given_names_;
  ErasedNames erased_;
  // Whether it is a name, by the text and the byte at which it starts.
  std::map<std::string, std::map<std::size_t, bool>, std::less<>> decisions_;
};

}  // namespace ludus::inline storage
