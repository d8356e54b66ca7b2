#include "protocols/model/game_phrases.h"

#include <gmock/gmock.h>

#include "protocols/model/phrases.h"

namespace ludus::testing {
namespace {

using ::testing::UnorderedElementsAre;

TEST(GamePhrases, HaveAKeyForEachPluralForm) {
  EXPECT_THAT(
      game_phrase_keys("{player} took {n, plural, one {# stone} other {# stones}} from {heap}."),
      UnorderedElementsAre("took {1} stone from {2}.", "took {1} stones from {2}."));
}

TEST(GamePhrases, RewordAMessageAndTheWordsInIt) {
  const GamePhrases table = {{"Put {1} on {2}.", "På {2}: {1}."}, {"red", "röd"}};
  EXPECT_EQ(reworded(msg("Put {colour} on {cell}.", msg("red"), "a1"), table, {}), "På a1: röd.");
  EXPECT_EQ(reworded(msg("{name} won.", "red"), table, {}), "red won.");
  EXPECT_EQ(reworded(sentences({msg("Go."), msg("Put {colour} on {cell}.", 2, "{1}")}), table, {}),
            "Go. På {1}: 2.");
}

TEST(GamePhrases, AKeyMayBeOneFinishedSentence) {
  const GamePhrases table = {{"Put red on a{1}.", "Röd på a{1}."},
                             {"red", "röd"},
                             {"The total starts at {1}.", "Vi börjar på {1}."}};
  const Message put = msg("Put {colour} on {cell}.", msg("red"), "a7");
  EXPECT_EQ(reworded(put, table, {}), "Röd på a7.");
  EXPECT_EQ(reworded(sentences({put, msg("Go.")}), table, {}), "Röd på a7. Go.");
  EXPECT_EQ(reworded(msg("The total starts at 0. Add up to {max}.", 10), table, {}),
            "Vi börjar på 0. Add up to 10.");
}

TEST(Phrases, AreSingularForOneUnlessTheProtocolHasItsOwnWords) {
  Phrases phrases;
  EXPECT_EQ(phrases(Phrase::treasure_won, {"1"}), "Right! 1 point and a shield.");
  EXPECT_EQ(phrases(Phrase::treasure_won, {"50"}), "Right! 50 points and a shield.");
  phrases.texts[static_cast<std::size_t>(Phrase::treasure_won)] = "Rätt! {1} poäng.";
  EXPECT_EQ(phrases(Phrase::treasure_won, {"1"}), "Rätt! 1 poäng.");
}

}  // namespace
}  // namespace ludus::testing
