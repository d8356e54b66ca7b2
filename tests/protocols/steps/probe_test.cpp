#include <gmock/gmock.h>

#include "protocols/sitting/conductor.h"
#include "protocols/sitting/screen_json.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::string probe_task = "Puzzle: this is someone else's game. Make just one move for them.";

struct Probing {
  explicit Probing(const std::string& lines)
      : protocol(protocol_with_step("kind = 'probe'\nshow_rules = false\n" + lines)) {}

  void move(const std::string& text) {
    conductor.take({conductor.screen().id, Input::Kind::move, text, 0, 250});
  }

  Protocol protocol;
  Conductor conductor{protocol.visits[0], {}, {.seed = 1, .run = 1}};
};

TEST(Probe, SaysThatTheGameIsSomeoneElses) {
  const Probing hurkle("game = 'hurkle'\nposition = [{ moves = 'x7y4 x4y4' }]");
  EXPECT_EQ(hurkle.conductor.screen().message, probe_task + " They tried (4, 4). Go east.");
  const Probing century("game = 'century'\nposition = [{ moves = '10 9' }]");
  const Screen screen = century.conductor.screen();
  EXPECT_EQ(screen.message, probe_task + " The other player added 9, making 19.");
  for (const Shape& shape : screen.scene->shapes) EXPECT_NE(shape.text, "You");
}

TEST(Probe, ShowsNothingOfHowAMoveTurnedOut) {
  const auto after = [](const std::string& prediction) {
    Probing bridge("game = 'bridge'\nposition = [{ moves = 'l1b1t1' }, { moves = 'l2b2t2' }]");
    bridge.move(prediction);
    return bridge.conductor.screen();
  };
  EXPECT_EQ(to_json(after("w24")), to_json(after("w3")));
  EXPECT_FALSE(after("w3").scene);
}

TEST(Probe, IsSetApartFromTheNextByACard) {
  Probing pig("game = 'pig'\nposition = [{ moves = 'roll d12' }, { moves = 'roll d45' }]");
  pig.move("roll");
  const Screen card = pig.conductor.screen();
  EXPECT_EQ(card.kind, Screen::Kind::text);
  EXPECT_EQ(card.title, "Puzzle 1 is done.");
  pig.conductor.advance(card.id);
  EXPECT_EQ(pig.conductor.screen().progress, "Puzzle 2 of 2");
  EXPECT_THAT(pig.conductor.screen().message, HasSubstr(probe_task));
  EXPECT_THAT(pig.conductor.screen().message, Not(HasSubstr("You")));
}

}  // namespace
}  // namespace ludus::testing
