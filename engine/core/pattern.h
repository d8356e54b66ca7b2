#pragma once

// The part of ICU's MessageFormat in which our English is written: "{name}", and
// "{name, plural, one {# move} other {# moves}}". A translation may use the whole of it.

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace ludus::inline engine {

class Message;

// Whoever made a move. A game leaves it open, since only a sitting knows what to call them.
constexpr std::string_view player_argument = "player";

// The names of a pattern's arguments, but for `player`, in the order in which they first appear.
class ArgumentNames {
 public:
  constexpr explicit ArgumentNames(std::string_view pattern) {
    // Braces take turns to open an argument and one of its plural forms.
    int depth = 0;
    for (const char* at = pattern.data(); at != pattern.data() + pattern.size(); ++at) {
      if (*at == '}') --depth;
      if (*at != '{' || ++depth % 2 == 0) continue;
      const std::string_view rest = pattern.substr(at + 1 - pattern.data());
      const std::string_view name = rest.substr(0, rest.find_first_of(",}"));
      if (name != player_argument && index_of(name) == size_) names_.at(size_++) = name;
    }
  }

  constexpr std::size_t size() const { return size_; }
  constexpr std::string_view operator[](std::size_t index) const { return names_[index]; }
  // size() if there is none.
  constexpr std::size_t index_of(std::string_view name) const {
    std::size_t index = 0;
    while (index < size_ && names_[index] != name) ++index;
    return index;
  }

 private:
  std::array<std::string_view, 9> names_{};
  std::size_t size_ = 0;
};

// A literal with this many arguments. Any other does not compile.
template <std::size_t Count>
struct Pattern {
  consteval Pattern(const char* literal) : text(literal) {
    const ArgumentNames names(text);
    if (names.size() != Count || names.index_of("") != Count)
      throw "give one value for each name in the pattern";
  }
  std::string_view text;
};

// Fills in a pattern by English rules. ICU would give the same, but it has to parse each pattern
// into an object first, which is too slow for scenes that are made by the thousand. Text in place
// of a number takes the form `other`. With no `player`, the space after it goes too.
std::string fill_pattern(std::string_view pattern, const ArgumentNames& names,
                         std::span<const Message> arguments, std::string_view player = {});

}  // namespace ludus::inline engine
