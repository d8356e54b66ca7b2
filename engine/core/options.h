#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.h"

namespace ludus::inline engine {

// One setting of a game, written `name=value`.
struct OptionSpec {
  enum class Kind { integer, flag, choice, integers, text };

  std::string name;
  Kind kind;
  std::string default_value;
  Message help;
  int low = 0;
  int high = 0;
  int most_items = 0;
  std::vector<std::string> choices;

  // "a whole number from 1 to 100"
  std::string allowed() const;
};

OptionSpec integer_option(std::string name, int default_value, int low, int high, Message help);
OptionSpec flag_option(std::string name, bool default_value, Message help);
// The first choice is the default.
OptionSpec choice_option(std::string name, std::vector<std::string> choices, Message help);
OptionSpec integers_option(std::string name, std::string default_value, int low, int high,
                           int most_items, Message help);
// The game checks the text itself.
OptionSpec text_option(std::string name, std::string default_value, Message help);

// A named set of options, chosen with `preset=ID`.
struct Preset {
  std::string id;
  std::string options;
  Message description;
};

// A value for every option of a game, each within its range.
class Options {
 public:
  Options(const std::vector<OptionSpec>& specs, const std::vector<Preset>& presets,
          std::string_view text);

  int integer(std::string_view name) const;
  bool flag(std::string_view name) const;
  std::vector<int> integers(std::string_view name) const;
  const std::string& text(std::string_view name) const;

  // False where the value is the default.
  bool was_given(std::string_view name) const;
  // For a default that depends on other options.
  void set(std::string_view name, std::string value);

  // Every option in its one spelling: "target=100 min=1 max=10".
  std::string to_string() const;

 private:
  struct Setting {
    std::string name;
    std::string value;
    bool given = false;
  };
  std::size_t index_of(std::string_view name) const;
  void assign(const std::vector<OptionSpec>& specs, const std::string& name,
              const std::string& value);

  std::vector<Setting> settings_;
};

}  // namespace ludus::inline engine
