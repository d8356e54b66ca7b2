#include <gmock/gmock.h>

#include "protocols/library.h"
#include "protocols/model/protocol.h"
#include "protocols/steps/play/play_step.h"
#include "protocols/steps/questions/question_step.h"
#include "protocols/steps/text/text_step.h"
#include "tests/support/errors.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// The step's own lines start at line 7.
std::string step_error(const std::string& lines) {
  return error_from([&] { parse_protocol(one_step_protocol(lines), "p.toml"); });
}

auto says(int line, const std::string& advice) {
  return AllOf(StartsWith("p.toml:" + std::to_string(line) + ": "), HasSubstr(advice));
}

const std::string century = "kind = 'play'\ngame = 'century'\n";

TEST(ProtocolFile, TheShippedLessonIsAQuestionnaireSixPlaysAndAReflection) {
  for (const auto& [name, source] : shipped_protocols())
    EXPECT_NO_THROW(parse_protocol(source, name));
  const Protocol protocol = parse_protocol(shipped_protocols().front().source, "century");
  EXPECT_EQ(protocol.find_step("about-you")->as<QuestionStep>()->items.size(), 3U);
  const PlayStep& plays = *protocol.find_step("century")->as<PlayStep>();
  EXPECT_EQ(plays.plays, 6);
  EXPECT_EQ(plays.opponent.name, "fallible");
  EXPECT_EQ(plays.opponent.rate, 0.3);
  EXPECT_EQ(protocol.find_step("your-method")->as<QuestionStep>()->about, "century");
}

TEST(ProtocolFile, AMistakeGivesFileLineAndMend) {
  EXPECT_THAT(step_error(century + "play = 6"),
              says(9, "unknown key 'play' in a play step. Did you mean 'plays'?"));
  EXPECT_THAT(step_error(century + "plays = '6'"), says(9, "without quotes"));
  EXPECT_THAT(step_error(century + "plays = 0"), says(9, "from 1 to 1000"));
  EXPECT_THAT(step_error(century + "starts = 'pupils'"), says(9, "Did you mean 'pupil'?"));
  EXPECT_THAT(step_error(century + "opponent = 'last-9'"), says(9, "no opponent 'last-9'"));
  EXPECT_THAT(step_error(century + "opponent = 'perfect'\nopponent_rate = 0.5"),
              says(10, "only the fallible"));
  EXPECT_THAT(step_error(century + "options = { targit = 5 }"), says(9, "Did you mean 'target'?"));
  EXPECT_THAT(step_error(century + "options = { max = { from = 5, to = 101 } }"),
              says(9, "from 1 to 100"));
  EXPECT_THAT(step_error("kind = 'play'\ngame = 'centuri'"), says(8, "Did you mean 'century'?"));
  EXPECT_THAT(step_error("kind = 'play'"), says(5, "'game' is missing"));
  EXPECT_THAT(step_error("kind = 'questionaire'"), says(7, "Did you mean 'questionnaire'?"));
  EXPECT_THAT(step_error("kind = 'play'\ngame = 'pig'\nwinnable = true"),
              says(9, "nobody can force a win"));
}

TEST(ProtocolFile, BadTomlGivesTheLikelyMend) {
  EXPECT_THAT(step_error("kind = “text”"), says(7, "curly quotes"));
  EXPECT_THAT(step_error("kind = \"text"), says(7, "Close the quotes"));
  EXPECT_THAT(step_error("kind = text"), says(7, "needs \"quotes\""));
  EXPECT_THAT(step_error("id = 'again'"), says(7, "each key once"));
}

TEST(ProtocolFile, IdsAreUniqueAndFitToNameColumns) {
  const std::string text =
      "kind = 'text'\ntext = 'Hello'\n[[visit.step]]\nkind = 'text'\ntext = 'Again'\n";
  EXPECT_THAT(step_error(text + "id = 'only'"), says(12, "already has the id"));
  EXPECT_THAT(step_error(text + "id = 'My step'"), says(12, "small letters"));
}

TEST(ProtocolFile, EvenTheFirstItemCannotShareItsScalesName) {
  EXPECT_THAT(step_error("kind = 'questionnaire'\n"
                         "item = [{ id = 'fun', kind = 'number', prompt = '?', scale = 'fun' }]"),
              says(8, "cannot share a name"));
}

TEST(ProtocolFile, ANewerFormatIsNamedBeforeItsUnknownKeys) {
  EXPECT_THAT(error_from([] { parse_protocol("novelty = 1\nformat = 2", "p.toml"); }),
              says(2, "newer Ludus"));
  EXPECT_THAT(error_from([] { parse_protocol("", "p.toml"); }), says(1, "format = 1"));
}

TEST(ProtocolFile, ListedProbesAreCheckedAgainstTheRules) {
  const std::string probe =
      "kind = 'probe'\ngame = 'century'\noptions = { target = 20 }\n[[visit.step.position]]\n";
  EXPECT_THAT(step_error(probe + "moves = '10 11'"), says(10, "move 2: '11'"));
  EXPECT_THAT(step_error(probe + "moves = '10 10'"), says(10, "the game is over"));
}

TEST(ProtocolFile, BlankLinesPartParagraphs) {
  const Protocol protocol =
      protocol_with_step("kind = 'text'\ntext = '''\nOne\ntwo.\n\n  Three.\n'''");
  EXPECT_THAT(protocol.steps()[0]->as<TextStep>()->paragraphs,
              ::testing::ElementsAre("One two.", "Three."));
}

}  // namespace
}  // namespace ludus::testing
