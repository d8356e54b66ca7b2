#include "engine/games/board/dots_and_boxes/chains.h"

#include <algorithm>
#include <tuple>

#include "engine/core/hash.h"

namespace ludus::inline engine::dots_and_boxes {

int Chains::Haul::lead(int next) const {
  if (price_of_control == 0) return boxes + next;
  return std::max(boxes + next, boxes - 2 * price_of_control - next);
}

Chains::Chains(const Lattice& lattice, const Lines& drawn) : lattice_(&lattice) {
  for (int line = 0; line < lattice.line_count(); ++line) {
    if (drawn.has(line)) draw(line);
  }
}

void Chains::draw(int line) {
  drawn_.add(line);
  for (const int box : lattice_->lines[line].boxes) ++sides_[box];
}

Chains Chains::after(int line) const {
  Chains next = *this;
  next.draw(line);
  return next;
}

int Chains::most_sides(int line) const {
  const auto& boxes = lattice_->lines[line].boxes;
  return std::max(sides_of(boxes[0]), sides_of(boxes[1]));
}

int Chains::free_side(int box, int other_than) const {
  return *std::ranges::find_if(lattice_->sides[box],
                               [&](int side) { return side != other_than && !drawn_.has(side); });
}

int Chains::safe_count() const {
  int safe = 0;
  for (int line = 0; line < lattice_->line_count(); ++line) safe += is_safe(line) ? 1 : 0;
  return safe;
}

Chains::Haul Chains::take_all() {
  Haul haul;
  for (int first = 0; first < lattice_->box_count(); ++first) {
    if (sides_[first] != 3) continue;
    int length = 0;
    int box = first;
    for (; sides_of(box) == 3; ++length) {
      const int line = free_side(box);
      draw(line);
      box = lattice_->lines[line].box_beyond(box);
    }
    const bool is_closed = sides_of(box) == 4;
    haul.boxes += length + (is_closed ? 1 : 0);
    if (!is_closed && length >= 2) haul.price_of_control = 2;
    if (is_closed && length >= 3 && haul.price_of_control == 0) haul.price_of_control = 4;
  }
  return haul;
}

int Chains::cheapest_line() const {
  int cheapest = -1;
  int least = 8 * most_boxes;
  Lines tried = drawn_;
  for (int line = 0; line < lattice_->line_count(); ++line) {
    if (tried.has(line)) continue;
    Chains next = after(line);
    const Haul haul = next.take_all();
    // Each line of a long chain gives the same. A pair is best cut in the middle, and a loop costs
    // the taker more to decline than a chain does.
    for (std::size_t word = 0; word < tried.words.size() && haul.boxes > 2; ++word)
      tried.words[word] |= next.drawn_.words[word];
    const int extra = haul.price_of_control != 2 ? 0 : haul.boxes == 2 ? 1 : 5;
    const int cost = 4 * haul.boxes + extra;
    if (cost < least) std::tie(least, cheapest) = std::pair(cost, line);
  }
  return cheapest;
}

int Chains::long_chains() const {
  int found = 0;
  std::array<bool, most_boxes + 1> seen = {};
  for (int first = 0; first < lattice_->box_count(); ++first) {
    if (seen[first] || sides_[first] != 2) continue;
    int length = 1;
    bool is_loop = false;
    for (int line : {free_side(first), free_side(first, free_side(first))}) {
      int box = lattice_->lines[line].box_beyond(first);
      for (; box != first && sides_of(box) == 2; ++length) {
        seen[box] = true;
        line = free_side(box, line);
        box = lattice_->lines[line].box_beyond(box);
      }
      is_loop |= box == first;
    }
    found += length >= 3 && !is_loop ? 1 : 0;
  }
  return found;
}

int ChainEstimate::lead_to_come(const Lattice& lattice, Chains chains) {
  const Chains::Haul haul = chains.take_all();
  return haul.lead(looks_to_the_end_ ? with_nothing_on_offer(lattice, chains) : 0);
}

int ChainEstimate::with_nothing_on_offer(const Lattice& lattice, const Chains& chains) {
  const std::uint64_t key = Hash{}(chains.drawn());
  if (const int* known = table_.find(key)) return *known;
  int best = -most_boxes - 1;
  for (int line = 0; line < lattice.line_count(); ++line) {
    if (chains.is_safe(line))
      best = std::max(best, -with_nothing_on_offer(lattice, chains.after(line)));
  }
  if (best < -most_boxes) {
    const int opened = chains.cheapest_line();
    best = opened < 0 ? 0 : -lead_to_come(lattice, chains.after(opened));
  }
  table_.store(key, best);
  return best;
}

}  // namespace ludus::inline engine::dots_and_boxes
