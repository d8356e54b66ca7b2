// What a pupil is told when a play ends.

#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "engine/games/catalogue.h"
#include "protocols/sitting/screen_json.h"
#include "tests/protocols/steps/at_play.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string as_rivals = "opponent = 'partner'\n";

int shapes_called(const Screen& screen, const std::string& prefix) {
  return static_cast<int>(std::ranges::count_if(
      screen.scene->shapes, [&](const Shape& shape) { return shape.id.starts_with(prefix); }));
}

TEST(Result, SaysWhyTheGameEnded) {
  const std::vector<std::array<std::string, 4>> cases = {
      {"century", "target=5 max=3", "2 3", "Whoever makes exactly 5 wins."},
      {"century", "target=5 max=3 misere=true", "2 3", "Whoever makes exactly 5 loses."},
      {"century", "target=7 min=3 max=4", "3 3", "Sam had no move left."},
      {"nim", "heaps=1,1", "a1 b1", "Whoever takes the very last match wins."},
      {"chomp", "", "a1", "Whoever eats it loses."},
      {"noughts-and-crosses", "", "a1 b1 a2 b2 a3", "Sam got three in a line."},
      {"noughts-and-crosses", "misere=true", "a1 b1 a2 b2 a3",
       "Sam got three in a line, and here that loses."},
      {"noughts-and-crosses", "", "a1 b2 c3 b1 b3 a3 c1 c2 a2", "nobody has three in a line."},
      {"fifteen", "", "2 1 4 3 9", "The first to hold three cards that add up to 15 wins."},
      {"hex", "size=3", "a1 b1 a2 b2 a3", "Sam joined top to bottom."},
      {"hex", "size=3", "a1 a2 b1 b2 a3 c2", "Zoë joined left to right."},
      {"dots-and-boxes", "rows=1 cols=1", "a1b1 a1a2 a2b2 b1b2",
       "more boxes wins. Score: Sam 0, Zoë 1."}};
  for (const auto& [game, options, moves, ending] : cases) {
    AtPlay pair(AtPlay::game(game, options) + as_rivals, 2);
    pair.move(moves);
    EXPECT_THAT(pair.screen().message, EndsWith(ending)) << game;
  }
}

TEST(Result, OfEveryGameAddsToTheLastMoveAndGivesAnyScores) {
  for (const GameEntry& entry : catalogue()) {
    SCOPED_TRACE(entry.info.id);
    AtPlay pupil(AtPlay::game(entry.info.id, entry.info.small_options.at(0)));
    Random random(1);
    while (pupil.is_to_move()) pupil.move(pupil.play().perfect_move(random));
    const Play& play = pupil.play();
    const std::string message = pupil.screen().message;
    const std::string last_move = play.narration(play.ply_count() - 1);
    ASSERT_THAT(message, AllOf(HasSubstr(last_move + " "), Not(HasSubstr("{"))));
    const std::string ending = message.substr(message.find(last_move) + last_move.size());
    // A failed search has no score worth telling, and a sunflower's is in the last move.
    if (pupil.screen().result == PlayResult::unsolved || entry.info.id == "sunflower") continue;
    for (const double score : play.outcome().scores) {
      EXPECT_THAT(ending, HasSubstr(" " + decimal_text(score)));
    }
  }
}

// The men that each side has lost are counted from the moves' notation.
TEST(Result, OfMorrisTellsBlockedFromCaptured) {
  std::set<bool> seen;
  for (int seed = 0; seed < 400 && seen.size() < 2; ++seed) {
    Random random(seed);
    const auto play = play_after("morris", "men=6");
    std::array<int, 3> men = {0, 6, 6};
    while (!play->over()) {
      const std::string move = play->random_move(random);
      if (move.find('x') != std::string::npos) --men.at(3 - play->to_move());
      play->apply(move);
    }
    if (play->outcome().winner == 0) continue;
    const int loser = 3 - play->outcome().winner;
    const Remark why = play->ending(1).at(0);
    EXPECT_EQ(why.player, loser);
    EXPECT_EQ(why.words, men.at(loser) == 2 ? "had only two men left."
                                            : "could not move: every man was blocked.");
    seen.insert(men.at(loser) == 2);
  }
  EXPECT_EQ(seen.size(), 2U);
}

// The last beads are those of the 48 that no move was said to win.
TEST(Result, OfWariAccountsForTheLastBeads) {
  const std::regex won("and won ([0-9]+)");
  int told = 0;
  for (int seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const auto play = play_after("wari", seed % 2 == 0 ? "" : "rules=abapa");
    std::array<double, 2> captured = {};
    while (!play->over()) {
      const int mover = play->to_move();
      play->apply(play->random_move(random));
      const std::string words = play->narration(play->ply_count() - 1);
      if (std::smatch match; std::regex_search(words, match, won))
        captured.at(mover - 1) += std::stoi(match[1]);
    }
    const std::vector<double> scores = play->outcome().scores;
    const Remark last = play->ending(1).back();
    const int left = static_cast<int>(48 - captured[0] - captured[1]);
    if (scores[0] > captured[0] && scores[1] > captured[1]) {
      EXPECT_EQ(last.words, "Each player kept the beads on their own side.");
    } else if (left > 0) {
      EXPECT_THAT(last.words, HasSubstr("won the last " + std::to_string(left) + " bead"));
      EXPECT_EQ(last.player, scores[0] > captured[0] ? 1 : 2);
      ++told;
    }
  }
  EXPECT_GT(told, 0);
}

// The plank holds 4 × 36 ÷ 6 = 24.
TEST(Result, OfBridgeGivesTheScore) {
  AtPlay pupil(AtPlay::game("bridge"));
  pupil.move("w12");
  EXPECT_EQ(pupil.screen().message,
            "You predicted 12. The plank holds 24. You scored 50 out of 100.");
}

TEST(Result, AfterGivingUpShowsTheSecret) {
  for (const std::string game :
       {"higher-or-lower", "hurkle", "pico-centro", "fleet", "black-box"}) {
    SCOPED_TRACE(game);
    AtPlay pupil(AtPlay::game(game, "players=1"));
    const std::string secret =
        std::ranges::find(pupil.conductor.log(), EventKind::move, &Event::kind)->value;
    Random random(1);
    while (!pupil.offers("give-up")) {
      const std::string move = pupil.play().random_move(random);
      const auto tried = pupil.play().clone();
      tried->apply(move);
      if (!tried->over()) pupil.move(move);
    }
    const Scene hidden =
        pupil.play().scene(1, std::vector<std::string>{"You"}, "", {.is_still = true});
    pupil.press("give-up");
    const Screen screen = pupil.screen();
    EXPECT_EQ(screen.result, PlayResult::unsolved);
    EXPECT_NE(screen.scene->shapes, hidden.shapes);
    const std::string told =
        game == "pico-centro" ? "The number was " + secret.substr(1) + "."
        : game == "hurkle"    ? "It was at (" + secret.substr(1, 1) + ", " + secret.substr(3) + ")."
        : game == "higher-or-lower" ? "It was at " + secret.substr(1) + "."
                                    : "The board now shows the ";
    EXPECT_THAT(screen.message, HasSubstr("You gave up. " + told));
  }
}

TEST(Rules, OfPigSayThatEitherDieCanBust) {
  EXPECT_THAT(open_game("pig")->rules(), Contains(HasSubstr("either die shows a 6")));
  EXPECT_THAT(open_game("pig", "dice=1 bust=1")->rules(), Contains(HasSubstr("Roll a 1,")));
}

TEST(DesignerForPartners, EachDesignsAndEachSeesTheirOwnMistakes) {
  AtPlay pair(AtPlay::game("designer", "size=3 symbols=2 preset=pair") + as_rivals, 2);
  // Sam hides circles and Zoë squares. Sam then gets one square wrong, and Zoë two.
  pair.move("ccccccccc sssssssss cssssssss ssccccccc");
  EXPECT_THAT(pair.screen().message,
              AllOf(HasSubstr("This board is for Zoë."), HasSubstr("Zoë scored 5."),
                    EndsWith("Score: Sam 7, Zoë 5.")));
  EXPECT_EQ(shapes_called(pair.screen(), "wrong-"), 2);
  pair.press();
  EXPECT_THAT(pair.screen().message, HasSubstr("This board is for Sam. Sam scored 7."));
  EXPECT_EQ(shapes_called(pair.screen(), "wrong-"), 1);
  EXPECT_EQ(to_json(Conductor(pair.protocol.visits[0], pair.conductor.log(), pair.setup).screen()),
            to_json(pair.screen()));
  pair.press();
  EXPECT_EQ(pair.screen().kind, Screen::Kind::finished);
}

TEST(DesignerForPartners, WithTheComputerAsThirdBothDesignBeforeItDoes) {
  AtPlay pair(AtPlay::game("designer", "size=3 setter=partner") + as_rivals + "plays = 3", 2);
  Random random(1);
  while (pair.screen().kind != Screen::Kind::finished)
    pair.is_to_move() ? pair.move(pair.play().random_move(random)) : pair.press();
  std::vector<std::vector<int>> designers;
  for (const Event& event : pair.conductor.log()) {
    if (event.start) designers.push_back(event.start->seats_of(1));
  }
  EXPECT_THAT(designers, ElementsAre(ElementsAre(1), ElementsAre(2), ElementsAre()));
}

TEST(DesignerForPartners, ALogWithOnePageOfResultsStillReplays) {
  AtPlay pair(AtPlay::game("designer", "size=3 symbols=2 preset=pair") + as_rivals, 2);
  pair.move("ccccccccc sssssssss giveup giveup");
  std::vector<Event> log = pair.conductor.log();
  log.push_back({.kind = EventKind::read,
                 .visit = "v",
                 .step = "s",
                 .play = log.back().play,
                 .item = "result"});
  EXPECT_EQ(Conductor(pair.protocol.visits[0], log, pair.setup).screen().kind,
            Screen::Kind::finished);
}

}  // namespace
}  // namespace ludus::testing
