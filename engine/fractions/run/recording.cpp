#include "engine/fractions/run/recording.h"

#include <sstream>

#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::inline engine::fractions {
namespace {

template <class View, class Visit>
void visit_numbers(View& view, Visit visit) {
  auto& run = view.state;
  [&](auto&... fields) {
    (visit(fields), ...);
  }(run.tick, run.clock, run.stage, run.post, run.x, run.y, run.speed_x, run.speed_y, run.platform,
    run.grace, run.jump_wish, run.is_standing, run.is_sprung, run.held, run.has_shield,
    run.safe_ticks, run.fallen_ticks, run.mishap, run.score, run.falls, run.streak,
    view.may_have_wings, view.must_have_wings, view.wears_wings, view.right_answers, view.is_over);
}

}  // namespace

std::string batch_text(const Batch& batch) {
  std::string text = fmt::format("v{} t{}", physics_version, batch.first_tick);
  for (std::size_t start = 0, end = 0; start < batch.keys.size(); start = end) {
    while (end < batch.keys.size() && batch.keys[end] == batch.keys[start]) ++end;
    text += fmt::format(" {}x{}", static_cast<int>(batch.keys[start]), end - start);
  }
  return text;
}

std::optional<Batch> parse_batch(std::string_view text) {
  const std::vector<std::string> parts = words(text);
  if (parts.size() < 3 || parts[0] != fmt::format("v{}", physics_version) || parts[1][0] != 't')
    return std::nullopt;
  Batch batch{parse_int(parts[1].substr(1)).value_or(-1)};
  for (std::size_t index = 2; index < parts.size(); ++index) {
    const std::vector<std::string> sides = split(parts[index], 'x');
    const int keys = parse_int(sides.front()).value_or(-1);
    const int ticks = sides.size() == 2 ? parse_int(sides.back()).value_or(0) : 0;
    if (keys < 0 || keys > key::all || ticks < 1 ||
        batch.keys.size() + ticks > most_ticks_in_a_batch)
      return std::nullopt;
    batch.keys.insert(batch.keys.end(), ticks, static_cast<Keys>(keys));
  }
  return batch.first_tick < 0 ? std::nullopt : std::optional(std::move(batch));
}

std::string view_text(const CourseView& view) {
  std::ostringstream text;
  text << physics_version << ' ';
  visit_numbers(view, [&](auto field) { text << static_cast<int>(field) << ' '; });
  text << view.state.coins << ' ' << view.state.squashed << ' ' << view.state.ever_squashed << '\n'
       << view.source;
  return text.str();
}

CourseView parse_view(std::string_view text) {
  const std::size_t line_end = text.find('\n');
  std::istringstream numbers{std::string(text.substr(0, line_end))};
  int version = 0;
  numbers >> version;
  CourseView view{.source = std::string(text.substr(line_end + 1))};
  visit_numbers(view, [&]<class Field>(Field& field) {
    int number = 0;
    numbers >> number;
    field = static_cast<Field>(number);
  });
  numbers >> view.state.coins >> view.state.squashed >> view.state.ever_squashed;
  if (version != physics_version || !numbers)
    fail(
        "this computer and the server have different versions of the game. Install the same Ludus "
        "on both.");
  return view;
}

}  // namespace ludus::inline engine::fractions
