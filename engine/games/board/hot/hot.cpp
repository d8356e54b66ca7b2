#include "engine/games/board/hot/hot.h"

#include "engine/games/playing_card.h"

namespace ludus::inline engine::hot {
namespace {

Message word_numbered(int number) {
  // TRANSLATORS: The nine words of Hot stand in a square: TIED TANK HOT, BRIM HEAR FORM, SHIP WASP
  // WOES. Each row, column and diagonal shares one letter, and no other three words do.
  const Message words[] = {msg_in("Hot", "FORM"), msg_in("Hot", "TIED"), msg_in("Hot", "WASP"),
                           msg_in("Hot", "SHIP"), msg_in("Hot", "HEAR"), msg_in("Hot", "HOT"),
                           msg_in("Hot", "TANK"), msg_in("Hot", "WOES"), msg_in("Hot", "BRIM")};
  return words[number - 1];
}

Message common_letter(const Hot& game, noughts::Cells line) {
  // TRANSLATORS: Give the letter that your words share where the English ones share this one.
  std::vector<Message> letters = {msg_in("Hot", "A"), msg_in("Hot", "E"), msg_in("Hot", "H"),
                                  msg_in("Hot", "I"), msg_in("Hot", "O"), msg_in("Hot", "R"),
                                  msg_in("Hot", "S"), msg_in("Hot", "T")};
  for (const int cell : disguise::in_number_order(line)) {
    const Message word = game.name_of(cell);
    std::erase_if(letters, [&](const Message& letter) { return word.find(letter) == word.npos; });
  }
  return letters.front();
}

disguise::Disguise::Words hot_words() {
  return {.name = word_numbered,
          .prompt = msg("Take a word."),
          .takes_first = msg("takes the first word that is left"),
          .after_completing =
              [](const Message& otherwise) {
                return msg(
                    "Completes a set of three words with a common letter, or else {otherwise}",
                    otherwise);
              },
          .centre_first = {msg("Takes HEAR, or failing that HOT, WOES, TIED or SHIP."),
                           msg("Before you choose, which word does the other player want?")},
          .corners_first = {msg("Takes HOT, WOES, TIED or SHIP."),
                            msg("List all the sets of three words with a common letter. Which word "
                                "is in the most?")},
          .never_block = msg("Gets within one word of a set of three words with a common letter."),
          .win_and_block = {msg("Takes the word that the other player needs."),
                            msg("Can you take a word that leaves them no way to stop you?")},
          .fork = {msg("Blocks, or sets up two winning words at once."),
                   msg("How can you stop the other player from having two winning words at once?")},
          .highest = {msg("Takes the word furthest to the right."),
                      msg("How many different sets of three words with a common letter can you "
                          "find with BRIM in them?")}};
}

}  // namespace

Hot::Hot(const Options& options) : Disguise(options, hot_words()) {}

std::vector<Message> Hot::rules() const {
  return {msg("Take turns to take one of the nine words."),
          misere ? msg("The first to hold three words that all have the same letter in them loses.")
                 : msg("The first to hold three words that all have the same letter in them wins."),
          msg("If the words run out first, it is a draw.")};
}

Scene Hot::scene(const View& view) const {
  return card_scene(
      view,
      [this](Drawing& drawing, const std::string& id, Box box, int cell, bool marked) {
        const auto [x, y] = box.centre();
        draw_blank_card(drawing, id, box, marked);
        drawing.rect(id + "-border", box.inset(4), {rgb(0xFFF6DC), palette::orange, 1}, 5);
        // No number is shown: three that add up to 15 would give the disguise away.
        drawing.label(id + "-word", Box::around({x, y}, box.width - 8, 26), name_of(cell),
                      {.bold = true});
        drawing.line(id + "-underline", {{x - 24, y + 18}, {x + 24, y + 18}}, palette::orange, 2);
      },
      [this](noughts::Cells line) {
        return msg("{letter} in all three", common_letter(*this, line));
      });
}

}  // namespace ludus::inline engine::hot
