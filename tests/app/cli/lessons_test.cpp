// The lesson of each game, and what `pilot` and `check` say of steps that adapt.

#include <nlohmann/json.hpp>

#include "engine/games/catalogue.h"
#include "protocols/steps/play/play_step.h"
#include "storage/study/protocol_source.h"
#include "tests/app/workspace.h"
#include "tests/support/errors.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class GameLessons : public Workspace {
 protected:
  std::string protocol_file(const std::string& text) const {
    return folder.write("p.toml", "format = 1\ntitle = 'T'\n" + text);
  }
  static std::string visit(const std::string& id) { return "[[visit]]\nid = '" + id + "'\n"; }
  static std::string step_refusal(const std::string& lines) {
    return error_from([&] { protocol_with_step("kind = 'play'\n" + lines); });
  }
};

TEST_F(GameLessons, EveryGameHasOneWithAMethodAChangedGameAndAnExtension) {
  const std::string listed = ludus({"protocols"});
  for (const GameEntry& entry : catalogue()) {
    const std::string& id = entry.info.id;
    SCOPED_TRACE(id);
    EXPECT_THAT(listed,
                ContainsRegex("lesson-" + id + " [^\n]*Ages [0-9]+ to [0-9]+, about [0-9]+ min"));
    const Protocol protocol = ProtocolSource::load("lesson-" + id).parse();
    const GameChoice& changed = *protocol.find_step(id + "-changed")->game();
    const GameChoice& explained =
        *protocol.find_step(protocol.find_step(id + "-method")->questions()->about)->game();
    EXPECT_EQ(changed.id, id);
    EXPECT_FALSE(changed.is_same_form(explained));
    EXPECT_TRUE(protocol.find_step(id + "-extension")->questions()->items.at(0).optional);
  }
}

// A short form of `scripts/validate lessons`.
TEST_F(GameLessons, FindMostPupilsLevelsWithinTenMinutes) {
  for (const std::string game : {"enades", "nim", "noughts-and-crosses", "subgame", "sorting"}) {
    const auto found =
        nlohmann::json::parse(ludus({"pilot", "lesson-" + game, "--json", "--pupils", "20"}));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0]["visit"], "lesson");
    EXPECT_EQ(found[0]["game"], game);
    EXPECT_GE(found[0]["level_right"], 0.8) << game;
    EXPECT_LE(found[0]["level_wrong"], 0.03) << game;
    EXPECT_EQ(found[0]["exact"], 1.0) << game;
    EXPECT_LE(found[0]["minutes"], 10) << game;
  }
}

TEST_F(GameLessons, PilotGivesAnObjectForEachGameOfEachVisit) {
  const std::string nim = "game = 'nim'\nplays = 2";
  const std::string file =
      protocol_file(visit("one") + visit_step("a", "play", nim) +
                    visit_step("b", "play", "game = 'hex'\noptions = { size = 7 }") +
                    visit_step("c", "play", nim) + visit("two") +
                    visit_step("d", "probe", "game = 'enades'\nprobes = 5\nshow_rules = false"));
  const auto found = nlohmann::json::parse(ludus({"pilot", file, "--json", "--pupils", "1"}));
  std::vector<std::string> names;
  for (const auto& one : found)
    names.push_back(one["visit"].get<std::string>() + " " + one["game"].get<std::string>());
  EXPECT_THAT(names, ::testing::ElementsAre("one nim", "one hex", "two enades"));
  EXPECT_EQ(found[0]["exact"], 1.0);
  EXPECT_LT(found[1]["exact"], 0.7);
  // Five probes are too few for a level, and take 8 s and a pause of 1.5 s each, spread widely.
  EXPECT_EQ(found[2]["level_right"], 0.0);
  EXPECT_NEAR(found[2]["minutes"], 5 * 9.5 / 60, 0.4);
}

TEST_F(GameLessons, PilotPrintsLevelsAndPrintsIdenticalStepsOnce) {
  const std::string plays = "game = 'enades'\nplays = 3";
  const std::string text =
      ludus({"pilot", "--pupils", "2",
             protocol_file(visit("one") + visit_step("before", "play", plays) + visit("two") +
                           visit_step("after", "play", plays))});
  EXPECT_THAT(text, AllOf(HasSubstr("Step after (enades): the same as step before."),
                          ContainsRegex("4 The full strategy +[0-9]+%")));
  EXPECT_EQ(text.find("ranked first"), text.rfind("ranked first"));
}

TEST_F(GameLessons, CheckWarnsOfAStepThatAdaptsOnlyInATrial) {
  const std::string steps =
      visit("one") + visit_step("a", "play", "game = 'century'\nopponent = 'coach'");
  const auto all_said = [](const Ran& ran) { return ran.out + ran.messages; };
  EXPECT_THAT(all_said(attempt({"check", protocol_file(steps)})), Not(HasSubstr("adapts")));
  EXPECT_THAT(
      all_said(attempt({"check", protocol_file("[design]\nconditions = ['x', 'y']\n" + steps)})),
      AllOf(HasSubstr("Step a adapts to each pupil"), HasSubstr("accuracy")));
}

TEST_F(GameLessons, KeysThatCannotWorkAreRefused) {
  EXPECT_THAT(step_refusal("game = 'pig'\nendings = true"), HasSubstr("no luck and no secret"));
  EXPECT_THAT(step_refusal("game = 'nim'\nendings = true\nstarts = 'computer'"),
              HasSubstr("Remove 'starts'"));
  EXPECT_THAT(step_refusal("game = 'nim'\nuntil_clear = true"), HasSubstr("as a limit"));
  EXPECT_THAT(step_refusal("game = 'nim'\nopponent = 'couch'"), HasSubstr("'coach'"));
  EXPECT_THAT(step_refusal("game = 'nim'\nopponent = 'coach'\nopponent_rate = 0.5"),
              HasSubstr("only the fallible"));
}

TEST_F(GameLessons, TheExportTellsSetMovesFromThePupilsAndPoolsTheLadder) {
  ludus({"new", study, "--protocol", "lesson-century", "--seed", "1"});
  ludus({"simulate", study, "--pupils", "1", "--strategy", "last-2", "--slip", "0"});
  std::map<std::string, int> set_moves;
  for (const auto& move : exported("moves")) {
    if (move.at("made_by") != "setup") continue;
    ++set_moves[move.at("play")];
    EXPECT_EQ(move.at("pupil") + move.at("grade"), "");
  }
  for (const auto& play : exported("plays")) {
    EXPECT_EQ(play.at("set_moves"), std::to_string(set_moves[play.at("play")]));
    EXPECT_EQ(play.at("set_moves") == "0", play.at("step") == "century");
    EXPECT_EQ(play.at("opponent"), "coach");
  }
  const Rows found = exported("classifications");
  EXPECT_GT(std::stoi(found.at(1).at("informative_moves")),
            std::stoi(found.at(0).at("informative_moves")));
  EXPECT_EQ(found.at(1).at("level"), "3");
  EXPECT_EQ(found.at(2).at("level"), "3");
  ludus({"verify", study});
}

}  // namespace
}  // namespace ludus::testing
