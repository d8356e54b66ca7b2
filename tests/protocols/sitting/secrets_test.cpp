// Marks, hand-overs and predictions, in a sitting.

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/games/catalogue.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/conductor.h"
#include "protocols/sitting/screen_json.h"
#include "protocols/sitting/viewpoint.h"
#include "tests/support/errors.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using Kind = Input::Kind;

struct Partners {
  explicit Partners(const std::string& lines)
      : protocol(parse_protocol(
            "format = 1\ntitle = 'T'\n[[visit]]\nid = 'v'\ngroup = 2\n[[visit.step]]\nid = 's'\n"
            "kind = 'play'\nshow_rules = false\n" +
                lines,
            "p.toml")) {
    wait();
  }

  void wait() {
    while (conductor.screen().wait_ms > 0) conductor.advance(conductor.screen().id);
  }
  void send(Kind kind, const std::string& value) {
    conductor.take({conductor.screen().id, kind, value, 100, 350});
    wait();
    const Conductor resumed(protocol.visits[0], conductor.log(), setup);
    if (kind != Kind::tap || conductor.log().back().kind == EventKind::mark) {
      EXPECT_EQ(to_json(resumed.screen()), to_json(conductor.screen()));
    }
  }
  void next() { send(Kind::button, "next"); }
  std::string board() const { return conductor.screen().scene.value().description; }
  bool draws(const std::string& id) const {
    const Screen screen = conductor.screen();
    return std::ranges::count(screen.scene->shapes, id, &Shape::id) > 0;
  }

  Protocol protocol;
  Conductor::Setup setup{.seed = 1, .run = 1, .seats = {{"Sam"}, {"Zoë"}}};
  Conductor conductor{protocol.visits[0], {}, setup};
};

TEST(HandOver, EachSeesTheirOwnAnswerAndThenNoBoardUntilTheNextHasTheDevice) {
  Partners pair("game = 'pico-centro'\nopponent = 'partner'\noptions = { setter = 'partner' }");
  const auto pass_to = [&](const std::string& name) {
    EXPECT_TRUE(pair.conductor.screen().scene->targets.empty());
    EXPECT_EQ(pair.conductor.screen().buttons.at(0).label, "Hide and pass on");
    pair.next();
    EXPECT_EQ(pair.conductor.screen().title, name + ", it is your turn.");
    EXPECT_FALSE(pair.conductor.screen().scene);
    EXPECT_THROW(pair.send(Kind::move, "n123"), Refusal);
    pair.next();
  };
  EXPECT_EQ(pair.conductor.screen().title, "Sam, it is your turn.");
  pair.next();
  pair.send(Kind::move, "n285");
  pass_to("Zoë");
  EXPECT_THAT(pair.board() + pair.conductor.screen().message, Not(HasSubstr("285")));
  pair.send(Kind::move, "n916");
  pass_to("Sam");
  pair.send(Kind::tap, "mark-7");
  pair.send(Kind::move, "n961");
  EXPECT_THAT(pair.board(), HasSubstr("Guess 961, Pico 3, Centro 1"));
  EXPECT_TRUE(pair.draws("cross-7"));
  pass_to("Zoë");
  EXPECT_THAT(pair.board() + pair.conductor.screen().message, Not(HasSubstr("961")));
  EXPECT_FALSE(pair.draws("cross-7"));
  pair.send(Kind::move, "n285");
  EXPECT_EQ(pair.conductor.screen().verdict, "Zoë won this time.");
}

TEST(HandOver, ATeamSharesOneBoard) {
  Partners pair("game = 'hurkle'");
  pair.send(Kind::tap, "x0y0");
  EXPECT_FALSE(pair.conductor.screen().scene->targets.empty());
}

TEST(Marks, AreLoggedAndKeptButAreNoMovesAndKeepTheClockRunning) {
  Partners pair("game = 'pico-centro'");
  const int screen = pair.conductor.screen().id;
  for (const char* shape : {"cross-4", "ring-4"}) {
    pair.send(Kind::tap, "mark-4");
    EXPECT_TRUE(pair.draws(shape));
  }
  pair.send(Kind::tap, "mark-4");
  EXPECT_FALSE(pair.draws("ring-4"));
  EXPECT_EQ(pair.conductor.screen().id, screen);
  EXPECT_EQ(pair.conductor.sitting().play().ply_count(), 1);
  EXPECT_EQ(std::ranges::count(pair.conductor.log(), EventKind::mark, &Event::kind), 3);
}

TEST(WorkedExample, DoesNotTellBridgesAnswer) {
  for (const char* options : {"", "planks=table"}) {
    for (const Screen::Frame& frame :
         worked_example(*open_game("bridge", options), Protocol{}.phrases))
      EXPECT_THAT(frame.caption, Not(HasSubstr("predicted")));
  }
}

TEST(Prediction, TakesItsTrueFigureFromTheGame) {
  const auto asking = [](const std::string& about) {
    return protocol_with_step(
        "kind = 'questionnaire'\n[[visit.step.item]]\nid = 'goes'\n"
        "kind = 'number'\nprompt = 'How many?'\npredicts = " +
        about);
  };
  EXPECT_EQ(asking("{ game = 'hurkle', options = { across = 99, up = 99 } }")
                .find_step("only")
                ->questions()
                ->items[0]
                .true_value,
            7);
  EXPECT_THAT(error_from([&] { asking("{ game = 'fleet' }"); }), HasSubstr("not known for fleet"));
  EXPECT_THAT(error_from([&] { asking("'hurkle'"); }), HasSubstr("predicts"));
}

}  // namespace
}  // namespace ludus::testing
