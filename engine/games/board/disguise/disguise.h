#pragma once

// Noughts and crosses in disguise. Each cell stands for its number in a magic square, and a move is
// that number. A game derives from Disguise, and gives it a scene and words.

#include <functional>

#include "engine/games/board/noughts/noughts.h"

namespace ludus::inline engine::disguise {

constexpr std::array<int, 9> magic_square = {6, 1, 8, 7, 5, 3, 2, 9, 4};
constexpr std::array<int, 9> cells_by_number = {1, 6, 5, 8, 4, 0, 3, 2, 7};

// Zero where nobody holds it.
int owner_of(const noughts::Position& position, int cell);
// The cells among these, from the lowest number up.
std::vector<int> in_number_order(noughts::Cells cells);

class Disguise : public noughts::Noughts {
 public:
  // What is said of the things of noughts and crosses, as they are called here.
  struct Words {
    Message (*name)(int number);  // "card 5"
    Message prompt;
    Message takes_first;
    AfterCompleting after_completing;
    // For each strategy, what it does and then what to ask.
    using Sentences = std::pair<Message, Message>;
    Sentences centre_first;
    Sentences corners_first;
    Message never_block;  // its question is that of centre_first
    Sentences win_and_block;
    Sentences fork;
    Sentences highest;
  };

  Disguise(const Options& options, Words words) : Noughts(options), words_(std::move(words)) {}

  // In the order of the numbers, since the order of the cells would show the square.
  void list_moves(const Position& position, std::vector<int>& moves) const;
  std::string move_text(int cell) const { return std::to_string(magic_square[cell]); }
  Message narrate(const Position&, int cell) const {
    return msg("{player} took {piece}.", name_of(cell));
  }
  std::vector<Strategy> strategies() const;
  std::vector<Feature> features() const;

  Message name_of(int cell) const { return words_.name(magic_square[cell]); }

 protected:
  // The rule at `winning_index`, or after a draw the last. Words about lines would give the
  // disguise away.
  Remarks rule_that_ended(const Knowledge& known, const std::vector<Message>& rules,
                          std::size_t winning_index) const {
    return {{outcome(known.position).winner == 0 ? rules.back() : rules.at(winning_index)}};
  }

  // With a prompt and a description, but nothing drawn.
  Scene blank_scene(const View& view) const;

  // Nine cards in the order of their numbers, each of which slides to the player who takes it.
  // `explain` says why a line of cells counts: "2 + 4 + 9 = 15".
  using DrawCard = std::function<void(Drawing&, const std::string& id, Box, int cell, bool marked)>;
  Scene card_scene(const View& view, const DrawCard& draw_card,
                   const std::function<Message(noughts::Cells)>& explain) const;

 private:
  Words words_;
};

// The options, source and notes that the disguises share.
GameInfo with_shared_info(GameInfo info);

}  // namespace ludus::inline engine::disguise
