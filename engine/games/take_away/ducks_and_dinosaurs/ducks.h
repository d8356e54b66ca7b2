#pragma once

// Ducks and Dinosaurs. Two players take turns to move one marker to an animal that is bigger,
// badder or bolder, and otherwise the same. Whoever reaches the biggest, baddest, boldest wins. It
// is Nim: each quality is a heap, of the steps still to go.

#include "engine/games/take_away/nim/nim.h"

namespace ludus::inline engine::ducks_and_dinosaurs {

enum Quality { big, bad, bold };
constexpr int most_levels = 5;

// A level of each quality, from 0.
using Animal = std::array<int, 3>;

class Ducks : public nim::Nim {
 public:
  explicit Ducks(const Options& options);

  std::vector<Message> rules() const;
  Message narrate(const Position& position, Take take) const;
  Scene scene(const View& view) const;
  Scene theory_picture() const;
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  Animal animal_at(const Position& position) const;
  // A level on a scale from 0 to 4, however many levels the game has.
  int grade_of(Quality quality, int level) const;
  Message word_for(Quality quality, int level) const;
  // "the shy, kind duck"
  Message name_of(const Animal& animal) const;
};

// Draws in a square. A badder animal has more spikes and teeth, and a bolder one more stripes.
void draw_animal(Drawing& drawing, const std::string& id, Box box, const Ducks& game,
                 const Animal& animal);

}  // namespace ludus::inline engine::ducks_and_dinosaurs
