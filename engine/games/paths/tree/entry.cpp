#include <fmt/core.h>

#include "engine/games/last_move.h"
#include "engine/games/paths/tree/tree.h"
#include "engine/games/sources.h"
#include "engine/play/typed_game.h"

namespace ludus::inline engine::tree {
namespace {

// Every play of Nim from two heaps, each node captioned with the heaps that are left.
std::string nim_tree(int first, int second) {
  const std::string heaps = fmt::format("{}-{}", first, second);
  std::vector<std::string> branches;
  for (int left = first - 1; left >= 0; --left) branches.push_back(nim_tree(left, second));
  for (int left = second - 1; left >= 0; --left) branches.push_back(nim_tree(first, left));
  return branches.empty() ? heaps : heaps + "(" + join(branches, ",") + ")";
}

}  // namespace

GameEntry entry() {
  const std::string usual = "((*,((*,*),*)),(((*,*),((*))),((*),((*,*),(*)))),((*,*),((*),(*,*))))";
  return make_entry<Tree>({
      .id = "tree",
      .title = msg("Tree"),
      .family = "path",
      .summary = msg("Walk down a tree; whoever takes a leaf wins."),
      .source =
          sources::leadership + ". The usual tree, the notation and the misère form are ours.",
      .notation = "The fork or leaf moved to: its letter along its row from the left, and its row "
                  "from the top: b2. The root is a1",
      .options = {text_option(
                      "tree", usual,
                      msg("brackets hold a fork's branches and * is a leaf: (*,(*,*)). A short "
                          "caption may go before a bracket or replace a *")),
                  misere_option()},
      .presets = {{"nim-2-1", "tree=" + nim_tree(2, 1),
                   msg("every play of Nim with heaps 2 and 1")},
                  {"nim-2-2", "tree=" + nim_tree(2, 2),
                   msg("every play of Nim with heaps 2 and 2")}},
      .small_options = {"tree=" + usual, "preset=nim-2-2 misere=true"},
      .notes =
          {msg("Work back from the leaves, which are safe to move to. A fork is safe if none of "
               "its branches leads to a safe place, and unsafe if any does. In the misère game "
               "the leaves are unsafe, and the rest of the rule is the same."),
           msg("Every game with no luck and no secrets is a walk down a tree of its positions, "
               "so this one method solves them all. The presets are Nim: from 2-1 the first "
               "player wins by leaving 1-1, and from 2-2 the second player wins."),
           msg("Ask pupils to tick the places that they would like to reach, starting from the "
               "bottom. Then ask them to draw a tree on which the second player wins, and to "
               "change the winner by cutting off one branch.")},
      .complete_options = [](Options& options) { parse_tree(options.text("tree")); },
  });
}

}  // namespace ludus::inline engine::tree
