#include "engine/games/take_away/ducks_and_dinosaurs/ducks.h"

#include <map>

#include "engine/games/take_away/theory_grid.h"

namespace ludus::inline engine::ducks_and_dinosaurs {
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

Message Ducks::word_for(Quality quality, int level) const {
  static const Message words[][most_levels] = {
      {msg("duck"), msg("big duck"), msg("small dinosaur"), msg("tall dinosaur"),
       msg("giant dinosaur")},
      {msg("kind"), msg("cheeky"), msg("grumpy"), msg("fierce"), msg("wicked")},
      {msg("shy"), msg("quiet"), msg("brave"), msg("daring"), msg("fearless")}};
  return words[quality][grade_of(quality, level)];
}

Message Ducks::name_of(const Animal& animal) const {
  return msg("the {boldness}, {badness} {animal}", word_for(bold, animal[bold]),
             word_for(bad, animal[bad]), word_for(big, animal[big]));
}

std::vector<Message> Ducks::rules() const {
  return {
      msg("You share one marker. It starts on {animal}.", name_of({})),
      msg("Take turns to move it to an animal that is bigger, or badder, or bolder."),
      msg("Change only one of those three things in a turn. You may go up by more than one step."),
      msg("Whoever reaches the biggest, baddest, boldest animal wins.")};
}

Message Ducks::narrate(const Position& position, Take take) const {
  const Message reached = name_of(animal_at(play(position, take)));
  if (take.heap == big)
    return msg("{player} went {steps, plural, one {# step} other {# steps}} bigger, to {animal}.",
               take.count, reached);
  if (take.heap == bad)
    return msg("{player} went {steps, plural, one {# step} other {# steps}} badder, to {animal}.",
               take.count, reached);
  return msg("{player} went {steps, plural, one {# step} other {# steps}} bolder, to {animal}.",
             take.count, reached);
}

Scene Ducks::theory_picture() const {
  return theory_grid(
      {msg("Boldness"), 1, sizes[bold] + 1}, {msg("Badness"), 1, sizes[bad] + 1},
      msg("Move to a marked animal of the size shown, to force a win. Levels count from 1."),
      [this](int boldness, int badness) {
        const int to_go = (sizes[bold] + 1 - boldness) ^ (sizes[bad] + 1 - badness);
        if (to_go > sizes[big]) return GridCell{};
        return GridCell{true, std::to_string(sizes[big] + 1 - to_go)};
      });
}

std::vector<Ducks::Strategy> Ducks::strategies() const {
  struct Words {
    Message sentence;
    Message next_question;
    Message discovery;
  };
  const std::map<std::string, Words> words = {
      {"take-one",
       {msg("Goes up one step at a time."),
        msg("When would a longer jump help you? Try it near the end.")}},
      {"whole-heap",
       {msg("Goes straight to the biggest, the baddest or the boldest."),
        msg("Two things can still change, and you finish one. What happens next?")}},
      {"even-up",
       {msg("Leaves two qualities to change, each the same number of steps from the top."),
        msg("Why does that work? What could you do while all three can still change?"),
        msg("the plan of leaving two qualities equally far from the top")}},
      {"even-ones",
       {msg("Leaves two qualities to change, each one step from the top."),
        msg("From which animals can the other player not get there?"),
        msg("the plan of leaving two single steps")}},
      {"pair-off",
       {msg("Keeps the steps still to go in an equal pair."),
        msg("Is there a safe animal from which all three things can still change?")}},
      {"one-two-three",
       {msg("Leaves an equal pair of steps to go, or 1, 2 and 3 steps."),
        msg("Count the steps to go in each direction. Does this remind you of another game?"),
        msg("the safe animal with 1, 2 and 3 steps to go")}}};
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

}  // namespace ludus::inline engine::ducks_and_dinosaurs
