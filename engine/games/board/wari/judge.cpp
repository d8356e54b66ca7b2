#include <algorithm>

#include "engine/games/board/bits.h"
#include "engine/games/board/wari/wari.h"

namespace ludus::inline engine::wari {
namespace {

// Alpha-beta on the final lead. It keeps no table, since a position's value depends on which
// earlier ones would now end the game.
class Search {
 public:
  struct Result {
    int lead;
    int plies;
  };

  Search(const Wari& game, const Wari::Knowledge& known, std::int64_t nodes)
      : game_(game), nodes_left_(nodes) {
    for (const Wari::Ply& ply : known.history) path_.push_back(ply.before);
    path_.push_back(known.position);
  }

  // None if the budget runs out. A value is exact if no line was cut short.
  std::optional<Value> value_of(int cup, int depth) {
    was_cut_short_ = false;
    const Result reply = search(game_.after(path_.back(), cup), depth - 1, -unbounded, unbounded);
    if (nodes_left_ < 0) return std::nullopt;
    if (was_cut_short_) return Value{static_cast<double>(-reply.lead), 0, Certainty::rough};
    return Value{static_cast<double>(-reply.lead), reply.plies + 1};
  }

 private:
  static constexpr int unbounded = 1000;

  bool repeats(const Layout& layout) const {
    for (auto back = std::ssize(path_) - 2; back >= 0 && layout.has_same_stores(path_[back]);
         back -= 2) {
      if (path_[back] == layout) return true;
    }
    return false;
  }

  Result search(const Layout& layout, int depth, int alpha, int beta) {
    --nodes_left_;
    if (game_.over(layout)) return {layout.lead(), 0};
    if (repeats(layout)) return {game_.shared_out(layout).lead(), 0};
    const int in_play = game_.beads_in_all - layout.taken[0] - layout.taken[1];
    if (layout.lead() + in_play <= alpha) return {layout.lead() + in_play, 0};
    if (layout.lead() - in_play >= beta) return {layout.lead() - in_play, 0};
    if (depth == 0 || nodes_left_ < 0) {
      was_cut_short_ = true;
      return {layout.lead(), 0};
    }
    // The largest capture first.
    std::array<Layout, most_cups> children;
    int count = 0;
    for (const int cup : board::Each{game_.legal_cups(layout)}) {
      children[count] = game_.after(layout, cup);
      for (int i = count++; i > 0 && children[i].lead() < children[i - 1].lead(); --i)
        std::swap(children[i], children[i - 1]);
    }
    path_.push_back(layout);
    Result best{-unbounded, 0};
    for (int i = 0; i < count && best.lead < beta; ++i) {
      const Result reply = search(children[i], depth - 1, -beta, -std::max(alpha, best.lead));
      if (-reply.lead > best.lead) best = {-reply.lead, reply.plies + 1};
    }
    path_.pop_back();
    return best;
  }

  const Wari& game_;
  std::int64_t nodes_left_;
  std::vector<Layout> path_;
  bool was_cut_short_ = false;
};

}  // namespace

std::vector<Value> Wari::judge_all(const Knowledge& known, std::span<const int> legal,
                                   Effort effort) const {
  constexpr int longest_line = 400;
  const std::int64_t nodes = effort == Effort::playing ? 250'000 : 15'000;
  std::vector<Value> values(legal.size(), {0, 0, Certainty::rough});
  const auto search_to = [&](Search& search, int depth) {
    std::vector<Value> deeper = values;
    bool is_settled = true;
    for (std::size_t i = 0; i < legal.size(); ++i) {
      if (values[i].certainty == Certainty::exact) continue;
      const auto value = search.value_of(legal[i], depth);
      if (!value) return false;
      deeper[i] = *value;
      if (value->certainty == Certainty::exact) values[i] = *value;
      is_settled &= value->certainty == Certainty::exact;
    }
    values = deeper;
    return !is_settled;
  };
  if (effort != Effort::estimating &&
      beads_on(known.position, 0) + beads_on(known.position, 1) <= 6) {
    Search to_the_end(*this, known, std::max<std::int64_t>(nodes, 60'000));
    search_to(to_the_end, longest_line);
  }
  Search deepening(*this, known, nodes);
  for (int depth = 2; depth < longest_line && search_to(deepening, depth);) depth += 2;
  return values;
}

}  // namespace ludus::inline engine::wari
