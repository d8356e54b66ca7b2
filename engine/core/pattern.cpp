#include "engine/core/pattern.h"

#include "engine/core/message.h"
#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

// Takes "{...}" from the front of the text, and gives what stood inside.
std::string_view take_braces(std::string_view& text) {
  std::size_t end = 0;
  for (int depth = 0; end < text.size(); ++end) {
    if (text[end] == '{') ++depth;
    if (text[end] == '}' && --depth == 0) break;
  }
  const std::string_view inside = text.substr(1, end - 1);
  text.remove_prefix(std::min(end + 1, text.size()));
  return inside;
}

// `forms` is like "count, plural, one {# move} other {# moves}".
std::string_view plural_form(std::string_view forms, const Message& count) {
  const bool is_one = count.kind() == Message::Kind::number && count.number() == 1;
  for (auto open = forms.find('{'); open != std::string_view::npos; open = forms.find('{')) {
    const std::string_view keyword = trim(forms.substr(0, open));
    forms.remove_prefix(open);
    const std::string_view form = take_braces(forms);
    if (keyword.ends_with("other") || (is_one && keyword.ends_with("one"))) return form;
  }
  return {};
}

struct PatternFiller {
  const ArgumentNames& names;
  std::span<const Message> arguments;
  std::string_view player;
  std::string filled;

  // `count` is what # stands for, inside a plural form.
  void add(std::string_view pattern, const Message* count) {
    while (true) {
      const std::size_t special = count ? pattern.find_first_of("{#") : pattern.find('{');
      filled += pattern.substr(0, special);
      if (special == std::string_view::npos) return;
      pattern.remove_prefix(special);
      if (pattern.front() == '#') {
        filled += *count;
        pattern.remove_prefix(1);
        continue;
      }
      const std::string_view inside = take_braces(pattern);
      const std::string_view name = inside.substr(0, inside.find(','));
      if (const std::size_t index = names.index_of(name); index >= arguments.size()) {
        filled += player;
        if (player.empty() && pattern.starts_with(' ')) pattern.remove_prefix(1);
      } else if (inside.find('{') == std::string_view::npos) {
        filled += arguments[index];
      } else {
        add(plural_form(inside, arguments[index]), &arguments[index]);
      }
    }
  }
};

}  // namespace

std::string fill_pattern(std::string_view pattern, const ArgumentNames& names,
                         std::span<const Message> arguments, std::string_view player) {
  PatternFiller filler{names, arguments, player, {}};
  filler.add(pattern, nullptr);
  return std::move(filler.filled);
}

}  // namespace ludus::inline engine
