#include "engine/games/paths/tree/tree.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/text.h"
#include "engine/games/optimal_strategy.h"
#include "engine/games/safe_moves.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::tree {
namespace {

using paths::Place;

int steps_to_nearest_leaf(const paths::Board& board, int node) {
  std::optional<int> fewest;
  for (const paths::Move branch : board.places[node].exits) {
    const int steps = 1 + steps_to_nearest_leaf(board, branch.place);
    fewest = std::min(steps, fewest.value_or(steps));
  }
  return fewest.value_or(0);
}

void draw_branch(Drawing& drawing, const Place& fork, const Place& end) {
  const double width = fork.box.width * std::max(0.1, 0.3 - 0.045 * fork.row);
  drawing.line("branch-" + end.name, {fork.box.centre(), end.box.centre()}, rgb(0xB98D5C), width);
}

void draw_leaf(Drawing& drawing, const Place& leaf) {
  constexpr int points_a_side = 12;
  const Box& box = leaf.box;
  const double x = box.centre().x;
  std::vector<Point> outline;
  for (int point = -points_a_side; point < points_a_side; ++point) {
    const double along = std::abs(point) / static_cast<double>(points_a_side);
    const double bulge = 0.38 * box.width * std::sin(std::numbers::pi * std::pow(along, 0.8));
    outline.push_back({point < 0 ? x - bulge : x + bulge, box.y + box.height * (0.06 + along)});
  }
  drawing.polygon("leaf-" + leaf.name, std::move(outline), {rgb(0x9AD08A), palette::green, 2});
  if (!leaf.caption.empty()) return;
  drawing.line("vein-" + leaf.name, {{x, box.y + 4}, {x, box.y + box.height * 0.85}},
               palette::green, 1.5);
}

}  // namespace

std::vector<Message> Tree::rules() const {
  return {msg("This tree hangs upside down. The path starts at the top."),
          msg("Take turns to move down one branch."),
          misere ? msg("Whoever reaches a leaf loses.") : msg("Whoever reaches a leaf wins.")};
}

// The board does not show the places' names, so a branch is told by where it lies.
Message Tree::narrate(const Position& position, Move move) const {
  const std::vector<Move>& branches = board.places[position.place].exits;
  const auto number = std::ranges::find(branches, move) - branches.begin() + 1;
  const Place& end = board.places[move.place];
  Message way = msg("branch {number} from the left", number);
  if (number == std::ssize(branches)) way = msg("the right branch");
  if (number == 1) way = branches.size() == 1 ? msg("the only branch") : msg("the left branch");
  if (number == 2 && branches.size() == 3) way = msg("the middle branch");
  if (!end.caption.empty()) return msg("{player} went down {way}, to {caption}.", way, end.caption);
  return end.exits.empty() ? msg("{player} went down {way}, to a leaf.", way)
                           : msg("{player} went down {way}.", way);
}

Tree::Words Tree::words() const {
  Message layout = msg("A tree with its root, a1, at the top.");
  for (const Place& fork : board.places) {
    std::vector<Message> ends;
    for (const Move branch : fork.exits) {
      const Place& end = board.places[branch.place];
      ends.push_back(end.exits.empty() ? msg("leaf {name}", end.name) : Message(end.name));
    }
    if (!ends.empty())
      layout.add_sentence(msg("{fork} leads to {ends}.", fork.name, and_list(ends)));
  }
  return {.prompt = msg("Choose a branch to go down."),
          .layout = layout,
          .theory = msg("Move to a star, and you can force a win. The crosses lose.")};
}

void Tree::draw_board(Drawing& drawing) const {
  const Box root = board.places[board.start].box;
  const auto [x, y] = root.centre();
  drawing.polygon("trunk",
                  {{x - root.width * 0.62, 14},
                   {x + root.width * 0.62, 14},
                   {x + root.width * 0.28, 34},
                   {x + root.width * 0.22, y},
                   {x - root.width * 0.22, y},
                   {x - root.width * 0.28, 34}},
                  {rgb(0xB98D5C)});
  drawing.line("ground", {{x - 130, 12}, {x + 130, 12}}, rgb(0x9AD08A), 10);
  for (const Place& fork : board.places) {
    for (const Move branch : fork.exits) draw_branch(drawing, fork, board.places[branch.place]);
  }
  for (const Place& node : board.places) {
    const double side = node.box.width;
    if (node.exits.empty()) {
      draw_leaf(drawing, node);
    } else {
      drawing.circle("fork-" + node.name, node.box.centre(), side / 3,
                     {rgb(0xF3E2C3), palette::dark_wood, 2});
    }
    if (node.caption.empty()) continue;
    drawing.label("caption-" + node.name, Box::around(node.box.centre(), side * 0.56, side * 0.44),
                  node.caption, {.bold = true});
  }
}

// A ring, because the root has no mark to repeat its caption.
void Tree::draw_end(Drawing& drawing, Point centre, double radius) const {
  drawing.circle("end-edge", centre, radius * 1.24, {palette::none, palette::ink, radius / 2.2});
  drawing.circle("end", centre, radius * 1.24, {palette::none, palette::yellow, radius / 3.4});
}

std::vector<Tree::Strategy> Tree::strategies() const {
  return {{{"shortest-branch", Level::habit, msg("Heads for the nearest leaf."),
            msg("Take turns along that branch with your finger. Whose turn is it at the leaf?")},
           finish_or([this](const Turn& turn) {
             return turn.moves_with_most(
                 [&](Move move) { return -steps_to_nearest_leaf(board, move.place); });
           })},
          {{"keep-safe", Level::sees_ending,
            msg("Keeps away from forks at which the other player can win at once."),
            msg("Which forks leave the other player nothing but forks like that?"), false, "",
            msg("lets the other player win at once when there is another way")},
           keeps_safe(*this)},
          {{"count-steps", Level::part_of_pattern,
            misere ? msg("Takes a branch whose nearest leaf the other player would reach.")
                   : msg("Takes a branch whose nearest leaf they would reach themselves."),
            msg("Must the other player go the way that you counted? Where could they turn off?")},
           finish_or([this](const Turn& turn) {
             return turn.moves_where([&](Move move) {
               return steps_to_nearest_leaf(board, move.place) % 2 == (misere ? 1 : 0);
             });
           })},
          optimal_strategy<Tree>(
              msg("Takes a branch from which a win can be forced."),
              msg("Could you draw a tree like this for another game that you know?"))};
}

}  // namespace ludus::inline engine::tree
