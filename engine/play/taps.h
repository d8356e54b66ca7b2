#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/game.h"
#include "engine/language/language.h"

namespace ludus::inline engine {

// "Player 1", "Player 2" and so on, for a scene that nobody in particular is looking at.
std::vector<std::string> numbered_players(const Game& game, const Language& language = {});

// For each move that the scene's targets can make, the ids of the fewest targets to tap in turn.
std::map<std::string, std::vector<std::string>> taps_for_moves(const Play& play);

// What was typed into a field, in its one spelling, if the field takes it.
std::optional<std::string> entry_number(const Entry::Field& field, std::string_view typed);
// The numbers to type into an entry's fields to make a move, if it can make it.
std::optional<std::vector<std::string>> numbers_for_move(const Entry& entry, std::string_view move);

// How to make a move on the board: targets to tap in turn, and then perhaps fields to fill.
struct Route {
  struct Typing {
    Message label;
    std::string number;
  };
  std::vector<Target> taps;
  std::vector<Typing> typed;

  // True of a guess at a whole layout, which is painted on the board and then handed in.
  bool is_painted() const;
  // The number that the taps spell on a keypad before the last hands it in, if they do.
  std::string keyed() const;
  // True if the taps point to places on the board: the move is not typed, keyed or painted.
  bool is_pointed() const { return typed.empty() && keyed().empty() && !is_painted(); }
};

// None if the board has no way to make the move, which must be legal.
std::optional<Route> route_to(const Play& play, const std::string& move);

}  // namespace ludus::inline engine
