#pragma once

#include <memory>
#include <string>
#include <vector>

#include "analysis/classify/classifier.h"
#include "analysis/results/measures.h"

namespace ludus::inline analysis {

// All that is known of one pupil's plays of one game in one step.
struct StepResult {
  struct PlayTally {
    int number;
    Tally tally;
  };

  std::string visit;
  std::string step;
  Message title;                     // for a teacher
  std::shared_ptr<const Game> game;  // with the options of the last play
  bool options_vary = false;
  bool is_probe = false;
  const Step* extra = nullptr;  // its settings, if it is a follow-up or an extension
  std::shared_ptr<const Library> library;
  // A team's members each have its result, under this id. Figures for a group count it once.
  std::string team;

  // From this step, and any before it in the visit that had the same game in the same form.
  Classification found;
  Measures measures;
  std::vector<PlayTally> by_play;
  Message sentence;               // for a teacher, with any doubt put into words
  std::vector<Message> evidence;  // the most telling moves, in words
  std::string simulated_strategy;

  const std::string& game_id() const { return game->info().id; }
  std::string strategy() const { return joined_ids(*library, found.leaders); }
  std::string habit() const;
  // The strategy that the pupil has surely shown, or the likeliest of a sure level.
  std::optional<std::size_t> stated() const;
  // Empty if there is none.
  Message next_question() const;
};

// True for the same game in disguise, or with other options.
bool is_another_form(const StepResult& from, const StepResult& to);

}  // namespace ludus::inline analysis
