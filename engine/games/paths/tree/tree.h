#pragma once

// Tree. A path starts at the root, at the top. Each move takes it down one branch, and whoever
// takes a leaf wins.

#include "engine/games/paths/walk.h"

namespace ludus::inline engine::tree {

// Reads a tree such as "(*,(*,*))", in which brackets hold a fork's branches and * is a leaf. A
// caption may stand before a fork's brackets, or in place of a *. Throws an Error for other text.
paths::Board parse_tree(const std::string& text);

class Tree final : public paths::Walk {
 public:
  explicit Tree(const Options& options) : Walk(parse_tree(options.text("tree")), options) {}

  std::vector<int> cues(const Position& position) const override { return {position.place}; }
  std::vector<Message> rules() const;
  Message narrate(const Position& position, Move move) const;
  std::vector<Strategy> strategies() const;

 private:
  Words words() const override;
  void draw_board(Drawing& drawing) const override;
  void draw_end(Drawing& drawing, Point centre, double radius) const override;
};

}  // namespace ludus::inline engine::tree
