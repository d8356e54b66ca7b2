// Keeps the picture in step with the moves and their strokes.

#include "engine/core/stroke.h"
#include "engine/games/board/sprouts/picture.h"
#include "engine/games/board/sprouts/sprouts.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine::sprouts {
namespace {

Tracing trace_text(const Sprouts& game, const Picture& picture, const Position& position,
                   std::string_view stroke) {
  std::vector<Move> legal;
  game.list_moves(position, legal);
  return trace(picture, position, legal, parse_stroke(stroke).value_or(Curve{}));
}

}  // namespace

std::shared_ptr<const Picture> Sprouts::picture_after(std::span<const Ply> history) const {
  std::uint64_t key = mix(mix(hash_text("sprouts picture"), dots), is_brussels ? 1 : 0);
  for (const Ply& ply : history) key = mix(mix(key, ply.move.key()), hash_text(ply.attachment));
  return remembered(key, [&] {
    if (history.empty()) return Picture(dots, is_brussels);
    Picture picture = *picture_after(history.first(history.size() - 1));
    const Ply& ply = history.back();
    const Tracing traced = trace_text(*this, picture, ply.before, ply.attachment);
    const bool fits = traced.problem.empty() && traced.move == ply.move;
    if (const auto curve = fits ? traced.curve : route(picture, ply.before, ply.move)) {
      picture.add(ply.before, ply.move, *curve);
    } else {
      picture.add_roughly(ply.before, ply.move);
    }
    return picture;
  });
}

// The stroke is read from its logged text, so that a replay sees just what this saw.
StrokeReading Sprouts::read_stroke(const Knowledge& known, std::span<const Point> stroke) const {
  const std::string text = stroke_text(stroke);
  const Tracing traced = trace_text(*this, *picture_after(known.history), known.position, text);
  if (!traced.problem.empty()) return {.problem = traced.problem};
  return {move_text(traced.move), text};
}

}  // namespace ludus::inline engine::sprouts
