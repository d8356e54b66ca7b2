#include "engine/games/search/mystery.h"

#include <algorithm>

#include "engine/solve/information.h"

namespace ludus::inline engine::search {

std::uint64_t key_of(const Clues& clues) {
  // The same clues come once for each move and each measure, and comparing is the quicker.
  thread_local Clues last;
  thread_local std::uint64_t key = 0;
  const auto is_same = [](const Clue& one, const Clue& other) {
    return one.move == other.move && one.answer == other.answer;
  };
  if (std::ranges::equal(clues, last, is_same)) return key;
  last = clues;
  key = 0;
  for (const Clue& clue : clues) key = mix(key ^ clue.move.key(), clue.answer);
  return key;
}

bool has_made(const Clues& clues, Move move) {
  return std::ranges::find(clues, move, &Clue::move) != clues.end();
}

int count_made(const Clues& clues, Move::Kind kind) {
  return static_cast<int>(
      std::ranges::count(clues, kind, [](const Clue& clue) { return clue.move.kind; }));
}

std::uint64_t Position::key() const {
  std::uint64_t key = mix(left_to_hide, turn);
  for (const Quest& quest : quests)
    key = mix(key ^ key_of(*quest.clues), quest.secret ? mix(*quest.secret) : 0);
  return key;
}

Survey survey_of(std::span<const Move> moves, std::span<const Value> values) {
  const Ranking ranking = rank_questions(values);
  Survey survey{ranking.best_value, ranking.best_count};
  for (const std::size_t index : ranking.chosen) survey.optimal.listed.push_back(moves[index]);
  return survey;
}

Survey Mystery::survey_among(const Clues& clues, std::span<const Move> moves) const {
  std::vector<Value> values;
  for (const Move move : moves) values.push_back(judge(clues, move));
  return survey_of(moves, values);
}

std::vector<Move> Mystery::spell_out(const Clues& clues) const {
  Moves legal = legal_moves(clues);
  return legal.described ? every_move() : std::move(legal.listed);
}

MeasureInfo goes_measure() {
  return {"goes", "The mean number of questions and guesses in the plays that were solved.",
          "moves"};
}

std::vector<MeasurePart> Mystery::measures(const Clues& clues, std::optional<Code>) const {
  if (!standing(clues).is_solved) return {MeasurePart{}};
  return {{static_cast<double>(clues.size()), 1}};
}

Message Mystery::ending(const Clues& clues) const {
  if (!standing(clues).is_solved) return msg("{player} had no guesses left.");
  return msg("{player} needed {goes, plural, one {# go} other {# goes}}.", clues.size());
}

Message Mystery::tell_secret(Code) const {
  return msg("The board now shows {secret}.", form.secret_name);
}

std::vector<std::string> Mystery::taps_for(const Sheet&, Move move) const {
  return {move_text(move)};
}

}  // namespace ludus::inline engine::search
