// Layouts are built a piece at a time: first whichever piece covers the earliest hit that is still
// uncovered, and when none is, the rest in order. Each layout that fits is reached in one way, so
// the same tree serves to count them all, or to estimate them from random descents (Knuth's
// method).

#include <algorithm>
#include <bit>
#include <limits>

#include "engine/games/search/fleet/sea.h"

namespace ludus::inline engine::fleet {
namespace {

constexpr int descents = 2000;
// In a shot that is only supposed: a hit on any piece.
constexpr int any_hit = -1;

class LayoutTree {
 public:
  LayoutTree(const Sea& sea, const Clues& shots);

  // Each adds to the weights of the placements, and returns the layouts.
  double count(std::int64_t budget) {
    budget_ = budget;
    return count_from({});
  }
  double estimate(Random& random);
  // Also true if the budget runs out.
  bool may_have_layout(std::int64_t budget) {
    budget_ = budget;
    return completes({});
  }
  bool ran_out() const { return budget_ < 0; }
  Census census(double layouts) const;

 private:
  struct Option {
    Points covers;
    Points blocks;
    const Placement* placement;
    int piece;
    double weight = 0;
  };

  struct Partial {
    Points covered;
    Points blocked;
    unsigned pieces = 0;

    Partial with(const Option& option) const {
      return {covered | option.covers, blocked | option.blocks, pieces | 1U << option.piece};
    }
    bool has_room_for(const Option& option) const {
      return (pieces >> option.piece & 1) == 0 && (blocked & option.covers).none();
    }
  };

  bool is_full(const Partial& partial) const {
    return partial.pieces + 1 == 1U << by_piece_.size();
  }
  bool covers_hits(const Partial& partial) const { return (hits_ & ~partial.covered).none(); }
  const std::vector<Option*>& branches(const Partial& partial) const;
  double count_from(const Partial& partial);
  bool completes(const Partial& partial);
  void spread(const std::vector<Option*>& layout, double weight);

  const Sea& sea_;
  Points hits_;
  std::vector<Option> options_;
  std::vector<std::vector<Option*>> by_piece_;
  std::vector<std::pair<Code, std::vector<Option*>>> by_hit_;
  std::vector<Option*> open_;
  std::int64_t budget_ = 0;
};

LayoutTree::LayoutTree(const Sea& sea, const Clues& shots)
    : sea_(sea), by_piece_(sea.pieces.size()) {
  for (const Clue& shot : shots) {
    if (shot.answer == miss) continue;
    hits_.set(shot.move.code);
    by_hit_.push_back({shot.move.code, {}});
  }
  for (int piece = 0; piece < std::ssize(sea.pieces); ++piece) {
    Points barred;
    for (const Clue& shot : shots)
      barred[shot.move.code] = shot.answer != sea.pieces[piece].hit && shot.answer != any_hit;
    for (const Placement& placement : sea.pieces[piece].placements) {
      const Points beside = placement.blocks ^ placement.covers;
      if ((placement.covers & barred).none() && (beside & hits_).none())
        options_.push_back({placement.covers, placement.blocks, &placement, piece});
    }
  }
  for (Option& option : options_) {
    by_piece_[option.piece].push_back(&option);
    for (auto& [point, covering] : by_hit_) {
      if (option.covers[point]) covering.push_back(&option);
    }
  }
}

const std::vector<LayoutTree::Option*>& LayoutTree::branches(const Partial& partial) const {
  for (const auto& [point, covering] : by_hit_) {
    if (!partial.covered[point]) return covering;
  }
  int piece = 0;
  while ((partial.pieces >> piece & 1) != 0) ++piece;
  return by_piece_[piece];
}

double LayoutTree::count_from(const Partial& partial) {
  const std::vector<Option*>& next = branches(partial);
  if ((budget_ -= std::ssize(next)) < 0) return 0;
  double layouts = 0;
  for (Option* option : next) {
    if (!partial.has_room_for(*option)) continue;
    const Partial after = partial.with(*option);
    const double below = is_full(after) ? covers_hits(after) : count_from(after);
    option->weight += below;
    layouts += below;
  }
  return layouts;
}

bool LayoutTree::completes(const Partial& partial) {
  if (is_full(partial)) return covers_hits(partial);
  if ((budget_ -= std::ssize(branches(partial))) < 0) return true;
  return std::ranges::any_of(branches(partial), [&](const Option* option) {
    return partial.has_room_for(*option) && completes(partial.with(*option));
  });
}

// Each piece shares the weight among all the places that the others leave it. The mean is the
// same as giving it all to the place drawn, and the noise is far less.
void LayoutTree::spread(const std::vector<Option*>& layout, double weight) {
  for (const Option* lifted : layout) {
    Partial others;
    for (const Option* option : layout) {
      if (option != lifted) others = others.with(*option);
    }
    const Points owed = hits_ & ~others.covered;
    open_.clear();
    for (Option* option : by_piece_[lifted->piece]) {
      if (((others.blocked & option->covers) | (owed & ~option->covers)).none())
        open_.push_back(option);
    }
    const double share = weight / static_cast<double>(open_.size());
    for (Option* option : open_) option->weight += share;
  }
}

double LayoutTree::estimate(Random& random) {
  for (Option& option : options_) option.weight = 0;
  double layouts = 0;
  std::vector<Option*> layout;
  for (int descent = 0; descent < descents; ++descent) {
    Partial partial;
    double weight = 1.0 / descents;
    for (layout.clear(); !is_full(partial); partial = partial.with(*layout.back())) {
      open_.clear();
      for (Option* option : branches(partial)) {
        if (partial.has_room_for(*option)) open_.push_back(option);
      }
      if (open_.empty()) break;
      weight *= static_cast<double>(open_.size());
      layout.push_back(random.pick(open_));
    }
    if (!is_full(partial) || !covers_hits(partial)) continue;
    spread(layout, weight);
    layouts += weight;
  }
  return layouts;
}

Census LayoutTree::census(double layouts) const {
  Census found{layouts};
  found.answers.resize(sea_.side * sea_.side, {layouts});
  found.continuing.resize(found.answers.size());
  for (const Option& option : options_) {
    const bool is_hit = (option.covers & hits_).any();
    for (const int point : option.placement->points) {
      found.answers[point][sea_.pieces[option.piece].hit] += option.weight;
      found.answers[point][miss] -= option.weight;
      if (is_hit) found.continuing[point] += option.weight;
    }
  }
  return found;
}

// A sample can lack a rare answer. "Cannot be a hit" and "must be a hit" are claims about the
// pupil's logic, so each is put to a search, and an answer that survives gets a token weight.
void restore_rare_answers(const Sea& sea, Clues shots, Census& census) {
  const double token = census.layouts * 1e-9;
  const auto may_earn = [&](Code point, int answer) {
    shots.push_back({ask(point), answer});
    const bool may = LayoutTree(sea, shots).may_have_layout(100'000);
    shots.pop_back();
    return may;
  };
  for (Code point = 0; point < census.answers.size(); ++point) {
    auto& answers = census.answers[point];
    if (has_made(shots, ask(point))) continue;
    if (answers[miss] < token) {
      answers[miss] = may_earn(point, miss) ? token : 0;
    } else if (answers[miss] == census.layouts && may_earn(point, any_hit)) {
      answers[sea.pieces.front().hit] = token;
    }
  }
}

}  // namespace

StoredWords to_words(const Census& census) {
  StoredWords words = {std::bit_cast<std::uint64_t>(census.layouts),
                       static_cast<std::uint64_t>(census.certainty)};
  for (std::size_t point = 0; point < census.answers.size(); ++point) {
    for (const double count : census.answers[point])
      words.push_back(std::bit_cast<std::uint64_t>(count));
    words.push_back(std::bit_cast<std::uint64_t>(census.continuing[point]));
  }
  return words;
}

void from_words(std::span<const std::uint64_t> words, Census& census) {
  census.layouts = std::bit_cast<double>(words[0]);
  census.certainty = static_cast<Certainty>(words[1]);
  for (auto word = words.begin() + 2; word != words.end();) {
    for (double& count : census.answers.emplace_back()) count = std::bit_cast<double>(*word++);
    census.continuing.push_back(std::bit_cast<double>(*word++));
  }
}

Census Sea::census(const Clues& shots, std::int64_t budget) const {
  LayoutTree tree(*this, shots);
  const double counted = tree.count(budget);
  if (!tree.ran_out()) return tree.census(counted);
  Random random(key_of(shots));
  Census sampled = tree.census(tree.estimate(random));
  if (sampled.layouts == 0) return census(shots, std::numeric_limits<std::int64_t>::max());
  sampled.certainty = Certainty::estimate;
  restore_rare_answers(*this, shots, sampled);
  return sampled;
}

}  // namespace ludus::inline engine::fleet
