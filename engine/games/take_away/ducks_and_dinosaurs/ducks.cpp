#include "engine/games/take_away/ducks_and_dinosaurs/ducks.h"

#include <fmt/core.h>

#include <map>

#include "engine/core/text.h"
#include "engine/games/take_away/theory_grid.h"

namespace ludus::ducks_and_dinosaurs {
namespace {

std::vector<int> steps_to_go(std::vector<int> levels) {
  for (int& count : levels) --count;
  return levels;
}

}  // namespace

Ducks::Ducks(const Options& options) : Nim(steps_to_go(options.integers("levels")), false) {}

Animal Ducks::animal_at(const Position& position) const {
  const Heaps& to_go = position.heaps;
  return {sizes[big] - to_go[big], sizes[bad] - to_go[bad], sizes[bold] - to_go[bold]};
}

int Ducks::grade_of(Quality quality, int level) const {
  return level * (most_levels - 1) / sizes[quality];
}

std::string Ducks::word_for(Quality quality, int level) const {
  constexpr const char* words[][most_levels] = {
      {"duck", "big duck", "small dinosaur", "tall dinosaur", "giant dinosaur"},
      {"kind", "cheeky", "grumpy", "fierce", "wicked"},
      {"shy", "quiet", "brave", "daring", "fearless"}};
  return words[quality][grade_of(quality, level)];
}

std::string Ducks::name_of(const Animal& animal) const {
  return fmt::format("the {}, {} {}", word_for(bold, animal[bold]), word_for(bad, animal[bad]),
                     word_for(big, animal[big]));
}

std::vector<std::string> Ducks::rules() const {
  return {fmt::format("You share one marker. It starts on {}.", name_of({})),
          "Take turns to move it to an animal that is bigger, or badder, or bolder.",
          "Change only one of those three things in a turn. You may go up by more than one step.",
          "Whoever reaches the biggest, baddest, boldest animal wins."};
}

std::string Ducks::narrate(const Position& position, Take take) const {
  constexpr const char* comparatives[] = {"bigger", "badder", "bolder"};
  return fmt::format("went {} {}, to {}.", counted(take.count, "step"), comparatives[take.heap],
                     name_of(animal_at(play(position, take))));
}

Scene Ducks::theory_picture() const {
  return theory_grid(
      {"Boldness", 1, sizes[bold] + 1}, {"Badness", 1, sizes[bad] + 1},
      "Move to a marked animal of the size shown, to force a win. Levels count from 1.",
      [this](int boldness, int badness) {
        const int to_go = (sizes[bold] + 1 - boldness) ^ (sizes[bad] + 1 - badness);
        if (to_go > sizes[big]) return GridCell{};
        return GridCell{true, std::to_string(sizes[big] + 1 - to_go)};
      });
}

std::vector<Ducks::Strategy> Ducks::strategies() const {
  struct Words {
    const char* sentence;
    const char* next_question;
    const char* discovery = "";
  };
  const std::map<std::string, Words> words = {
      {"take-one",
       {"Goes up one step at a time.", "When would a longer jump help you? Try it near the end."}},
      {"whole-heap",
       {"Goes straight to the biggest, the baddest or the boldest.",
        "Two things can still change, and you finish one. What happens next?"}},
      {"even-up",
       {"Leaves two qualities to change, each the same number of steps from the top.",
        "Why does that work? What could you do while all three can still change?",
        "the plan of leaving two qualities equally far from the top"}},
      {"even-ones",
       {"Leaves two qualities to change, each one step from the top.",
        "From which animals can the other player not get there?",
        "the plan of leaving two single steps"}},
      {"pair-off",
       {"Keeps the steps still to go in an equal pair.",
        "Is there a safe animal from which all three things can still change?"}},
      {"one-two-three",
       {"Leaves an equal pair of steps to go, or 1, 2 and 3 steps.",
        "Count the steps to go in each direction. Does this remind you of another game?",
        "the safe animal with 1, 2 and 3 steps to go"}}};
  std::vector<Strategy> library = Nim::strategies();
  for (Strategy& strategy : library) {
    const Words& own = words.at(strategy.info.id);
    strategy.info.sentence = own.sentence;
    strategy.info.next_question = own.next_question;
    strategy.info.discovery = own.discovery;
    // The sources saw these in Nim itself.
    strategy.info.seen_in_learners = false;
  }
  return library;
}

}  // namespace ludus::ducks_and_dinosaurs
