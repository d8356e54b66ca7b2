#include <algorithm>

#include "engine/games/board/bits.h"
#include "engine/games/board/wari/rows.h"

namespace ludus::inline engine::wari {
namespace {

constexpr int longest_line = 400;

// The positions of the game and of the line being searched, to tell quickly if one comes again.
class Path {
 public:
  explicit Path(std::size_t longest) : steps_(longest + 1) {}

  void push(const Rows& rows) {
    int& latest = latest_[slot_of(rows)];
    steps_[++length_] = {rows.near, rows.far, latest};
    latest = length_;
  }
  void pop(const Rows& rows) { latest_[slot_of(rows)] = steps_[length_--].earlier; }

  // With the same player to move as would be next.
  bool has(const Rows& rows) const {
    for (int at = latest_[slot_of(rows)]; at != 0; at = steps_[at].earlier) {
      if (steps_[at].near == rows.near && steps_[at].far == rows.far && (length_ - at) % 2 == 1)
        return true;
    }
    return false;
  }

 private:
  struct Step {
    Row near;
    Row far;
    int earlier;  // in the same slot, or zero
  };

  static std::size_t slot_of(const Rows& rows) {
    return (rows.near * 0x9E3779B97F4A7C15 + rows.far * 0xBF58476D1CE4E5B9) >> 52;
  }

  std::vector<Step> steps_;  // from 1
  int length_ = 0;
  std::array<int, 4096> latest_ = {};
};

// Alpha-beta on the final lead. It keeps no table, since a position's value depends on which
// earlier ones would now end the game.
class Search {
 public:
  Search(const RowRules& rules, const Wari::Knowledge& known, std::int64_t nodes)
      : rules_(rules),
        root_(rules.rows_of(known.position)),
        nodes_left_(nodes),
        path_(known.history.size() + longest_line + 1) {
    for (const Wari::Ply& ply : known.history) path_.push(rules.rows_of(ply.before));
    path_.push(root_);
  }

  // None if the budget runs out. A value is exact if no line was cut short.
  std::optional<Value> value_of(int cup, int depth) {
    was_cut_short_ = false;
    const Result reply = search(rules_.handed_over(rules_.sown(root_, cup % rules_.cups)),
                                depth - 1, -unbounded, unbounded);
    if (nodes_left_ < 0) return std::nullopt;
    if (was_cut_short_) return Value{static_cast<double>(-reply.lead), 0, Certainty::rough};
    return Value{static_cast<double>(-reply.lead), reply.plies + 1};
  }

 private:
  struct Result {
    int lead;
    int plies;
  };

  static constexpr int unbounded = 1000;

  // Most nodes end here, so it saves a call for each.
  [[gnu::always_inline]] Result search(const Rows& rows, int depth, int alpha, int beta) {
    --nodes_left_;
    const int in_play = rows.in_play();
    if (in_play == 0) return {rows.lead, 0};
    if (path_.has(rows)) return {rows.shared_out().lead, 0};
    if (rows.lead + in_play <= alpha) return {rows.lead + in_play, 0};
    if (rows.lead - in_play >= beta) return {rows.lead - in_play, 0};
    if (depth == 0 || nodes_left_ < 0) {
      was_cut_short_ = true;
      return {rows.lead, 0};
    }
    return best_move(rows, depth, alpha, beta);
  }

  Result best_move(const Rows& rows, int depth, int alpha, int beta) {
    unsigned filled = 0;
    unsigned eventful = 0;  // the moves that may capture, or end the game
#pragma GCC unroll 6
    for (int cup = 0; cup < most_cups; ++cup) {
      filled |= static_cast<unsigned>((rows.near >> 8 * cup & 255) != 0) << cup;
      eventful |= static_cast<unsigned>(rules_.makes_two_or_three(rows, cup)) << cup;
    }
    if (rows.far == 0 || (filled & (filled - 1)) == 0) eventful = filled;
    std::array<Rows, most_cups> children;
    unsigned feeding = filled;
    for (const int cup : board::Each{eventful}) {
      const Rows sown = rules_.sown(rows, cup);
      children[cup] = rules_.handed_over(sown);
      feeding ^= static_cast<unsigned>(sown.far == 0) << cup;
    }
    const auto lead_after = [&](int cup) {
      return board::has(eventful, cup) ? -children[cup].lead : rows.lead;
    };
    path_.push(rows);
    Result best{-unbounded, 0};
    for (unsigned left = feeding != 0 ? feeding : filled; left != 0 && best.lead < beta;) {
      // The largest capture first.
      int next = board::lowest(left);
      for (const int cup : board::Each{(left & eventful) != 0 ? left : 0})
        next = lead_after(cup) > lead_after(next) ? cup : next;
      left ^= 1U << next;
      const Rows child =
          board::has(eventful, next) ? children[next] : rules_.spread(rows, next).turned();
      const Result reply = search(child, depth - 1, -beta, -std::max(alpha, best.lead));
      if (-reply.lead > best.lead) best = {-reply.lead, reply.plies + 1};
    }
    path_.pop(rows);
    return best;
  }

  const RowRules& rules_;
  const Rows root_;
  std::int64_t nodes_left_;
  Path path_;
  bool was_cut_short_ = false;
};

}  // namespace

std::vector<Value> Wari::judge_all(const Knowledge& known, std::span<const int> legal,
                                   Effort effort) const {
  const RowRules rules(cups, beads_in_all, is_abapa_);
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
    Search to_the_end(rules, known, std::max<std::int64_t>(nodes, 60'000));
    search_to(to_the_end, longest_line);
  }
  Search deepening(rules, known, nodes);
  for (int depth = 2; depth < longest_line && search_to(deepening, depth);) depth += 2;
  return values;
}

}  // namespace ludus::inline engine::wari
