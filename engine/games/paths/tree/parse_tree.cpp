#include <algorithm>
#include <array>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/games/paths/tree/tree.h"

namespace ludus::inline engine::tree {
namespace {

constexpr int most_rows = 10;
constexpr int most_leaves = 26;
constexpr std::size_t longest_caption = 5;

class Parser {
 public:
  explicit Parser(const std::string& text) : text_(text) {}

  paths::Board parse() {
    board_.start = read_node(0);
    if (at_ < text_.size()) refuse(msg("nothing more"));
    if (board_.places.size() == 1) {
      fail(msg("tree={tree} has no branch. Put the branches in brackets, as in (*,(*,*)).", text_));
    }
    fit_to_scene();
    return std::move(board_);
  }

 private:
  [[noreturn]] void refuse(const Message& expected) const {
    fail(
        msg("tree={tree} is not a tree: character {place} should be {expected}. Write it like "
            "(*,(*,*)).",
            text_, at_ + 1, expected));
  }

  bool skip(char wanted) {
    const bool found = at_ < text_.size() && text_[at_] == wanted;
    at_ += found ? 1 : 0;
    return found;
  }

  std::string read_caption() {
    const std::size_t end = text_.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-+", at_);
    std::string caption = text_.substr(at_, end - at_);
    if (caption.size() > longest_caption) {
      fail(msg("the tree's caption {caption} is too long. Give 1 to {most} characters.",
               in_quotes(caption), longest_caption));
    }
    at_ += caption.size();
    return caption;
  }

  // Until the size of the tree is known, a box's x counts leaves from the left.
  int read_node(int row) {
    if (row == most_rows) fail(msg("the tree is too deep. Give 2 to {most} rows.", most_rows));
    rows_ = std::max(rows_, row + 1);
    const int node = board_.add(in_row_[row]++, row, {});
    const std::string caption = read_caption();
    std::vector<paths::Move> branches;
    double across = leaves_;
    if (skip('(')) {
      do {
        branches.push_back({read_node(row + 1)});
      } while (skip(','));
      if (!skip(')')) refuse(msg("a comma or a closing bracket"));
      across = (across + leaves_ - 1) / 2;
    } else {
      if (caption.empty() && !skip('*')) refuse(msg("a *, a caption or an opening bracket"));
      if (++leaves_ > most_leaves)
        fail(msg("the tree is too wide. Give 1 to {most} leaves.", most_leaves));
    }
    board_.places[node].caption = caption;
    board_.places[node].exits = std::move(branches);
    board_.places[node].box.x = across;
    return node;
  }

  void fit_to_scene() {
    const double across = std::min(130.0, 900.0 / leaves_);
    const double down = std::min(110.0, 390.0 / rows_);
    const double side = std::min({across, down, 62.0});
    for (paths::Place& node : board_.places) {
      node.box = Box::around({board_width / 2 + (node.box.x - (leaves_ - 1) / 2.0) * across,
                              58 + (node.row + 0.5) * down},
                             side, side);
    }
  }

  const std::string& text_;
  std::size_t at_ = 0;
  paths::Board board_;
  std::array<int, most_rows> in_row_ = {};
  int rows_ = 0;
  int leaves_ = 0;
};

}  // namespace

paths::Board parse_tree(const std::string& text) { return Parser(text).parse(); }

}  // namespace ludus::inline engine::tree
