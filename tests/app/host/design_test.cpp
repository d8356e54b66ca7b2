// Who gets which condition, visit, order and version of the protocol.

#include <set>

#include "app/host/preview_host.h"
#include "app/staff/study_service.h"
#include "app/staff/trial/trial_actions.h"
#include "engine/core/text.h"
#include "tests/app/host/trial.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

TEST_F(Trial, LatecomersContinueTheBlocksAndSimulatedPupilsUseNoPlace) {
  begin(two_arms + "stratify = ['class']", text_step, 5);
  ludus({"allocate", study});
  const auto before = conditions();
  ludus({"simulate", study, "--pupils", "3"});
  open_preview_host(study, "b", "")->sign_in("");
  enrol(class_of(8, "7B"));
  enrol(class_of(4, "7C", "Day"));
  EXPECT_THAT(ludus({"allocate", study}), HasSubstr("a: 6 pupils\nb: 6 pupils"));
  EXPECT_THAT(conditions(), ::testing::IsSupersetOf(before));
  int class_c_in_a = 0;
  for (const Cells& row : exported("pupils"))
    class_c_in_a += row.at("class") == "7C" && row.at("condition") == "a" ? 1 : 0;
  EXPECT_EQ(class_c_in_a, 2);
}

TEST_F(Trial, AClassKeepsOneConditionAndAPupilWhoMovesIsAnalysedAsAssigned) {
  begin(two_arms + "assign = 'class'", text_step);
  enrol(class_of(2, "7C", "Day"));
  EXPECT_THAT(ludus({"allocate", study}), HasSubstr("Warning: a condition has 1 class."));
  EXPECT_THAT(attempt({"check", study}).messages,
              AllOf(Not(HasSubstr("one class to a condition")), HasSubstr("has 1 class")));
  const std::string assigned = conditions().at(id(0));
  ludus({"move", study, "anna lee", "--class", "7c"});
  enrol("name,class\nNew Comer,7B\n");
  ludus({"allocate", study});
  for (const Cells& row : exported("pupils"))
    EXPECT_EQ(row.at("condition") == assigned, row.at("unit") == "7B");
  EXPECT_EQ(row_of("pupils", 0).at("class"), "7C");
  EXPECT_EQ(row_of("pupils", 0).at("unit"), "7B");
  EXPECT_THAT(column(exported("actions"), "action"),
              ElementsAre("enrol", "enrol", "allocate", "move", "enrol", "allocate"));
}

TEST_F(Trial, PairsShareAConditionAndOnlyPupilsOfOneConditionCanSitTogether) {
  begin(two_arms + "assign = 'pair'", "group = 2\n" + text_step, 5);
  ludus({"allocate", study});
  std::map<std::string, std::string> by_unit;
  for (const Cells& row : exported("pupils")) by_unit[row.at("unit")] += row.at("condition");
  std::vector<std::string> units;
  for (const auto& [unit, members] : by_unit) units.push_back(members);
  EXPECT_THAT(units, ::testing::AnyOf(UnorderedElementsAre("aa", "bbb"),
                                      UnorderedElementsAre("aaa", "bb")));
  const auto all = conditions();
  int stranger = 1;
  while (all.at(id(stranger)) == all.at(id(0))) ++stranger;
  sign_in(0);
  EXPECT_THAT(error_from([&] { add_partner(stranger); }), HasSubstr("cannot work together"));
  EXPECT_THAT(error_from([&] { add_partner(0); }), HasSubstr("already signed in"));
}

TEST_F(Trial, APairThatIsCalledAfterItsPupilsStaysAPairAndBringsNoNameIntoTheStudy) {
  ludus({"new", study, "--protocol",
         protocol("covariates = ['pair']\n" + two_arms + "assign = 'pair'", text_step)});
  const std::string header = "name,class,pair\n";
  enrol(header + "Zebedee Quill,7B,Zebedee's team\nAl Fox,7B,Red\nBo Day,7B,Red\n");
  ludus({"allocate", study});
  ludus({"withdraw", study, "Al Fox", "--erase"});
  enrol(header + "Cy Ray,7B,zebedee's team\n");
  ludus({"allocate", study});
  EXPECT_THAT(lower_ascii(contents_of(study)), ::testing::Not(HasSubstr("zebedee")));
  std::map<std::string, int> sizes;
  for (const Cells& row : exported("pupils")) ++sizes[row.at("unit")];
  EXPECT_EQ(sizes.size(), 2U);
  EXPECT_EQ(sizes["7B, pair red"], 2);
}

TEST_F(Trial, APairOfOneOrOfManyIsWarnedOfWhileTheListCanStillBeMended) {
  ludus({"new", study, "--protocol",
         protocol("covariates = ['pair']\n" + two_arms + "assign = 'pair'", text_step)});
  const auto said_of = [&](const std::string& rows) {
    const std::string list = folder.write("l.csv", "name,class,pair\n" + rows);
    const Ran ran = attempt({"enrol", study, list, "--dry-run"});
    EXPECT_EQ(ran.status, 0);
    return ran.messages;
  };
  EXPECT_THAT(said_of("Al Fox,7B,1\nBo Day,7B,11\nCy Ray,7B,2\nDi Ash,7B,2\n"),
              HasSubstr("no classmate shares the pair on lines 2 and 3."));
  EXPECT_THAT(said_of("Al Fox,7B,1\nBo Day,7C,1\n"), HasSubstr("no classmate shares"));
  const std::string four = "Al Fox,7B,x\nBo Day,7B,x\nCy Ray,7B,x\nDi Ash,7B,x\n";
  EXPECT_THAT(said_of(four), Not(HasSubstr("Warning")));
  EXPECT_THAT(said_of(four + "Ed Elm,7B,x\n"), HasSubstr("more than four classmates"));
  enrol("name,class,pair\nAl Fox,7B,Red\n");
  EXPECT_THAT(said_of("Bo Day,7B,red\nCy Ray,7B,\n"), Not(HasSubstr("Warning")));
}

TEST_F(Trial, TheCalendarTakesEveryClassWhereThereIsNoSchool) {
  begin("", text_step);
  staff::StudyService service(study);
  const staff::SetDays action{"one", {}, {.first_day = "2031-03-03", .zone = "UTC"}};
  EXPECT_EQ(service.run({staff::Role::researcher}, action).first_day, "2031-03-03");
}

TEST_F(Trial, ConditionsCanComeFromTheListAndChangeWhatRuns) {
  ludus({"new", study, "--protocol",
         protocol(two_arms + "from_list = true",
                  visit_step("extra", "text", "text = 'More'\nonly = ['b']") +
                      visit_step("both", "text", "text = 'Plain'\nwhen.b = { text = 'Fancy' }"))});
  EXPECT_THAT(
      refusal({"enrol", study, folder.write("l.csv", "name,class,condition\nAl Ash,7B,c\n")}),
      HasSubstr("line 2"));
  cards = enrol("name,class,condition\nAl Ash,7B,A\nBo Day,7B,b\n");
  sign_in(0);
  EXPECT_EQ(host->lesson_title(), "Ludus");
  EXPECT_THAT(screen.paragraphs, ElementsAre("Plain"));
  sign_in(1);
  EXPECT_THAT(screen.paragraphs, ElementsAre("More"));
  press("next");
  EXPECT_THAT(screen.paragraphs, ElementsAre("Fancy"));
}

TEST_F(Trial, VisitsOpenClassByClassAndAnAbsentPupilCatchesUpOrSkips) {
  begin("", text_step + "[[visit]]\nid = 'two'\n" + visit_step("later", "text", "text = 'Later'"),
        3);
  cards.push_back(enrol(class_of(1, "7C", "Day")).back());
  const auto shown_to = [&](int pupil) {
    std::string text = error_from([&] { sign_in(pupil); });
    host.reset();
    return text == "(no error)" ? screen.paragraphs.front() : text;
  };
  ludus({"close", study, "one"});
  ludus({"open", study, "two", "--class", "7b"});
  ludus({"open", study, "one", "--pupil", id(1)});
  ludus({"close", study, "two", "--pupil", id(2)});
  EXPECT_EQ(shown_to(0), "Later");
  EXPECT_EQ(shown_to(1), "Hello");
  EXPECT_THAT(shown_to(2), HasSubstr("not open"));
  EXPECT_THAT(shown_to(3), HasSubstr("not open"));
  EXPECT_THAT(refusal({"open", study, "too"}), HasSubstr("Did you mean 'two'?"));
}

TEST_F(Trial, AnAmendmentReachesOnlyNewSittingsAndCannotChangeTheDesign) {
  begin(two_arms, text_step);
  sign_in(0);
  host.reset();
  EXPECT_THAT(refusal({"amend", study, protocol("", text_step)}),
              HasSubstr("already have their conditions"));
  ludus({"amend", study, protocol(two_arms, visit_step("hello", "text", "text = 'Good day'"))});
  EXPECT_THAT(ludus({"amend", study, folder / "p.toml"}), HasSubstr("nothing changed"));
  sign_in(0);
  EXPECT_THAT(screen.paragraphs, ElementsAre("Hello"));
  sign_in(1);
  EXPECT_THAT(screen.paragraphs, ElementsAre("Good day"));
  EXPECT_EQ(row_of("sittings", 0).at("protocol_version"), "1");
  EXPECT_EQ(row_of("sittings", 1).at("protocol_version"), "2");
}

TEST_F(Trial, ASittingDoneWithTheWrongCardCanBeGivenBack) {
  begin("", reflect_step);
  for (const int pupil : {0, 1}) {
    sign_in(pupil);
    answer("card " + std::to_string(pupil));
  }
  ludus({"reassign", study, "one", "--from", id(0), "--to", id(1), "--swap"});
  EXPECT_EQ(row_of("responses", 0).at("text"), "card 1");
  ludus({"reassign", study, "one", "--from", id(0), "--to", id(1)});
  EXPECT_THAT(column(exported("sittings"), "counted"), UnorderedElementsAre("true", "false"));
  EXPECT_EQ(row_of("pupils", 0).at("status"), "enrolled");
  EXPECT_EQ(exported("actions").back().at("action"), "reassign");
}

TEST_F(Trial, FormsSwapAndStepsAreCounterbalanced) {
  const std::string items =
      "item = [{ id = 'x', form = 'a', prompt = 'X', kind = 'number', answer = 1 },\n"
      "{ id = 'y', form = 'b', prompt = 'Y', kind = 'number', answer = 2 }]";
  begin("[design]\nswap_forms = true",
        "counterbalance = ['hello', 'why']\n" + visit_step("pre", "test", "form = 'a'\n" + items) +
            text_step + reflect_step + visit_step("post", "test", "form = 'b'\nitems_from = 'pre'"),
        4);
  std::multiset<std::string> seen;
  for (int pupil = 0; pupil < 4; ++pupil) {
    std::string order;
    for (sign_in(pupil); !is_finished(); screen.question ? answer("1") : press("next")) {
      order += screen.question ? screen.question->prompt[0] : 'H';
    }
    seen.insert(order);
  }
  EXPECT_THAT(seen, ElementsAre("XHWY", "XWHY", "YHWX", "YWHX"));
}

}  // namespace
}  // namespace ludus::testing
