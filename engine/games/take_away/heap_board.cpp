#include "engine/games/take_away/heap_board.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.h"

namespace ludus::inline engine {
namespace {

constexpr int longest_row = 34;
// Starts the draft of a number that is being tapped out: "#b17".
constexpr char typing = '#';

bool has_matches(const HeapBoard& board) { return board.piece == HeapBoard::Piece::match; }
int heap_count(const HeapBoard& board) { return static_cast<int>(board.start.size()); }

Message source_words(const HeapBoard& board, int heap) {
  if (heap == Take::both) return msg("both piles");
  return has_matches(board) ? msg("heap {letter}", heap_name(heap))
                            : msg("pile {letter}", heap_name(heap));
}

Target target_for(const HeapBoard& board, Take take, Box box) {
  Target target{
      .id = "take-" + take_text(take),
      .name = msg("Take {count} from {source}", take.count, source_words(board, take.heap)),
      .box = box};
  (board.take_begins_move ? target.draft : target.move) = take_text(take);
  return target;
}

// A piece that the last move took is left as an outline in its taker's colour.
void draw_piece(Scene& scene, const HeapBoard& board, const std::string& id, Box slot, bool taken) {
  const Style outline{palette::none, palette::player(board.last_player), 2};
  const Point centre = slot.centre();
  if (!has_matches(board)) {
    const double radius = std::min(slot.width, slot.height) * 0.44;
    if (taken) return scene.circle(id + "-gone", centre, radius, outline);
    scene.circle(id + "-edge", {centre.x, centre.y + radius / 6}, radius, {palette::dark_wood});
    scene.circle(id, centre, radius, {rgb(0xF2BE45), palette::dark_wood, 1.5});
    scene.circle(id + "-rim", centre, radius * 0.66, {rgb(0xF8D673), rgb(0xC8912B), 1.5});
    return;
  }
  const double length = std::min(slot.height * 0.8, 130.0);
  const double width = std::clamp(length / 9, 4.0, slot.width / 3);
  const Box stick = Box::around(centre, width, length);
  const Box head = Box::around({centre.x, stick.y + width * 0.9}, width * 1.7, width * 2.4);
  if (taken) {
    scene.rect(id + "-gone", {stick.x, head.y + head.height, width, length - width * 2.1}, outline);
    return scene.ellipse(id + "-gone-head", head, outline);
  }
  scene.rect(id, stick, {rgb(0xF0D29C), palette::dark_wood, 1.2}, 1.5);
  scene.ellipse(id + "-head", head, {signal_red, rgb(0x7A1A12), 1.2});
}

class Rows {
 public:
  explicit Rows(const HeapBoard& board) : board_(board) {
    const int lines = heap_count(board) + (board.offers_both ? 1 : 0);
    const int longest = std::min(longest_row, std::ranges::max(board.start));
    const Box inside = board.area.inset(10);
    height_ = std::min(150.0, inside.height / lines);
    pitch_ = std::min(has_matches(board) ? 64.0 : 76.0, (inside.width - 96) / longest);
    length_ = pitch_ * longest;
    origin_ = {inside.centre().x - length_ / 2, inside.centre().y - height_ * lines / 2};
  }

  void draw(Scene& scene) const {
    const double height = height_ * (heap_count(board_) + (board_.offers_both ? 1 : 0));
    const double length = std::max(length_, board_.offers_both ? 380.0 : 0.0);
    scene.add_board({origin_.x - 50, origin_.y - 4, length + 100, height + 8},
                    has_matches(board_) ? ScenePart::Fit::whole : ScenePart::Fit::stretched);
    for (int heap = 0; heap < heap_count(board_); ++heap) draw_row(scene, heap);
    if (board_.offers_both) draw_both_buttons(scene);
    if (board_.held) mark(scene, *board_.held);
  }

 private:
  Box slot(int line, int index) const {
    return {origin_.x + index * pitch_, origin_.y + line * height_, pitch_, height_};
  }

  void mark(Drawing& drawing, Take take) const {
    const Colour colour = palette::player(board_.viewer);
    for (int heap = 0; heap < heap_count(board_); ++heap) {
      if (!take.touches(heap)) continue;
      Box box = slot(heap, board_.heaps[heap] - take.count);
      box.width *= take.count;
      const std::string id = "taking-" + heap_name(heap);
      drawing.rect(id, box.inset(1), {colour.faded(60), colour, 3}, 10);
      // At the far end, clear of the ring that a client draws round the piece in focus.
      const double badge_x =
          std::max(box.centre().x, box.x + box.width - std::max(pitch_ / 2, 24.0));
      const Box badge = Box::around({badge_x, box.y + box.height - 14}, 42, 24);
      drawing.rect(id + "-badge", badge, {colour}, 12);
      drawing.label(id + "-count", badge.inset(2), fmt::format("−{}", take.count),
                    {.colour = palette::white, .bold = true});
    }
  }

  void draw_row(Scene& scene, int heap) const {
    const std::string id = "heap-" + heap_name(heap);
    const int size = board_.heaps[heap];
    const Box first = slot(heap, 0);
    const double middle = first.centre().y;
    const double badge = std::min(34.0, height_ - 6);
    scene.rect(id, {first.x - 46, first.y + 2, length_ + 92, height_ - 4},
               {palette::white.faded(150)}, 12);
    scene.circle(id + "-badge", {first.x - 23, middle}, badge / 2, {palette::ink});
    scene.label(id + "-name", Box::around({first.x - 23, middle}, badge, badge * 0.8),
                heap_name(heap), {.colour = palette::white, .bold = true});
    scene.label(id + "-size", Box::around({first.x + length_ + 23, middle}, 38, badge),
                std::to_string(size), {.bold = true});
    for (int index = size; index < std::min(longest_row, board_.start[heap]); ++index)
      scene.refuse(slot(heap, index), msg("That one has been taken."));
    for (int index = 0; index < board_.before_last_move[heap]; ++index) {
      draw_piece(scene, board_, fmt::format("{}-{}", id, index), slot(heap, index), index >= size);
      const Take take{heap, size - index};
      if (index >= size || board_.held) continue;
      const Box box = slot(heap, index);
      if (board_.allows(take)) {
        mark(scene.target(target_for(board_, take, box)).ghost, take);
      } else {
        scene.refuse(box, msg("Taking {count} is banned.", take.count));
        const double radius = std::min(10.0, height_ / 7);
        draw_no_entry(scene, fmt::format("{}-{}-banned", id, index),
                      {box.centre().x, box.y + height_ - radius - 4}, radius);
      }
    }
  }

  void draw_both_buttons(Scene& scene) const {
    const int most = most_to_take(board_.heaps, Take::both);
    const Box line = slot(heap_count(board_), 0);
    scene.refuse({line.x + most * pitch_, line.y + 48, length_ - most * pitch_, 56},
                 msg("There are not that many in both piles."));
    if (most == 0) return;
    scene.label("both", {line.x, line.y + 14, 420, 26}, msg("Or take the same from both:"),
                {.align = Align::left});
    for (int count = 1; count <= most; ++count) {
      const Take take{Take::both, count};
      const double width = std::max(24.0, pitch_ - 6);
      Target target =
          target_for(board_, take, {line.x + (count - 1) * pitch_, line.y + 48, width, 56});
      mark(target.ghost, take);
      scene.button(std::move(target), std::to_string(count), board_.my_turn,
                   palette::player(board_.viewer));
    }
  }

  const HeapBoard& board_;
  Point origin_;
  double pitch_ = 0;
  double height_ = 0;
  double length_ = 0;
};

std::string typed_draft(Take take) { return typing + take_text(take); }

// A tray with its pieces showing, half out of a sleeve that gives their number.
void draw_box(Scene& scene, const HeapBoard& board, int heap, Box box, std::optional<Take> chosen) {
  const std::string id = "box-" + heap_name(heap);
  const int size = board.heaps[heap];
  const double unit = box.height / 10;
  const Box sleeve{box.x, box.y + 3 * unit, box.width, 7 * unit};
  scene.rect(id + "-tray", {box.x + 5, box.y, box.width - 10, 5 * unit},
             {rgb(0xB98F5A), palette::dark_wood, 2}, 4);
  const double pitch = (box.width - 16) / 6;
  for (int index = 0; index < std::min(size, 6); ++index) {
    const Box slot{box.x + 8 + index * pitch, box.y, pitch, (has_matches(board) ? 7 : 4) * unit};
    draw_piece(scene, board, fmt::format("{}-{}", id, index), slot, false);
  }
  scene.rect(id, sleeve, {palette::yellow, palette::ink, 2}, 5);
  scene.label(id + "-name", {box.x + 8, sleeve.y + 3, 30, 2.2 * unit}, heap_name(heap),
              {.align = Align::left, .bold = true});
  scene.label(id + "-size", {box.x + 8, sleeve.y + 2.4 * unit, box.width - 16, 4 * unit},
              std::to_string(size), {.bold = true});
  if (const int taken = board.before_last_move[heap] - size; taken > 0) {
    const Box badge{box.x + box.width * 0.45, sleeve.y + 4, box.width * 0.55 - 5, 2 * unit};
    scene.rect(id + "-taken", badge, {palette::player(board.last_player)}, unit);
    scene.label(id + "-taken-count", badge.inset(1), fmt::format("−{}", taken),
                {.colour = palette::white, .bold = true});
  }
  const Style frame{palette::none, palette::player(board.viewer), 4};
  if (chosen && chosen->touches(heap)) scene.rect(id + "-chosen", box.inset(-5), frame, 9);
  if (size == 0 || board.held) return;
  scene
      .target({.id = id,
               .name = msg("Choose {source}, which has {size}", source_words(board, heap), size),
               .box = box,
               .key = lower_ascii(heap_name(heap)),
               .draft = typed_draft({heap, 0})})
      .ghost.rect("ghost", box.inset(-5), frame, 9);
}

void draw_keypad(Scene& scene, const HeapBoard& board, Box area, std::optional<Take> chosen) {
  const Take take = chosen.value_or(Take{});
  const bool live = chosen && !board.held;
  const auto key_box = [&](int index) {
    const int row = 1 + index / 3;
    const double width = area.width / 3;
    const double height = area.height / 5;
    return Box{area.x + index % 3 * width, area.y + row * height, width, height}.inset(4);
  };
  const Box display = Box{area.x, area.y, area.width, area.height / 5}.inset(4);
  scene.rect("typed", display, {palette::white, palette::ink, 2}, 10);
  std::vector<Box> keys;
  for (const int index : {0, 1, 2, 3, 4, 9, 5, 6, 7, 8, 10, 11}) keys.push_back(key_box(index));
  scene.add_controls({display});
  scene.add_controls(keys, 6);
  if (chosen) {
    scene.label("typed-take", Box::around(display.centre(), display.width - 20, 34),
                msg("{count} from {source}", take.count > 0 ? std::to_string(take.count) : "?",
                    source_words(board, take.heap)),
                {.bold = true});
  }
  const Colour colour = palette::player(board.viewer);
  for (int digit = 0; digit <= 9; ++digit) {
    const Take longer{take.heap, take.count * 10 + digit};
    const std::string text = std::to_string(digit);
    const bool fits = longer.count > 0 && longer.count <= most_to_take(board.heaps, take.heap);
    const Box box = key_box(digit == 0 ? 10 : digit - 1);
    if (live && !fits && longer.count > 0) scene.refuse(box, msg("There are not that many left."));
    scene.button({.id = "digit-" + text,
                  .name = msg("Type {digit}", digit),
                  .box = box,
                  .key = text,
                  .draft = typed_draft(longer)},
                 text, live && fits, colour);
  }
  scene.button({.id = "clear",
                .name = msg("Clear"),
                .box = key_box(9),
                .draft = typed_draft({take.heap, 0}),
                .named_key = "Backspace"},
               msg("Clear"), live && take.count > 0, palette::muted);
  Target confirm = target_for(board, take, key_box(11));
  confirm.id = "take";
  confirm.key = "t";
  confirm.named_key = "Enter";
  scene.button(std::move(confirm), msg("Take"), live && take.count > 0 && board.allows(take),
               palette::green);
}

void draw_boxes(Scene& scene, const HeapBoard& board) {
  const std::optional<Take> chosen =
      board.draft.starts_with(typing) ? parse_take(board.draft.substr(1)) : board.held;
  const Box inside = board.area.inset(16);
  scene.add_board({inside.x, inside.y, 600, inside.height});
  const int count = heap_count(board);
  const int columns = std::min(count, count == 5 || count == 6 ? 3 : 4);
  const int rows = (count + columns - 1) / columns;
  const double width = 600.0 / columns;
  const double height = (inside.height - (board.offers_both ? 80 : 0)) / rows;
  for (int heap = 0; heap < count; ++heap) {
    const int row = heap / columns;
    const Point centre{inside.x + (heap % columns + 0.5) * width, inside.y + (row + 0.5) * height};
    draw_box(scene, board, heap,
             Box::around(centre, std::min(width - 24, 170.0), std::min(height - 16, 190.0)),
             chosen);
  }
  if (board.offers_both) {
    scene.button({.id = "both",
                  .name = msg("Choose both piles"),
                  .box = Box::around({inside.x + 300, inside.y + inside.height - 50}, 240, 56),
                  .draft = typed_draft({Take::both, 0})},
                 msg("Both piles"), board.my_turn && most_to_take(board.heaps, Take::both) > 0,
                 palette::player(board.viewer));
  }
  draw_keypad(scene, board, {inside.x + 620, inside.y, inside.width - 620, inside.height}, chosen);
  scene.prompt =
      chosen ? msg("Tap out how many to take, then tap Take.") : msg("Choose where to take from.");
  if (chosen && chosen->count > 0 && !board.allows(*chosen)) {
    scene.prompt = msg("Taking {count} is banned. Tap another digit, or Clear.", chosen->count);
  }
}

}  // namespace

void draw_heaps(Scene& scene, const HeapBoard& board) {
  std::vector<Message> sizes;
  for (int heap = 0; heap < heap_count(board); ++heap) {
    sizes.push_back(msg("{source} has {count}", source_words(board, heap), board.heaps[heap]));
  }
  scene.description = with_full_stop(capitalised(and_list(sizes)));
  draw_table(scene, board.area);
  if (std::ranges::max(board.before_last_move) > longest_row) return draw_boxes(scene, board);
  Rows(board).draw(scene);
  scene.prompt = has_matches(board)
                     ? msg("Choose a match to take it and all those to its right.")
                     : msg("Choose a counter to take it and all those to its right.");
}

}  // namespace ludus::inline engine
