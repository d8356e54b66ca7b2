#include <algorithm>

#include "engine/games/roughly_best.h"
#include "engine/games/search/degrees.h"

namespace ludus::inline engine::search {

void add_degrees(std::vector<Degree>& degrees, const DegreeInfo& info,
                 const std::vector<double>& strengths, const Types::Measure& measure) {
  for (const double strength : strengths)
    degrees.push_back({info, [=](const Choice& choice) { return strength * measure(choice); }});
}

Types::Measure fitting_last_clue(const Mystery& game) {
  return [&game](const Choice& choice) {
    const Clues& clues = clues_at(choice);
    const bool is_possible =
        clues.empty() || game.answer(choice.move.code, clues.back().move) == clues.back().answer;
    return is_possible ? 0 : ruled_out_score;
  };
}

double usefulness(const Value& value) {
  constexpr double good_question_bits = 3;
  return value.needs_doing ? good_question_bits : value.worth;
}

Habit roughly_best(const Mystery& game, Message sentence, Message next_question) {
  return {roughly_best_info(std::move(sentence), std::move(next_question)),
          [&game](const Clues& clues) {
            return well_above_average<Move>(game.spell_out(clues), [&](Move move) {
              return usefulness(game.judge(clues, move));
            });
          }};
}

std::vector<Degree> degrees_by_value(const Message& sentence,
                                     const std::vector<double>& strengths) {
  std::vector<Degree> degrees;
  add_degrees(degrees, {roughly_best_id, sentence}, strengths,
              [](const Choice& choice) { return usefulness(choice.value); });
  return degrees;
}

std::vector<Feature> progress_features() {
  const auto made = [](Move::Kind kind) {
    return [kind](const Choice& choice) { return count_made(clues_at(choice), kind); };
  };
  return {{{"is_guess", "1 for a guess at the whole, else 0"},
           [](const Choice& choice) { return choice.move.is_guess(); }},
          {{"questions", "the questions asked before it"}, made(Move::Kind::ask)},
          {{"guesses", "the guesses at the whole made before it"}, made(Move::Kind::guess)}};
}

const Clue* last_question(const Clues& clues) {
  const auto found = std::find_if(clues.rbegin(), clues.rend(),
                                  [](const Clue& clue) { return clue.move.is_ask(); });
  return found == clues.rend() ? nullptr : &*found;
}

}  // namespace ludus::inline engine::search
