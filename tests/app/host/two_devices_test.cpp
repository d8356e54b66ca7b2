// Partners on two devices, in one stored sitting.

#include <thread>

#include "app/host/stored_sitting.h"
#include "protocols/sitting/screen_json.h"
#include "tests/app/host/trial.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;

class TwoDevices : public Trial {
 protected:
  void seat_apart(const std::string& steps) {
    begin("", "group = 2\n" + steps);
    sit_down();
  }

  // As after a restart, if they have sat before.
  void sit_down() {
    get_up();
    const Party party = shared.emplace(study).use([&](Study& locked) {
      Party pair{{pupil_with_id(locked, id(0)), pupil_with_id(locked, id(1))},
                 {"Sam", "Zoë"},
                 &locked.needed_protocol().visits.front()};
      for (SittingRecord& earlier : sittings_of(locked, id(0))) pair.resumed = std::move(earlier);
      return pair;
    });
    sam.emplace(*shared, party, sams_device);
    zoe.emplace(*sam, Seats{2}, zoes_device);
  }

  void get_up() {
    sam.reset();
    zoe.reset();
    shared.reset();
  }

  static void act(StoredSitting& at, Input::Kind kind, const std::string& value) {
    at.take({at.screen().id, kind, value, 0, 100});
  }
  static void play(StoredSitting& at, const std::string& move) { act(at, Input::Kind::move, move); }

  std::int64_t count_of(const std::string& rows) {
    return shared->use(
        [&](Study& locked) { return locked.database().integer("SELECT count(*) FROM " + rows); });
  }

  const std::string match = visit_step("game", "play", short_game + "opponent = 'partner'");
  Device sams_device{"desktop"};
  Device zoes_device{"desktop"};
  std::optional<SharedStudy> shared;
  std::optional<StoredSitting> sam;
  std::optional<StoredSitting> zoe;
};

TEST_F(TwoDevices, WriteOneRunInWhichEachMoveAndAnswerIsItsMakers) {
  seat_apart(match + reflect_step);
  EXPECT_THROW(play(*zoe, "3"), Refusal);
  play(*sam, "3");
  play(*zoe, "1");
  play(*sam, "3");
  for (StoredSitting* at : {&*zoe, &*sam, &*sam}) act(*at, Input::Kind::button, "next");
  EXPECT_FALSE(zoe->screen().question);
  act(*sam, Input::Kind::answer, "Get to 3");
  act(*zoe, Input::Kind::button, "next");
  act(*zoe, Input::Kind::answer, "Go first");
  EXPECT_EQ(sam->screen().kind, Screen::Kind::finished);
  EXPECT_EQ(count_of("runs WHERE sitting IS NOT NULL"), 1);
  get_up();

  std::vector<std::string> makers;
  for (const Cells& row : exported("moves")) makers.push_back(row.at("pupil"));
  EXPECT_EQ(makers, (std::vector{id(0), id(1), id(0)}));
  EXPECT_EQ(row_of("responses", 0).at("text"), "Get to 3");
  EXPECT_EQ(row_of("responses", 1).at("text"), "Go first");
  ludus({"verify", study});
}

TEST_F(TwoDevices, KeepTheirSecretsAcrossARestart) {
  seat_apart(visit_step("game", "play",
                        "game = 'pico-centro'\nshow_rules = false\nopponent = 'partner'\n"
                        "options = { setter = 'partner' }"));
  play(*sam, "n285");
  play(*zoe, "n123");
  play(*sam, "n789");
  const std::string sams = to_json(sam->screen());
  const std::string zoes = to_json(zoe->screen());
  EXPECT_THAT(sam->screen().scene->description, HasSubstr("Guess 789, Pico 0"));
  EXPECT_THAT(zoes, ::testing::Not(::testing::AnyOf(HasSubstr("285"), HasSubstr("789"))));
  sit_down();
  EXPECT_EQ(to_json(sam->screen()), sams);
  EXPECT_EQ(to_json(zoe->screen()), zoes);
}

TEST_F(TwoDevices, ThePartnerIsToldOfAMoveOnceItIsStored) {
  seat_apart(match);
  std::vector<std::int64_t> moves_stored;
  zoes_device.on_change = [&] { moves_stored.push_back(count_of("events WHERE kind = 'move'")); };
  play(*sam, "3");
  play(*zoe, "1");
  EXPECT_THAT(moves_stored, ::testing::ElementsAre(1));
}

TEST_F(TwoDevices, ADismissedDevicesMoveDoesNotReachThePartner) {
  seat_apart(match);
  const std::string before = to_json(zoe->screen());
  sams_device.dismissal = Dismissal::stopped;
  play(*sam, "3");
  EXPECT_EQ(to_json(zoe->screen()), before);
  EXPECT_EQ(count_of("events WHERE kind = 'move'"), 0);
}

TEST_F(TwoDevices, ASeatMovesToANewDeviceAndTheSittingOutlivesItsFirst) {
  seat_apart(match);
  const Device spare{"desktop"};
  StoredSitting moved(*zoe, Seats{1}, spare);
  EXPECT_TRUE(sam->screen().asks_code);
  sam->take({moved.screen().id, Input::Kind::move, "1"});
  sam.reset();
  play(moved, "3");
  EXPECT_EQ(zoe->screen().message, "Sam added 3, making 3.");
}

TEST_F(TwoDevices, PressesAtTheSameMomentBothCount) {
  constexpr int pages = 10;
  std::string steps;
  for (int page = 0; page < pages; ++page)
    steps += visit_step(fmt::format("page-{}", page), "text", "text = 'Hello'");
  seat_apart(steps);
  for (int page = 0; page < pages; ++page) {
    const Input next{sam->screen().id, Input::Kind::button, "next"};
    const std::jthread other([&] { zoe->take(next); });
    sam->take(next);
  }
  EXPECT_EQ(zoe->screen().kind, Screen::Kind::finished);
  EXPECT_EQ(count_of("events WHERE kind = 'read'"), 2 * pages);
}

}  // namespace
}  // namespace ludus::testing
