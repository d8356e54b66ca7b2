#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "engine/games/search/colours/colours.h"
#include "engine/games/search/fleet/sea.h"
#include "engine/games/search/notebook.h"
#include "engine/games/search/pico_centro/pico_centro.h"
#include "engine/solve/information.h"
#include "tests/support/errors.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string last_words(const Play& play) { return play.narration(play.ply_count() - 1); }

TEST(InformationJudge, KnowsWhatWasAlreadyAnsweredAndWhatNeedsDoing) {
  EXPECT_DOUBLE_EQ(judge_question(std::array{2.0, 1.0, 0.0, 1.0}).worth, 1.5);
  EXPECT_EQ(judge_question(std::array{0.0, 9.0}), (Value{.already_answered = true}));
  EXPECT_EQ(judge_claim(1, 2), (Value{.worth = 1}));
  EXPECT_EQ(judge_claim(0, 2), (Value{.contradicts_clues = true, .already_answered = true}));
  EXPECT_EQ(judge_claim(2, 2), (Value{.needs_doing = true}));
}

TEST(InformationJudge, BestIsWithinATwentiethOfABit) {
  const Ranking ranking = rank_questions(std::vector<Value>{
      {0.94}, {0.96}, {.worth = 1, .contradicts_clues = true}, {.needs_doing = true}});
  EXPECT_EQ(ranking.best_count, 2U);
  EXPECT_THAT(ranking.chosen, ElementsAre(1, 3));
}

TEST(GoesNeeded, AreThePublishedFigures) {
  EXPECT_EQ(open_game("hurkle")->goes_needed(), 4);
  EXPECT_EQ(open_game("hurkle", "preset=hundred")->goes_needed(), 7);
  EXPECT_EQ(open_game("hurkle", "preset=largest")->goes_needed(), 11);
  EXPECT_EQ(open_game("higher-or-lower", "highest=6")->goes_needed(), 3);
  EXPECT_EQ(open_game("higher-or-lower", "highest=7")->goes_needed(), 4);
  EXPECT_EQ(open_game("hanoi", "discs=7")->goes_needed(), 127);
  // Four cards in reverse have six pairs out of order.
  EXPECT_EQ(open_game("sorting", "start=4,3,2,1")->goes_needed(), 6);
  EXPECT_FALSE(open_game("fleet")->goes_needed());
}

TEST(Search, PartnersHideFromEachOtherAndTheFirstToFinishWins) {
  const auto play = play_after("higher-or-lower", "setter=partner", "x10 x90 x10");
  EXPECT_FALSE(play->over());
  EXPECT_EQ(play->grade("x50").grade, Grade::best);
  play->apply("x10");
  EXPECT_EQ(play->outcome().winner, 2);
  EXPECT_EQ(play_after("higher-or-lower", "setter=partner")->grade("x3").grade, Grade::neutral);
  EXPECT_THAT(error_from([] { open_game("hurkle", "players=1 setter=partner"); }),
              HasSubstr("setter=partner needs players=2 or more"));
}

TEST(Search, AMarkStepsThroughItsValuesAndAnUnknownOneIsRubbedOut) {
  const auto after = [](const std::string& now) {
    return search::cycling_mark({{"here", now}}, "here", {"no", "maybe"}, "Here", {}).mark.value;
  };
  EXPECT_EQ(after(""), "no");
  EXPECT_EQ(after("no"), "maybe");
  EXPECT_EQ(after("maybe"), "");
  EXPECT_EQ(after("atom"), "");
}

TEST(PicoCentro, ScoresTheSourcesExamples) {
  const auto told = [](const std::string& moves, const std::string& options = "") {
    return last_words(*play_after("pico-centro", options, moves));
  };
  EXPECT_EQ(told("n285 n364"), "tried 364. Pico 0, Centro 0.");
  EXPECT_EQ(told("n285 n253"), "tried 253. Pico 2, Centro 1.");
  EXPECT_EQ(told("285 258"), "tried 258. Pico 3, Centro 1.");
  EXPECT_EQ(told("n285 n222"), "tried 222. Pico 1, Centro 1.");
  EXPECT_EQ(told("n225 n022", "repeats=true"), "tried 022. Pico 2, Centro 1.");
  EXPECT_FALSE(play_after("pico-centro")->legal_text("n225"));
  EXPECT_EQ(play_after("pico-centro")->move_count(), 720U);
  EXPECT_EQ(play_after("pico-centro", "digits=4")->move_count(), 5040U);
  EXPECT_TRUE(play_after("pico-centro", "", "n285 n364")->grade("n123").value.contradicts_clues);
  EXPECT_TRUE(play_after("pico-centro", "", "n285 n364")->grade("n436").value.already_answered);
}

// The guesses that a plan takes over every secret that fits, if it finds each within `most`. It
// tries one guess of each value, from the highest down.
std::optional<int> total_guesses(const pico_centro::PicoCentro& game, search::Clues clues,
                                 int most) {
  const auto secrets = game.candidates(clues);
  const int made = static_cast<int>(clues.size());
  const int count = static_cast<int>(secrets->size());
  if (made + std::min(count, 2) > most) return std::nullopt;
  const auto answers_to = [&](search::Move move) {
    std::set<int> answers;
    for (const search::Move secret : *secrets) answers.insert(game.answer(secret.code, move));
    return answers;
  };
  // Nothing beats a guess that may be right, and that tells all the others apart.
  const auto settles = [&](search::Move move) { return std::ssize(answers_to(move)) == count; };
  if (count < 14 && std::ranges::any_of(*secrets, settles)) return count * (made + 2) - 1;
  std::map<double, search::Move, std::greater<>> choices;
  std::vector<search::Move> tried = game.survey(clues).optimal.listed;
  // With three digits, the guesses that tell most can leave a case that needs a seventh.
  for (search::Code code = 0; code < 1000 && game.length == 3; ++code)
    tried.push_back(search::guess(code));
  for (const search::Move move : tried) {
    if (const double bits = game.judge(clues, move).worth; bits > 0) choices.emplace(bits, move);
  }
  for (const auto& [bits, move] : choices) {
    const std::set<int> answers = answers_to(move);
    std::optional<int> total = 0;
    for (const int answer : answers) {
      clues.push_back({move, answer});
      const auto below =
          game.standing(clues).is_solved ? made + 1 : total_guesses(game, clues, most);
      clues.pop_back();
      total = below ? std::optional(*total + *below) : std::nullopt;
      if (!total) break;
    }
    if (total) return total;
  }
  return std::nullopt;
}

TEST(PicoCentro, SixGuessesAlwaysSuffice) {
  EXPECT_TRUE(total_guesses(pico_centro::PicoCentro(options_for("pico-centro")), {}, 6));
  EXPECT_EQ(open_game("pico-centro")->goes_needed(), 6);
}

TEST(PicoCentro, WithFourDigitsSevenSufficeAndTheJudgeIsNearThePublishedBest) {
  const auto total =
      total_guesses(pico_centro::PicoCentro(options_for("pico-centro", "digits=4")), {}, 7);
  ASSERT_TRUE(total);
  EXPECT_GE(*total / 5040.0, 5.213);
  EXPECT_LT(*total / 5040.0, 5.213 + 0.1);
}

TEST(Colours, HasThePublishedNumberOfTilings) {
  std::set<std::set<unsigned>> tilings;
  for (const search::Code pattern : colours::all_patterns()) {
    std::array<unsigned, 4> pieces = {};
    for (int cell = 0; cell < 16; ++cell) pieces[search::paint_at(pattern, cell)] |= 1U << cell;
    tilings.emplace(pieces.begin(), pieces.end());
  }
  EXPECT_EQ(tilings.size(), 117U);
  EXPECT_EQ(play_after("colours")->move_count(), 2808U);
}

const std::string squares = "bbrrbbrrggyyggyy";
const std::string stripes = "bbbbrrrrggggyyyy";

TEST(Colours, EachQuestionOrWrongGuessCostsAPoint) {
  const auto play = play_after("colours", "", squares + " row1 col4");
  EXPECT_EQ(play->narration(1), "asked about row 1: 2 blue and 2 red.");
  EXPECT_EQ(play->narration(2), "asked about column d: 2 red and 2 yellow.");
  EXPECT_TRUE(play->grade(stripes).value.contradicts_clues);
  play->apply(stripes);
  play->apply(squares);
  EXPECT_THAT(play->outcome().scores, ElementsAre(5));
  EXPECT_EQ(play_after("colours", "points=2", squares + " row1 row2")->outcome().winner, 0);
  EXPECT_TRUE(
      play_after("colours", "", squares + " row1 row2 row3")->grade("row4").value.already_answered);
  EXPECT_FALSE(play_after("colours")->legal_text("brbrbrbrggyyggyy"));
}

TEST(Colours, InAGroupEachSetsOnceAndAllPlayOn) {
  const auto play = play_after("colours", "setter=partner",
                               join({stripes, squares, squares, "row1", stripes}, " "));
  EXPECT_THAT(play->outcome().scores, ElementsAre(8, 7));
  EXPECT_EQ(play->measures(1).at(1).total, 1);
  EXPECT_EQ(play->measures(2).at(1).total, 0);
  EXPECT_EQ(play->measures(2).at(1).count, 1);
}

TEST(Designer, CountsTheSymmetricDesigns) {
  int symmetric = 0;
  const auto hiding = play_after("designer", "size=3 symbols=2");
  for (int bits = 0; bits < 512; ++bits) {
    std::string design;
    for (int cell = 0; cell < 9; ++cell) design += "cs"[bits >> cell & 1];
    const bool has_symmetry = std::ranges::any_of(
        std::array{"210543876", "678345012", "036147258", "852741630", "876543210", "630741852"},
        [&](const char* image) {
          std::string moved;
          for (int cell = 0; cell < 9; ++cell) moved += design[image[cell] - '0'];
          return moved == design;
        });
    EXPECT_EQ(hiding->legal_text(design).has_value(), has_symmetry) << design;
    symmetric += has_symmetry ? 1 : 0;
  }
  EXPECT_EQ(hiding->move_count(), symmetric);
}

TEST(Designer, ScoresGuessersAndTheDesigner) {
  const std::string design = "cdcsssddd";
  const auto scores = [&](int players, const std::string& moves) {
    return play_after("designer", "size=3 setter=partner players=" + std::to_string(players),
                      design + " " + moves)
        ->outcome()
        .scores;
  };
  // Player 2 asks for one square and gets the other eight; player 3 gets seven of nine.
  EXPECT_THAT(scores(3, "a1 cdcsssdcc " + design), ElementsAre(6, 8, 5));
  EXPECT_THAT(scores(3, "giveup " + design), ElementsAre(18 - 5, 0, 9));
  EXPECT_THAT(scores(4, "giveup giveup " + design), ElementsAre(18 - 5 - 10, 0, 0, 9));
  EXPECT_FALSE(play_after("designer", "size=3", design + " a1")->legal_text("sdssssddd"));
}

const std::string row_of_letters = "fx0y0lx2y0ex4y0ex6y0tx0y5";

TEST(Fleet, AHitNamesItsLetterAndTheGameEndsWithTheLastPoint) {
  const auto play = play_after("fleet", "players=1", row_of_letters);
  std::vector<std::string> picture(8, std::string(8, '.'));
  for (int point = 0; point < 64 && !play->over(); ++point) {
    play->apply(search::spot_text({point % 8, point / 8}));
    const std::string told = last_words(*play);
    if (told.ends_with('!')) picture[7 - point / 8][point % 8] = told[told.size() - 2];
  }
  EXPECT_THAT(picture, ElementsAre("TTT.....", ".T......", ".T......", "........", "........",
                                   "FFL.EEEE", "FFL.EEEE", "F.LLEEEE"));
  EXPECT_THAT(play->outcome().scores, ElementsAre(7 * 8 + 3));
}

TEST(Fleet, ASureHitIsNeverAnErrorAndASureMissIsFlaggedEvenWhenSampling) {
  // Only one F has its foot in the corner. Nothing can reach (9, 9) between two misses.
  const auto play = play_after("fleet", "players=1", row_of_letters + " x0y0 x9y8 x8y9");
  const Grading sure = play->grade("x1y2");
  EXPECT_FALSE(sure.exact);
  EXPECT_EQ(sure.grade, Grade::neutral);
  EXPECT_TRUE(play->grade("x9y9").value.contradicts_clues);
  EXPECT_TRUE(play->grade("x9y9").value.already_answered);
  EXPECT_FALSE(play->grade("x9y0").value.contradicts_clues);
  EXPECT_EQ(strategy_moves(*play, "use-shape"), (MoveTexts{"x0y1", "x0y2", "x1y1", "x1y2"}));
  EXPECT_EQ(strategy_moves(*play, "round-hit"), (MoveTexts{"x0y1", "x1y0"}));
  EXPECT_EQ(strategy_moves(*play, "scan"), (MoveTexts{"x7y9", "x9y9"}));
}

TEST(Fleet, SamplingAgreesWithCounting) {
  const fleet::Sea sea(8, "flet", true);
  for (const search::Clues& shots :
       {search::Clues{}, {{search::ask(27), 3}, {search::ask(29), 0}}}) {
    const fleet::Census counted = sea.census(shots, std::numeric_limits<std::int64_t>::max());
    const fleet::Census sampled = sea.census(shots, 0);
    EXPECT_EQ(sampled.certainty, Certainty::estimate);
    EXPECT_NEAR(sampled.layouts / counted.layouts, 1, 0.05);
    for (int point = 0; point < 64; ++point) {
      EXPECT_NEAR(expected_bits(sampled.answers[point]), expected_bits(counted.answers[point]),
                  0.05);
    }
  }
}

TEST(Fleet, ShipsThatMayNotTouchCanStillMeetAtCorners) {
  const auto hiding = play_after("fleet", "preset=small-ships");
  EXPECT_EQ(hiding->legal_text("hx0y0hx3y4hx3y1"), "hx0y0hx3y1hx3y4");
  EXPECT_FALSE(hiding->legal_text("hx0y0hx3y0hx3y4"));
  EXPECT_FALSE(hiding->legal_text("hx0y0hx2y1hx3y4"));
  EXPECT_THAT(error_from([] { open_game("fleet", "size=5"); }), HasSubstr("too crowded"));
  EXPECT_THAT(error_from([] { open_game("fleet", "pieces=SHIP"); }), HasSubstr("F, L, E and T"));
}

}  // namespace
}  // namespace ludus::testing
