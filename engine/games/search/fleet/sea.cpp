#include "engine/games/search/fleet/sea.h"

#include <algorithm>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"

namespace ludus::inline engine::fleet {
namespace {

void add_placements(const Sea& sea, Piece& piece, const std::vector<Spot>& shape, bool is_upright,
                    bool may_touch) {
  const auto is_on_grid = [&](Spot spot) {
    return std::min(spot.x, spot.y) >= 0 && std::max(spot.x, spot.y) < sea.side;
  };
  for (int point = 0; point < sea.side * sea.side; ++point) {
    Placement placement{sea.spot_of(point), is_upright};
    for (const Spot offset : shape) {
      const auto [x, y] = Spot{placement.corner.x + offset.x, placement.corner.y + offset.y};
      if (!is_on_grid({x, y})) break;
      placement.points.push_back(sea.point_at({x, y}));
      placement.covers.set(placement.points.back());
      for (const Spot beside : {Spot{x + 1, y}, Spot{x - 1, y}, Spot{x, y + 1}, Spot{x, y - 1}}) {
        if (!may_touch && is_on_grid(beside)) placement.blocks.set(sea.point_at(beside));
      }
    }
    placement.blocks |= placement.covers;
    if (placement.points.size() == shape.size()) piece.placements.push_back(std::move(placement));
  }
}

char tag_of(const Piece& piece, bool is_upright) {
  if (piece.hit == plain_hit) return is_upright ? 'v' : 'h';
  return lower_ascii(letters)[piece.hit - 1];
}

}  // namespace

std::vector<Spot> shape_of(char letter) {
  switch (letter) {
    case 'F': return {{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}};
    case 'L': return {{0, 0}, {0, 1}, {0, 2}, {1, 0}};
    case 'E': return {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}};
    default: return {{1, 0}, {1, 1}, {0, 2}, {1, 2}, {2, 2}};
  }
}

Sea::Sea(int its_side, const std::string& pieces_text, bool may_touch) : side(its_side) {
  const auto refuse = [&] {
    fail(
        msg("pieces={pieces} is not allowed. Give up to {most} of the letters F, L, E and T, like "
            "FLEET, or ships' lengths from 2 to {side}, like 3,2,2.",
            pieces_text, most_pieces, side));
  };
  if (const std::string small = lower_ascii(letters);
      pieces_text.find_first_not_of(small) == std::string::npos) {
    for (const char letter : pieces_text) {
      const std::size_t index = small.find(letter);
      const std::vector<Spot> shape = shape_of(letters[index]);
      pieces.push_back({static_cast<int>(index) + 1, static_cast<int>(shape.size())});
      add_placements(*this, pieces.back(), shape, false, may_touch);
    }
  } else {
    for (const std::string& written : split(pieces_text, ',')) {
      Piece& ship = pieces.emplace_back(Piece{plain_hit, parse_int(written).value_or(0)});
      if (ship.size < 2 || ship.size > side) refuse();
      for (const bool is_upright : {false, true}) {
        std::vector<Spot> shape;
        for (int i = 0; i < ship.size; ++i) shape.push_back(is_upright ? Spot{0, i} : Spot{i, 0});
        add_placements(*this, ship, shape, is_upright, may_touch);
      }
    }
  }
  if (pieces.empty() || pieces.size() > most_pieces) refuse();
}

int Sea::points_to_hit() const {
  int points = 0;
  for (const Piece& piece : pieces) points += piece.size;
  return points;
}

std::optional<int> Sea::find_placement(std::size_t piece, Spot corner, bool is_upright) const {
  const std::vector<Placement>& all = pieces[piece].placements;
  const auto found = std::ranges::find_if(all, [&](const Placement& placement) {
    return placement.corner == corner && placement.is_upright == is_upright;
  });
  return found == all.end() ? std::nullopt : std::optional(static_cast<int>(found - all.begin()));
}

bool Sea::allows(const Layout& layout) const {
  Points blocked;
  for (std::size_t piece = 0; piece < layout.size(); ++piece) {
    if ((placed(layout, piece).covers & blocked).any()) return false;
    blocked |= placed(layout, piece).blocks;
  }
  return true;
}

std::optional<Layout> Sea::scatter(Random& random) const {
  Layout layout;
  for (const Piece& piece : pieces)
    layout.push_back(static_cast<int>(random.below(piece.placements.size())));
  return allows(layout) ? std::optional(layout) : std::nullopt;
}

Code Sea::code_of(Layout layout) const {
  Code code = 0;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    for (std::size_t later = piece + 1; later < pieces.size(); ++later) {
      if (pieces[piece].is_like(pieces[later]) && layout[later] < layout[piece])
        std::swap(layout[piece], layout[later]);
    }
    code |= static_cast<Code>(layout[piece]) << (8 * piece);
  }
  return code;
}

Layout Sea::layout_of(Code code) const {
  Layout layout;
  for (; layout.size() < pieces.size(); code >>= 8) layout.push_back(static_cast<int>(code & 0xFF));
  return layout;
}

std::string Sea::layout_text(const Layout& layout) const {
  std::string text;
  for (std::size_t piece = 0; piece < layout.size(); ++piece) {
    const Placement& placement = placed(layout, piece);
    text += tag_of(pieces[piece], placement.is_upright) + spot_text(placement.corner);
  }
  return text;
}

std::optional<Layout> Sea::parse_layout(std::string_view text) const {
  constexpr std::size_t width = std::string_view("fx0y0").size();
  if (text.size() % width != 0 || text.size() > width * pieces.size()) return std::nullopt;
  Layout layout;
  for (; !text.empty(); text.remove_prefix(width)) {
    const bool is_upright = text[0] == 'v';
    const auto corner = parse_spot(text.substr(1, width - 1));
    const auto index = corner ? find_placement(layout.size(), *corner, is_upright) : std::nullopt;
    if (!index || text[0] != tag_of(pieces[layout.size()], is_upright)) return std::nullopt;
    layout.push_back(*index);
  }
  return allows(layout) ? std::optional(layout) : std::nullopt;
}

}  // namespace ludus::inline engine::fleet
