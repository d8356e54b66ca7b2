#pragma once

// What a classifier learns of a move, in a form that is the same for every game.

#include <bitset>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace ludus::inline engine {

// A position with more legal moves than this has no tables.
constexpr std::size_t most_tabled_moves = 2000;

// Some numbers about each legal move of a position. It has no rows where the moves are too many.
struct MoveTable {
  std::vector<std::uint64_t> ids;  // one a row
  std::vector<double> cells;       // column by column

  std::span<const double> column(std::size_t index) const {
    return {cells.data() + index * ids.size(), ids.size()};
  }
};

// A bit for each of Evidence::legal_ids. All are clear where those are too many, or not listed.
using MoveMask = std::bitset<128>;

// How one move stands to each strategy.
struct Evidence {
  struct Support {
    double size = 0;              // of the strategy's set; all legal moves where it is silent
    bool chosen = false;          // the move is in that set
    std::uint64_t signature = 0;  // equal for equal sets, and zero for all legal moves
    MoveMask members;

    bool speaks() const { return signature != 0; }
  };

  double legal_count = 0;
  std::vector<Support> strategies;  // in the order of Game::strategies()
  Support finishing;                // the moves that win at once
  std::uint64_t move_id = 0;
  std::vector<std::uint64_t> legal_ids;  // empty where the game does not list its moves
  // Each player's last move, then the game's own cues: see GivesCues.
  std::vector<std::uint64_t> cues;
  std::vector<std::uint64_t> landings;  // one for each of legal_ids, or none: see GivesLandings
  bool is_exact = true;                 // false where the judge could only estimate
  // A column for each of Game::degrees(), then for each of Game::likings(). Null if there are none.
  std::shared_ptr<const MoveTable> scores;

  // For a set of moves that is known only by their ids.
  Support support_of(std::span<const std::uint64_t> ids) const;
};

}  // namespace ludus::inline engine
