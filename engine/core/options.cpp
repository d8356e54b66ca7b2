#include "engine/core/options.h"

#include <algorithm>
#include <map>
#include <optional>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

using Kind = OptionSpec::Kind;

std::optional<std::string> normal_integers(const OptionSpec& spec, std::string_view value) {
  std::vector<std::string> items = split(value, ',');
  if (std::ssize(items) > spec.most_items) return std::nullopt;
  for (std::string& item : items) {
    const auto number = parse_int(item);
    if (!number || *number < spec.low || *number > spec.high) return std::nullopt;
    item = std::to_string(*number);
  }
  return join(items, ",");
}

std::optional<std::string> normal_value(const OptionSpec& spec, std::string_view value) {
  std::string lowered = lower_ascii(value);
  switch (spec.kind) {
    case Kind::integer:
    case Kind::integers: return normal_integers(spec, value);
    case Kind::text: return lowered;
    case Kind::flag:
    case Kind::choice: break;
  }
  if (std::ranges::count(spec.choices, lowered) == 0) return std::nullopt;
  return lowered;
}

std::map<std::string, std::string> parse_pairs(std::string_view text) {
  std::map<std::string, std::string> pairs;
  for (const std::string& word : words(text)) {
    const auto equals = word.find('=');
    if (equals == std::string::npos || equals == 0) {
      fail(msg("{word} is not an option. Write name=value, with spaces only between options.",
               in_quotes(word)));
    }
    const std::string name = lower_ascii(word.substr(0, equals));
    if (!pairs.emplace(name, word.substr(equals + 1)).second) {
      fail(msg("option {name} is given twice. Keep one.", in_quotes(name)));
    }
  }
  return pairs;
}

const Preset& find_preset(const std::vector<Preset>& presets, std::string_view id) {
  std::vector<std::string> ids;
  for (const Preset& preset : presets) {
    if (preset.id == id) return preset;
    ids.push_back(preset.id);
  }
  fail(msg("there is no preset {id}. {suggestion}", in_quotes(id), suggestion(id, ids)));
}

Message allowed_values(const OptionSpec& spec) {
  switch (spec.kind) {
    case Kind::integer: return msg("a whole number from {low} to {high}", spec.low, spec.high);
    case Kind::integers:
      return msg("up to {count} whole numbers from {low} to {high}, with commas between",
                 spec.most_items, spec.low, spec.high);
    case Kind::text: return msg("text");
    case Kind::flag:
    case Kind::choice: break;
  }
  return or_list({spec.choices.begin(), spec.choices.end()});
}

}  // namespace

std::string OptionSpec::allowed() const { return allowed_values(*this); }

OptionSpec integer_option(std::string name, int default_value, int low, int high, Message help) {
  return {
      std::move(name), Kind::integer, std::to_string(default_value), std::move(help), low, high, 1};
}

OptionSpec flag_option(std::string name, bool default_value, Message help) {
  return {.name = std::move(name),
          .kind = Kind::flag,
          .default_value = default_value ? "true" : "false",
          .help = std::move(help),
          .choices = {"true", "false"}};
}

OptionSpec choice_option(std::string name, std::vector<std::string> choices, Message help) {
  OptionSpec spec{std::move(name), Kind::choice, choices.front(), std::move(help)};
  spec.choices = std::move(choices);
  return spec;
}

OptionSpec integers_option(std::string name, std::string default_value, int low, int high,
                           int most_items, Message help) {
  return {std::move(name), Kind::integers, std::move(default_value), std::move(help), low, high,
          most_items};
}

OptionSpec text_option(std::string name, std::string default_value, Message help) {
  return {std::move(name), Kind::text, std::move(default_value), std::move(help)};
}

Options::Options(const std::vector<OptionSpec>& specs, const std::vector<Preset>& presets,
                 std::string_view text) {
  for (const OptionSpec& spec : specs) settings_.push_back({spec.name, spec.default_value});
  auto pairs = parse_pairs(text);
  if (const auto preset = pairs.extract("preset")) {
    pairs.merge(parse_pairs(find_preset(presets, preset.mapped()).options));
  }
  for (const auto& [name, value] : pairs) assign(specs, name, value);
}

void Options::assign(const std::vector<OptionSpec>& specs, const std::string& name,
                     const std::string& value) {
  std::vector<std::string> names;
  for (const OptionSpec& spec : specs) {
    names.push_back(spec.name);
    if (spec.name != name) continue;
    const auto normal = normal_value(spec, value);
    if (!normal)
      fail(
          msg("{name}={value} is not allowed. Give {allowed}.", name, value, allowed_values(spec)));
    settings_[index_of(name)] = {name, *normal, true};
    return;
  }
  fail(msg("there is no option {name}. {suggestion}", in_quotes(name), suggestion(name, names)));
}

std::size_t Options::index_of(std::string_view name) const {
  const auto found = std::ranges::find(settings_, name, &Setting::name);
  if (found == settings_.end()) throw std::logic_error(fmt::format("undeclared option {}", name));
  return found - settings_.begin();
}

const std::string& Options::text(std::string_view name) const {
  return settings_[index_of(name)].value;
}

int Options::integer(std::string_view name) const { return parse_int(text(name)).value(); }
bool Options::flag(std::string_view name) const { return text(name) == "true"; }
bool Options::was_given(std::string_view name) const { return settings_[index_of(name)].given; }

std::vector<int> Options::integers(std::string_view name) const {
  std::vector<int> numbers;
  for (const std::string& item : split(text(name), ',')) numbers.push_back(parse_int(item).value());
  return numbers;
}

void Options::set(std::string_view name, std::string value) {
  settings_[index_of(name)].value = std::move(value);
}

std::string Options::to_string() const {
  std::vector<std::string> pairs;
  for (const Setting& setting : settings_) pairs.push_back(setting.name + "=" + setting.value);
  return join(pairs, " ");
}

}  // namespace ludus::inline engine
