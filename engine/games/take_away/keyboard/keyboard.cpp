#include "engine/games/take_away/keyboard/keyboard.h"

#include <algorithm>
#include <cstdlib>

#include "engine/games/last_move.h"
#include "engine/games/safe_moves.h"
#include "engine/games/take_away/theory_grid.h"
#include "engine/play/shared_strategies.h"

namespace ludus::inline engine::keyboard {

bool may_follow(int last_key, int key) {
  return last_key == 0 || std::max(std::abs(column_of(key) - column_of(last_key)),
                                   std::abs(row_of(key) - row_of(last_key))) == 1;
}

std::string number_text(int number) {
  return (number < 0 ? "−" : "") + std::to_string(std::abs(number));
}

void Keyboard::list_moves(const Position& position, std::vector<int>& moves) const {
  for (int key = 1; key <= 9; ++key) {
    if (may_follow(position.last_key, key)) moves.push_back(key);
  }
}

Position Keyboard::play(const Position& position, int key) const {
  return {position.number - key, key, other_player(position.player)};
}

Value Keyboard::judge(const Position& position, int key) const {
  return search_.value_of_move(*this, position, key);
}

std::vector<int> Keyboard::cues(const Position& position) const {
  return {position.number % 10, position.number % 2};
}

std::vector<Message> Keyboard::rules() const {
  return {msg("The calculator shows {first_number}. Take turns to subtract a key from 1 to 9.",
              first_number),
          msg("The first player may press any key."),
          msg("After that, press a key that touches the last one, at a side or a corner."),
          msg("You may not press the same key as the last one."),
          msg("Whoever goes below zero loses.")};
}

Message Keyboard::narrate(const Position& position, int key) const {
  return msg("{player} pressed {key}, leaving {number}.", key, number_text(position.number - key));
}

Scene Keyboard::theory_picture() const {
  return theory_grid(
      {msg("Number left"), 0, std::min(first_number, 35)}, {msg("Key pressed"), 1, 9},
      msg("Leave a number with a key that is marked under it, and you can force a win."),
      [this](int left, int key) { return GridCell{judge({left + key}, key).worth > 0}; });
}

std::vector<Keyboard::Strategy> Keyboard::strategies() const {
  return {
      {{"smallest", Level::habit, msg("Presses the smallest key allowed."),
        msg("Which keys does your key give the other player? Which would you like them to have?"),
        true},
       finish_or([](const Turn& turn) { return Moves{{turn.legal.front()}}; })},
      // Unlike `finish`, this misses wins that leave too little for any neighbouring key.
      {{"exact-zero", Level::habit, msg("Keeps from going below 0."),
        msg("Can you win without making 0? What is the most that you could leave, and still win?"),
        false, "", msg("goes below 0 when another key would not")},
       [](const Turn& turn) {
         const int number = turn.position.number;
         const Moves to_zero = turn.moves_where([&](int key) { return key == number; });
         return to_zero.empty() ? turn.moves_where([&](int key) { return key < number; }) : to_zero;
       }},
      {{"keep-safe", Level::sees_ending,
        msg("Presses a key after which the other player cannot win at once."),
        msg("Can you find a number and a key that leave the other player no safe key at all?"),
        false, "", msg("lets the other player win at once when another key would not")},
       keeps_safe(*this)},
      // Far from the end 1 and 3 are always safe, and 7 and 9 mostly are.
      {{"corner-keys", Level::part_of_pattern,
        msg("Presses a corner key, which leaves the other player just three."),
        msg("Are the four corners equally good? Near the end, when does a corner lose?")},
       [](const Turn& turn) {
         const Moves seen = look_ahead_moves(turn, 1);
         if (!seen.empty()) return seen;
         return turn.moves_where([](int key) { return column_of(key) != 1 && row_of(key) != 1; });
       }}};
}

}  // namespace ludus::inline engine::keyboard
