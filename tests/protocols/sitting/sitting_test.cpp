#include <gmock/gmock.h>

#include <set>

#include "engine/core/text.h"
#include "protocols/library.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/conductor.h"
#include "protocols/sitting/screen_json.h"
#include "tests/support/errors.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using Kind = Input::Kind;

struct Lesson {
  Protocol protocol;
  Conductor conductor{protocol.visits[0], {}, {.seed = 1, .run = 1}};

  void send(Kind kind, const std::string& value) {
    conductor.take({conductor.screen().id, kind, value, 100, 350});
  }

  // Any input that moves the sitting on.
  void step() {
    const Screen screen = conductor.screen();
    if (screen.wait_ms > 0) return conductor.advance(screen.id);
    if (screen.question) return send(Kind::answer, "1");
    if (conductor.sitting().phase() == Phase::pupil_move)
      return send(Kind::move, conductor.sitting().play().moves().back());
    send(Kind::button, "next");
  }

  std::vector<PlayStart> finish() {
    while (conductor.sitting().phase() != Phase::finished) step();
    std::vector<PlayStart> starts;
    for (const Event& event : conductor.log()) {
      if (event.start) starts.push_back(*event.start);
    }
    return starts;
  }
};

Lesson playing(const std::string& lines) {
  return {protocol_with_step("kind = 'play'\nshow_rules = false\n" + lines)};
}

TEST(Sitting, ReplayingTheLogGivesTheSameScreenAndTheSameNextMove) {
  Lesson lesson{parse_protocol(shipped_protocols().front().source, "century")};
  std::set<Screen::Kind> kinds;
  while (kinds.insert(lesson.conductor.screen().kind), !kinds.contains(Screen::Kind::finished)) {
    Conductor resumed(lesson.protocol.visits[0], lesson.conductor.log(), {.seed = 1, .run = 2});
    const Screen screen = lesson.conductor.screen();
    ASSERT_EQ(to_json(resumed.screen()), to_json(screen));
    lesson.step();
    if (screen.wait_ms == 0) continue;
    resumed.advance(screen.id);
    ASSERT_EQ(to_json(resumed.screen()), to_json(lesson.conductor.screen()));
  }
  EXPECT_EQ(kinds.size(), 5U);
  EXPECT_EQ(lesson.conductor.screen().share_done, 1);
}

TEST(Sitting, ARepeatedInputCountsOnce) {
  Lesson lesson = playing("game = 'hanoi'");
  const Input first{lesson.conductor.screen().id, Kind::move, "ab", 5, 905};
  lesson.conductor.take(first);
  const std::size_t events = lesson.conductor.log().size();
  lesson.conductor.take(first);
  lesson.conductor.advance(first.screen);
  EXPECT_EQ(lesson.conductor.log().size(), events);
  EXPECT_EQ(lesson.conductor.log().back().think_ms(), 900);
}

TEST(Sitting, DraftTapsKeepTheScreensIdAndAreNotLogged) {
  Lesson lesson = playing("game = 'hanoi'");
  const Screen before = lesson.conductor.screen();
  const std::size_t events = lesson.conductor.log().size();
  lesson.send(Kind::tap, "peg-a");
  EXPECT_EQ(lesson.conductor.screen().id, before.id);
  EXPECT_NE(to_json(lesson.conductor.screen()), to_json(before));
  lesson.send(Kind::tap, "peg-a");
  EXPECT_EQ(to_json(lesson.conductor.screen()), to_json(before));
  EXPECT_EQ(lesson.conductor.log().size(), events);
  lesson.send(Kind::tap, "peg-a");
  lesson.send(Kind::tap, "peg-c");
  EXPECT_EQ(lesson.conductor.log().back().value, "ac");
}

TEST(Sitting, WhatCannotBeDoneIsRefusedAndLeavesNoTrace) {
  Lesson lesson = playing("game = 'century'");
  const std::size_t events = lesson.conductor.log().size();
  EXPECT_THROW(lesson.send(Kind::move, "11"), Refusal);
  EXPECT_THROW(lesson.send(Kind::tap, "nowhere"), Refusal);
  EXPECT_THROW(lesson.send(Kind::button, "next"), Refusal);
  EXPECT_THROW(lesson.send(Kind::answer, "1"), Refusal);
  EXPECT_EQ(lesson.conductor.log().size(), events);
  lesson.send(Kind::move, "4");
  EXPECT_EQ(lesson.conductor.screen().message, "You added 4, making 4.");
  EXPECT_THROW(lesson.send(Kind::move, "4"), Refusal);
}

TEST(Sitting, NumbersAreCheckedAndOptionalItemsCanBeSkipped) {
  Lesson lesson{
      protocol_with_step("kind = 'questionnaire'\nitem = [{ id = 'age', kind = 'number', prompt = "
                         "'Age?', min = 9, max = 16 },\n"
                         "{ id = 'why', kind = 'text', prompt = 'Why?', optional = true }]")};
  EXPECT_EQ(error_from([&] { lesson.send(Kind::answer, "120"); }), "It must be at most 16.");
  EXPECT_THROW(lesson.send(Kind::button, "skip"), Refusal);
  lesson.send(Kind::answer, " 12,5 ");
  EXPECT_EQ(lesson.conductor.log().back().value, "12.5");
  EXPECT_THAT(error_from([&] { lesson.send(Kind::answer, std::string(5001, 'a')); }),
              HasSubstr("too long"));
  lesson.send(Kind::button, "skip");
  EXPECT_EQ(lesson.conductor.screen().kind, Screen::Kind::finished);
}

TEST(Sitting, APupilIsToldWhyAStepEndedUntilTheyNextAct) {
  Lesson lesson{parse_protocol(R"(format = 1
title = 'T'
visit = [{ id = 'v', step = [
  { id = 'a', kind = 'test', minutes = 1, item = [
    { id = 's', kind = 'number', prompt = '7 + 5?', answer = 12 }] },
  { id = 'b', kind = 'text', text = 'One' },
  { id = 'c', kind = 'text', text = 'Two' },
  { id = 'd', kind = 'text', text = 'Three' }] }])",
                               "p.toml")};
  const auto news = [&] { return lesson.conductor.screen().news; };
  EXPECT_EQ(news(), "");
  lesson.send(Kind::button, "time-up");
  EXPECT_THAT(news(), HasSubstr("Time is up"));
  const Conductor resumed(lesson.protocol.visits[0], lesson.conductor.log(), {.seed = 1, .run = 2});
  EXPECT_EQ(resumed.screen().news, news());
  lesson.step();
  EXPECT_EQ(news(), "");
  lesson.conductor.move_on();
  EXPECT_EQ(news(), "Your teacher has moved you on.");
  lesson.step();
  EXPECT_EQ(news(), "");
}

TEST(Sitting, APuzzleCanBeGivenUpAfterARealTry) {
  Lesson lesson = playing("game = 'hanoi'");
  EXPECT_THROW(lesson.send(Kind::button, "give-up"), Refusal);
  for (int move = 0; move < 16; ++move) lesson.send(Kind::move, move % 2 == 0 ? "ab" : "ba");
  EXPECT_THAT(lesson.conductor.screen().buttons.at(0).question, HasSubstr("Give up on this one?"));
  lesson.send(Kind::button, "give-up");
  EXPECT_EQ(lesson.conductor.screen().result, PlayResult::unsolved);
  EXPECT_TRUE(lesson.conductor.screen().scene->targets.empty());
}

TEST(Sitting, StartsAlternate) {
  std::vector<int> players;
  for (const PlayStart& start : playing("game = 'century'\nplays = 4").finish())
    players.push_back(start.sides[0].player);
  EXPECT_THAT(players, ElementsAre(1, 2, 1, 2));
}

// Adding 1 to 4, the first player wins unless the target is a multiple of five.
TEST(Sitting, VariedStartsAreLoggedAndCanBeMadeWinnable) {
  std::set<int> targets;
  int plays = 0;
  for (const PlayStart& start : playing("game = 'century'\nplays = 20\nwinnable = true\n"
                                        "options = { max = 4, target = { from = 11, to = 30 } }")
                                    .finish()) {
    const int target = std::stoi(start.options.substr(7));
    targets.insert(target);
    EXPECT_EQ(start.sides[0].player, plays++ % 2 + 1);
    EXPECT_EQ(start.sides[0].player, target % 5 == 0 ? 2 : 1) << target;
  }
  EXPECT_GT(targets.size(), 5U);
  EXPECT_GE(*targets.begin(), 11);
  EXPECT_LE(*targets.rbegin(), 30);
  for (const PlayStart& start :
       playing("game = 'century'\nplays = 2\nwinnable = true\noptions = { target = 22 }")
           .finish()) {
    EXPECT_EQ(start.sides[0].player, 2);
  }
}

TEST(Sitting, ListedProbesTakeOneMoveEachAndLogTheirPositions) {
  Lesson lesson{
      protocol_with_step("kind = 'probe'\ngame = 'century'\n"
                         "position = [{ moves = '10 3 4' }, { options = { max = 5 } }]")};
  const auto starts = lesson.finish();
  std::vector<std::string> moves;
  for (const Event& event : lesson.conductor.log()) {
    if (event.play != 0 && !event.value.empty())
      moves.push_back(std::string(event_kind_name(event.kind)) + " " + event.value);
  }
  EXPECT_THAT(moves, ElementsAre("setup 10", "setup 3", "setup 4", "move 10", "move 5"));
  EXPECT_EQ(starts.at(0).sides[0].player, 2);
  EXPECT_THAT(starts.at(1).options, HasSubstr("max=5"));
}

TEST(Sitting, ALogThatDoesNotFitTheProtocolIsRefused) {
  const Lesson lesson = playing("game = 'century'");
  std::vector<Event> log = lesson.conductor.log();
  log.push_back({.kind = EventKind::answer, .step = "only"});
  EXPECT_THAT(error_from([&] { Conductor(lesson.protocol.visits[0], log, {}); }),
              HasSubstr("damaged"));
}

}  // namespace
}  // namespace ludus::testing
