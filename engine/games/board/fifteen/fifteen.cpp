#include "engine/games/board/fifteen/fifteen.h"

#include "engine/core/text.h"
#include "engine/games/playing_card.h"

namespace ludus::inline engine::fifteen {
namespace {

disguise::Disguise::Words card_words() {
  return {.name = [](int number) { return msg("card {number}", number); },
          .prompt = msg("Take a card."),
          .takes_first = msg("takes the first card that is left"),
          .after_completing =
              [](const Message& otherwise) {
                return msg("Completes a set of three cards that makes 15, or else {otherwise}",
                           otherwise);
              },
          .centre_first = {msg("Takes the 5, or failing that even cards."),
                           msg("Before you choose, which card does the other player want?")},
          .corners_first =
              {msg("Takes even cards."),
               msg("List all the sets of three cards that make 15. Which card is in the most?")},
          .never_block = msg("Gets within one card of a set of three cards that makes 15."),
          .win_and_block = {msg("Takes the card that the other player needs."),
                            msg("Can you take a card that leaves them no way to stop you?")},
          .fork = {msg("Blocks, or sets up two winning cards at once."),
                   msg("How can you stop the other player from having two winning cards at once?")},
          .highest = {msg("Takes the card with the highest number."),
                      msg("How many different sets of three cards that make 15 can you find with "
                          "card 9 in them?")}};
}

}  // namespace

Fifteen::Fifteen(const Options& options) : Disguise(options, card_words()) {}

std::vector<Message> Fifteen::rules() const {
  return {msg("Take turns to take one of the cards from 1 to 9."),
          misere ? msg("The first to hold three cards that add up to 15 loses.")
                 : msg("The first to hold three cards that add up to 15 wins."),
          msg("It must be exactly three cards, but you may hold others as well."),
          msg("If the cards run out first, it is a draw.")};
}

Scene Fifteen::scene(const View& view) const {
  return card_scene(
      view,
      [](Drawing& drawing, const std::string& id, Box box, int cell, bool marked) {
        draw_playing_card(drawing, id, box, disguise::magic_square[cell], marked);
      },
      [this](noughts::Cells line) {
        std::vector<std::string> numbers;
        for (const int cell : disguise::in_number_order(line)) numbers.push_back(move_text(cell));
        return join(numbers, "+") + " = 15";
      });
}

}  // namespace ludus::inline engine::fifteen
