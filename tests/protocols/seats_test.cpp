// One sitting, with its seats on different devices.

#include <gmock/gmock.h>

#include <algorithm>

#include "engine/games/catalogue.h"
#include "protocols/sitting/conductor.h"
#include "protocols/sitting/screen_json.h"
#include "tests/support/errors.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const Seats sam{1};
const Seats zoe{2};

struct Apart {
  explicit Apart(const std::string& step, int seats = 2)
      : protocol(parse_protocol(
            "format = 1\ntitle = 'T'\n[[visit]]\nid = 'v'\ngroup = 4\n[[visit.step]]\nid = 's'\n" +
                step,
            "p.toml")),
        setup{.seed = 1, .run = 1, .seats = {everyone.begin(), everyone.begin() + seats}},
        conductor(protocol.visits[0], {}, setup) {
    wait();
  }

  Screen at(Seats seats) const { return conductor.screen(seats); }
  std::string json_at(Seats seats) const { return to_json(at(seats)); }
  void wait() {
    while (conductor.sitting().wait_ms() > 0) conductor.advance(conductor.sitting().screen_id());
  }
  void send(Seats from, Input::Kind kind, const std::string& value, int think_ms = 250) {
    conductor.take({at(from).id, kind, value, 0, think_ms}, from);
    wait();
  }
  void move(Seats from, const std::string& text) { send(from, Input::Kind::move, text); }
  void press(Seats from, const std::string& id = "next") { send(from, Input::Kind::button, id); }
  std::vector<int> authors_of(EventKind kind) const {
    std::vector<int> seats;
    for (const Event& event : conductor.log()) {
      if (event.kind == kind) seats.push_back(event.seat);
    }
    return seats;
  }

  std::vector<Conductor::Seat> everyone = {{"Sam"}, {"Zoë"}, {"Åsa"}, {"Ola"}};
  Protocol protocol;
  Conductor::Setup setup;
  Conductor conductor;
};

std::string rivals_at(const std::string& game, const std::string& more = "") {
  return "kind = 'play'\nshow_rules = false\nopponent = 'partner'\ngame = '" + game + "'\n" + more;
}

const std::string secret_numbers = rivals_at("pico-centro", "options = { setter = 'partner' }");

TEST(TwoDevices, EachMovesInTurnAndIsToldItsOwnResult) {
  Apart pair(rivals_at("century", "options = { target = 7, max = 3 }\nplays = 2"));
  EXPECT_EQ(pair.at(sam).message, "You start.");
  EXPECT_EQ(pair.at(zoe).message, "Sam to start.");
  EXPECT_EQ(pair.at(zoe).waiting_for, "Sam is thinking…");
  EXPECT_THAT(pair.at(zoe).scene->targets, IsEmpty());
  const std::size_t events = pair.conductor.log().size();
  EXPECT_THROW(pair.move(zoe, "3"), Refusal);
  EXPECT_THROW(pair.send(zoe, Input::Kind::tap, pair.at(sam).scene->targets[0].id), Refusal);
  EXPECT_EQ(pair.conductor.log().size(), events);

  pair.move(sam, "3");
  EXPECT_EQ(pair.at(sam).message, "You added 3, making 3.");
  EXPECT_EQ(pair.at(zoe).message, "Sam added 3, making 3.");
  EXPECT_THROW(pair.move(sam, "1"), Refusal);
  pair.move(zoe, "1");
  pair.move(sam, "3");
  EXPECT_THAT(pair.authors_of(EventKind::move), ElementsAre(1, 2, 1));
  EXPECT_EQ(pair.at(sam).verdict, "You win!");
  EXPECT_EQ(pair.at(sam).progress, "Game 1 of 2 · won 1");
  EXPECT_EQ(pair.at(zoe).verdict, "Sam won this time.");
  EXPECT_EQ(pair.at(zoe).result, PlayResult::loss);
  EXPECT_EQ(pair.at(zoe).progress, "Game 1 of 2");
}

TEST(TwoDevices, APageStaysUntilBothHavePressedNext) {
  Apart pair("kind = 'text'\ntext = 'Hello'");
  const std::string before = pair.json_at(zoe);
  pair.press(sam);
  pair.press(sam);
  EXPECT_EQ(pair.json_at(zoe), before);
  EXPECT_THAT(pair.at(sam).paragraphs, ElementsAre("Hello"));
  EXPECT_THAT(pair.at(sam).buttons, IsEmpty());
  EXPECT_EQ(pair.at(sam).waiting_for, "Zoë is thinking…");
  const Conductor resumed(pair.protocol.visits[0], pair.conductor.log(), pair.setup);
  EXPECT_EQ(to_json(resumed.screen(sam)), pair.json_at(sam));
  pair.press(zoe);
  EXPECT_EQ(pair.at(sam).kind, Screen::Kind::finished);
  EXPECT_THAT(pair.authors_of(EventKind::read), ElementsAre(1, 2));
}

TEST(TwoDevices, QuestionsAreSeenAndAnsweredOnlyByTheirOwnSeat) {
  for (const char* step :
       {"kind = 'questionnaire'\nitem = [{ id = 'q', kind = 'number', prompt = 'Age?' }]",
        "kind = 'diagnostic'\nform = 'a'\ntypes = ['add-like']\nlevels = [1]"}) {
    Apart pair(step);
    for (const auto& [own, other] : {std::pair(sam, zoe), std::pair(zoe, sam)}) {
      EXPECT_THROW(pair.press(other), Refusal);
      pair.press(own);
      EXPECT_TRUE(pair.at(own).question);
      EXPECT_FALSE(pair.at(other).question);
      EXPECT_THAT(pair.at(other).paragraphs, ElementsAre(HasSubstr("is thinking")));
      EXPECT_THROW(pair.send(other, Input::Kind::answer, "1"), Refusal);
      pair.send(own, Input::Kind::answer, "1");
    }
    EXPECT_THAT(pair.authors_of(EventKind::answer), ElementsAre(1, 2));
    EXPECT_EQ(pair.at(zoe).kind, Screen::Kind::finished);
  }
}

// Zoë's guess of 916 has no digit of either secret, so she has learned nothing that tells them
// apart.
TEST(TwoDevices, AScreenIsTheSameWhateverThePartnersSecretMarksAndGuesses) {
  const auto zoes_screens = [](const std::string& secret, const std::string& mark) {
    Apart pair(secret_numbers);
    std::vector<std::string> screens = {pair.json_at(zoe)};
    const auto act = [&](Seats from, Input::Kind kind, const std::string& value) {
      pair.send(from, kind, value);
      screens.push_back(pair.json_at(zoe));
    };
    act(sam, Input::Kind::move, secret);
    act(zoe, Input::Kind::move, "n123");
    act(sam, Input::Kind::tap, "mark-" + mark);
    act(sam, Input::Kind::move, "n" + mark + "89");
    act(zoe, Input::Kind::move, "n916");
    EXPECT_THAT(pair.at(zoe).scene->description, HasSubstr("Guess 916, Pico 0"));
    EXPECT_THAT(pair.authors_of(EventKind::read), IsEmpty());
    return screens;
  };
  EXPECT_EQ(zoes_screens("n285", "7"), zoes_screens("n347", "5"));
}

TEST(TwoDevices, EveryGameWithSecretsIsDrawnAsItsOwnPlayerSeesIt) {
  int games = 0;
  for (const GameEntry& entry : catalogue()) {
    const auto game = open_game(entry.info.id, "");
    if (!game->keeps_secrets() || game->players() == 1) continue;
    ++games;
    Apart pair(rivals_at(entry.info.id));
    Random random(1);
    for (int turn = 0; turn < 6 && pair.conductor.sitting().phase(sam) == Phase::pupil_move;
         ++turn) {
      const Play& play = pair.conductor.sitting().play();
      const Seats mover = pair.conductor.sitting().awaited();
      const Seats other = Seats::first(2) - mover;
      const int others_player = 3 - play.to_move();
      std::vector<std::string> names(2, mover == sam ? "Sam" : "Zoë");
      names[others_player - 1] = "You";
      EXPECT_EQ(pair.at(other).scene->description, play.scene(others_player, names).description)
          << entry.info.id;
      pair.move(mover, play.random_move(random));
    }
  }
  EXPECT_GT(games, 0);
}

TEST(TwoDevices, AHintAndAWarningAreTheMoversAlone) {
  Apart hinted(rivals_at("century", "feedback = 'hints'"));
  EXPECT_THROW(hinted.press(zoe, "hint"), Refusal);
  hinted.press(sam, "hint");
  EXPECT_THAT(hinted.at(sam).message, HasSubstr("Hint"));
  EXPECT_THAT(hinted.json_at(zoe), Not(HasSubstr("Hint")));

  // Only 1 wins from the start of Century.
  Apart warned(rivals_at("century", "feedback = 'warning'"));
  warned.move(sam, "5");
  EXPECT_THAT(warned.at(sam).message, HasSubstr("Careful"));
  EXPECT_EQ(warned.at(zoe).message, "Sam added 5, making 5.");
  EXPECT_THROW(warned.press(zoe), Refusal);
  warned.press(sam);
  EXPECT_THAT(warned.at(zoe).scene->targets, Not(IsEmpty()));
}

TEST(TwoDevices, AHalfMadeMoveIsNotShownToTheRival) {
  Apart pair(rivals_at("fleet"));
  const std::string sams = pair.json_at(sam);
  const std::string zoes = pair.json_at(zoe);
  const std::vector<Target> targets = pair.at(sam).scene->targets;
  const auto drafting = std::ranges::find(targets, "", &Target::move);
  ASSERT_NE(drafting, targets.end());
  pair.send(sam, Input::Kind::tap, drafting->id);
  EXPECT_NE(pair.json_at(sam), sams);
  EXPECT_EQ(pair.json_at(zoe), zoes);
}

TEST(TwoDevices, EitherOfATeamMayMoveAndIsLoggedAsTheAuthor) {
  Apart team("kind = 'play'\nshow_rules = false\ngame = 'hanoi'");
  team.move(zoe, "ab");
  team.move(sam, "ac");
  team.move(sam | zoe, "bc");
  EXPECT_THAT(team.authors_of(EventKind::move), ElementsAre(2, 1, 0));
}

TEST(TwoDevices, ThinkTimeRunsDownAMatchsClockWithNoHandOver) {
  Apart pair(secret_numbers + "\nminutes = 1");
  pair.send(sam, Input::Kind::move, "n285", 30'000);
  EXPECT_EQ(pair.at(zoe).share_done, 0.5);
}

TEST(Devices, APairCanMoveFromOneDeviceToTwoAndBack) {
  Apart pair(secret_numbers);
  const Seats both = sam | zoe;
  pair.press(both);
  pair.move(both, "n285");
  EXPECT_EQ(pair.at(sam).message, "You hid the number.");
  EXPECT_THAT(pair.json_at(zoe), Not(HasSubstr("285")));
  pair.move(zoe, "n916");
  pair.move(sam, "n123");
  pair.press(both);
  EXPECT_EQ(pair.at(both).title, "Zoë, it is your turn.");
  EXPECT_FALSE(pair.at(both).scene);
}

TEST(Devices, EachSharedDeviceIsHandedOverByItself) {
  Apart four(secret_numbers, 4);
  const Seats left{1, 2};
  const Seats right{3, 4};
  four.press(left);
  EXPECT_TRUE(four.at(left).scene);
  EXPECT_FALSE(four.at(right).scene);
  EXPECT_THROW(four.move(right, "n285"), Refusal);
  four.move(left, "n285");
  EXPECT_THAT(four.authors_of(EventKind::move), ElementsAre(1));
  EXPECT_THAT(four.json_at(right), Not(HasSubstr("285")));
}

}  // namespace
}  // namespace ludus::testing
