// Every staff route of a hosted study, called by everyone who should and should not get in.

#include <set>

#include "app/console/listener.h"
#include "storage/study/written_answers.h"
#include "tests/app/console/hosted.h"

namespace ludus::testing {
namespace {

using ::testing::AnyOf;
using ::testing::HasSubstr;
using ::testing::Not;

enum class For {
  nobody,           // it takes a path on the server
  researcher,       // as is each of those below
  sighted_analyst,  // an analyst who is not blind
  analyst,
  own_teacher,  // the teacher of the class or pupil that the call names
  any_teacher,  // it names none, and gives each teacher only their own
  all_staff,
};

struct RouteRow {
  std::string_view name;
  For who;
  // About class 7A at Hill. AL and BO stand for those pupils' ids, and WORDS for an answer of Al's.
  std::string_view body = "{}";
};

constexpr std::string_view of_class = R"({"group": "7A, Hill", "visit": "one"})";
constexpr std::string_view of_pupil = R"({"pupil": "AL"})";
constexpr std::string_view of_both = R"({"group": "7A, Hill", "visit": "one", "pupil": "AL"})";

// A route may have several rows, one for each way of naming what it touches.
constexpr RouteRow route_rows[] = {
    {"state", For::all_staff},
    {"words", For::all_staff},

    {"classes", For::any_teacher},
    {"class-games", For::any_teacher},
    {"notes", For::any_teacher, R"({"game": "century"})"},
    {"projector", For::any_teacher},
    {"read-list", For::any_teacher, R"({"pasted": "Ed Lim"})"},
    {"return-pack", For::any_teacher},
    {"run-replay", For::any_teacher},
    {"run-vote", For::any_teacher},

    {"add-class", For::own_teacher, R"({"name": "7A, Hill"})"},
    {"admit", For::own_teacher, of_class},
    {"bring", For::own_teacher, of_class},
    {"cards", For::own_teacher, of_class},
    {"comment", For::own_teacher, of_pupil},
    {"count-writing", For::own_teacher, of_class},
    {"discussion", For::own_teacher, of_class},
    // The list is "name\nEd Lim\n".
    {"enrol", For::own_teacher,
     R"({"list": {"bytes": "bmFtZQpFZCBMaW0K"}, "options": {"class_name": "7A", "school": "Hill"}})"},
    {"enrol", For::own_teacher,
     R"({"list": {"bytes": "bmFtZQpFZCBMaW0K"}, "options": {"class_name": "7A, Hill"}})"},
    {"fetch-pack", For::own_teacher, of_class},
    {"follow-up", For::own_teacher, R"({"pupils": ["AL"]})"},
    {"follow-ups", For::own_teacher, of_both},
    {"grid", For::own_teacher, of_class},
    {"hold", For::own_teacher, of_class},
    {"joining", For::own_teacher, of_class},
    {"mark-answers", For::own_teacher, R"({"ids": ["WORDS"]})"},
    {"markbook", For::own_teacher, of_class},
    {"move", For::own_teacher, R"({"pupil": "BO", "to": {"name": "7A, Hill"}})"},
    {"move-on", For::own_teacher, of_pupil},
    {"number-cards", For::own_teacher, R"({"group": {"name": "7A, Hill"}, "count": 1})"},
    {"number-cards", For::own_teacher,
     R"({"group": {"name": "7A", "school": "Hill"}, "count": 1})"},
    {"open", For::own_teacher, R"({"visit": "two", "whom": {"group": {"name": "7A, Hill"}}})"},
    {"open", For::own_teacher, R"({"visit": "two", "whom": {"pupil": "AL"}})"},
    {"pace", For::own_teacher, of_class},
    {"pair", For::own_teacher, of_pupil},
    {"pairing", For::own_teacher, of_class},
    {"parent-sheets", For::own_teacher, of_class},
    {"partners", For::own_teacher, of_class},
    {"pause", For::own_teacher, of_class},
    {"permissions", For::own_teacher, R"({"by_pupil": {"AL": true}})"},
    {"project-answers", For::own_teacher, of_class},
    {"project-game", For::own_teacher, of_class},
    {"project-position", For::own_teacher, of_class},
    {"project-question", For::own_teacher, of_class},
    {"project-replay", For::own_teacher, of_both},
    {"project-sign", For::own_teacher, of_class},
    {"pupil", For::own_teacher, of_both},
    {"reassign", For::own_teacher, R"({"visit": "one", "from": "AL", "to": "BO"})"},
    {"reissue", For::own_teacher, of_pupil},
    {"replay", For::own_teacher, of_both},
    {"results", For::own_teacher, of_class},
    {"screen", For::own_teacher, of_pupil},
    {"set-joining", For::own_teacher, of_class},
    {"sign", For::own_teacher, of_class},
    {"signs", For::own_teacher, of_class},
    {"start", For::own_teacher, of_class},
    {"swap-cards", For::own_teacher, R"({"visit": "one", "one": "AL", "other": "BO"})"},
    {"take-back", For::own_teacher, R"({"pupils": ["AL"]})"},
    {"tie-alias", For::own_teacher, of_pupil},
    {"turn-away", For::own_teacher, of_class},
    {"what-next", For::own_teacher, of_class},
    {"writing", For::own_teacher, of_class},
    {"close", For::own_teacher, R"({"visit": "two", "whom": {"group": {"name": "7A, Hill"}}})"},
    {"end", For::own_teacher, of_class},
    {"withdraw", For::own_teacher, of_pupil},

    // No teacher may mean everyone, every 7A, a whole school, or a pupil by name.
    {"cards", For::researcher},
    {"pause", For::researcher},
    {"pause", For::researcher, R"({"group": "7A"})"},
    {"open", For::researcher, R"({"visit": "two"})"},
    {"close", For::researcher, R"({"visit": "two", "whom": {"group": {"school": "Hill"}}})"},
    {"reissue", For::researcher, R"({"pupil": "Al Fox"})"},
    {"withdraw", For::researcher, R"({"pupil": "BO", "erases": true})"},

    {"fetch-blind-scores", For::analyst},
    {"plan", For::analyst},
    {"effects", For::sighted_analyst},
    {"fetch-export", For::sighted_analyst},
    {"progress", For::sighted_analyst},

    {"add-lesson", For::researcher},
    {"allocate", For::researcher},
    {"amend", For::researcher},
    {"check-protocol", For::researcher},
    {"choose-sitting", For::researcher, of_pupil},
    {"enter-score", For::researcher, of_pupil},
    {"exclude", For::researcher, of_pupil},
    {"fetch", For::researcher, R"({"what": "study"})"},
    {"freeze-plan", For::researcher},
    {"import", For::researcher},
    {"invite", For::researcher, R"({"person": "new", "remit": {"role": "researcher"}})"},
    {"keep-strategies", For::researcher},
    {"mask", For::researcher},
    {"pilot", For::researcher},
    {"preview-arm", For::researcher},
    {"protocol", For::researcher},
    {"record", For::researcher},
    {"rescore", For::researcher},
    {"revoke", For::researcher, R"({"person": "new"})"},
    {"save-protocol", For::researcher},
    {"set-days", For::researcher},
    {"simulate", For::researcher},
    {"staff", For::researcher},

    {"backup", For::nobody},
    {"export", For::nobody},
    {"merge", For::nobody},
    {"pack", For::nobody},
    {"report", For::nobody},
};

class HostedRights : public Hosted {
 protected:
  HostedRights() {
    begin();
    al.emplace(port()).sign_in(cards["Al"]["code"]);
    al->submit("answer", "I count back");
    words_id = written_answers_of(Study(study, Access::read), id("Al")).at(0).id;
  }

  Json body_of(const RouteRow& row) const {
    std::string text(row.body);
    for (const auto& [mark, value] :
         {std::pair("\"AL\"", id("Al")), {"\"BO\"", id("Bo")}, {"\"WORDS\"", words_id}}) {
      if (const std::size_t at = text.find(mark); at != std::string::npos)
        text.replace(at + 1, std::string_view(mark).size() - 2, value);
    }
    return Json::parse(text);
  }

  // An action that is let in may still fail, for what its row leaves out.
  void expect_let_in_only(const std::string& token, const std::set<For>& kinds,
                          bool may_know_hill) {
    for (const RouteRow& row : route_rows) {
      const HttpReply reply = ask(token, std::string(row.name), body_of(row));
      SCOPED_TRACE(fmt::format("{} {}: {}", row.name, row.body, reply.body.substr(0, 200)));
      if (kinds.contains(row.who)) {
        EXPECT_THAT(reply.status, AnyOf(200, 422));
      } else {
        EXPECT_EQ(reply.status, 403);
      }
      if (may_know_hill) continue;
      for (const std::string& secret :
           {std::string("Al Fox"), std::string("count back"), cards["Al"]["code"]})
        EXPECT_THAT(reply.body, Not(HasSubstr(secret)));
    }
  }

  std::string hills_rows() {
    return ludus({"pupils", study, "--names"}) + ludus({"progress", study}) +
           ludus({"verify", study});
  }

  std::optional<Client> al;
  std::string words_id;
};

TEST_F(HostedRights, EveryRouteHasARow) {
  std::set<std::string_view> listed;
  for (const RouteRow& row : route_rows) listed.insert(row.name);
  const std::vector<std::string_view> offered = console::HostedStudy::action_names();
  EXPECT_THAT(offered, ::testing::UnorderedElementsAreArray(listed));
  const std::string researcher = join({"rae", "--role", "researcher"});
  for (const std::string_view name : console::Listener::action_names()) {
    if (listed.contains(name)) continue;
    EXPECT_EQ(ask(researcher, std::string(name)).status, 404) << name;
  }
}

TEST_F(HostedRights, NobodyAPupilAndARevokedTeacherAreNotSignedIn) {
  const std::string revoked = join({"tom", "--school", "Hill"});
  ASSERT_EQ(ask(revoked, "classes").status, 200);
  ludus({"staff", study, "--revoke", "TOM"});
  const std::string unused_link = invite({"una", "--school", "Hill"});
  for (const std::string& token : {std::string(), al->token, revoked, unused_link}) {
    for (const RouteRow& row : route_rows)
      EXPECT_EQ(ask(token, std::string(row.name), body_of(row)).status, 401) << row.name;
    for (const char* line :
         {"GET /staff/v1/classes", "GET /staff/v1/jobs/1", "DELETE /staff/v1/jobs/1"})
      EXPECT_EQ(send(line, token).status, 401) << line;
  }
  EXPECT_EQ(door("sign-in", {{"name", "tom"}, {"password", password}}).status, 401);
}

TEST_F(HostedRights, AnotherSchoolsTeacherLearnsAndChangesNothing) {
  const std::string before = hills_rows();
  const std::string teacher = join({"val", "--school", "Vale"});
  expect_let_in_only(teacher, {For::all_staff, For::any_teacher}, false);
  EXPECT_EQ(hills_rows(), before);
  const std::string state = ask(teacher, "state").body;
  EXPECT_THAT(state, HasSubstr("Cy Ray"));
  EXPECT_THAT(state, Not(AnyOf(HasSubstr("Hill"), HasSubstr(folder.path().string()))));
}

TEST_F(HostedRights, NorDoesTheTeacherOfAnotherClassInTheSchool) {
  const std::string before = hills_rows();
  expect_let_in_only(join({"ida", "--class", "8B"}), {For::all_staff, For::any_teacher}, false);
  EXPECT_EQ(hills_rows(), before);
}

TEST_F(HostedRights, AnAnalystHasNoClassAndWhileBlindNoConditions) {
  expect_let_in_only(join({"ann", "--role", "analyst"}),
                     {For::all_staff, For::analyst, For::sighted_analyst}, false);
  expect_let_in_only(join({"ben", "--role", "analyst", "--blind"}), {For::all_staff, For::analyst},
                     false);
}

TEST_F(HostedRights, TheClasssOwnTeacherGetsIn) {
  expect_let_in_only(join({"tom", "--school", "hill"}),
                     {For::all_staff, For::any_teacher, For::own_teacher}, true);
}

TEST_F(HostedRights, TheResearcherHasAllButTheServersDisk) {
  expect_let_in_only(join({"rae", "--role", "researcher"}),
                     {For::all_staff, For::any_teacher, For::own_teacher, For::analyst,
                      For::sighted_analyst, For::researcher},
                     true);
}

TEST_F(HostedRights, OwningOnePartOfACallIsNotEnough) {
  const std::string teacher = join({"val", "--school", "Vale"});
  const std::string own = id("Cy");
  const std::string other = id("Al");
  const std::pair<const char*, Json> calls[] = {
      {"admit", {{"group", "7A, Vale"}, {"as_pupil", other}}},
      {"follow-up", {{"pupils", {own, other}}}},
      {"move", {{"pupil", own}, {"to", {{"name", "7A, Hill"}}}}},
      {"move", {{"pupil", other}, {"to", {{"name", "7A, Vale"}}}}},
      {"pair", {{"pupil", own}, {"partner", other}}},
      {"permissions", {{"by_pupil", {{own, true}, {other, false}}}}},
      {"project-replay", {{"group", "7A, Vale"}, {"pupil", other}}},
      {"pupil", {{"group", "7A, Vale"}, {"pupil", other}}},
      {"reassign", {{"visit", "one"}, {"from", other}, {"to", own}}},
      {"swap-cards", {{"visit", "one"}, {"one", own}, {"other", other}}},
      {"tie-alias", {{"pupil", own}, {"same_as", other}}}};
  for (const auto& [name, action] : calls)
    EXPECT_EQ(ask(teacher, name, action).status, 403) << name;
  // Whether a pupil exists is not told either.
  EXPECT_EQ(ask(teacher, "screen", {{"pupil", other}}).body,
            ask(teacher, "screen", {{"pupil", "p0"}}).body);
}

TEST_F(HostedRights, EachTeacherHasAProjectorAndJobsOfTheirOwn) {
  const std::string hill = join({"tom", "--school", "Hill"});
  const std::string vale = join({"val", "--school", "Vale"});
  result(hill, "project-game", {{"group", "7A, Hill"}, {"game", "century"}});
  result(vale, "project-sign", {{"group", "7A, Vale"}});
  result(vale, "run-vote", {{"order", "end"}});
  EXPECT_EQ(result(vale, "projector").at("vote"), nullptr);
  EXPECT_NE(result(hill, "projector").at("vote"), nullptr);

  // With the study held, the job cannot end.
  std::string job;
  service->study().use([&](Study&) {
    job = send("POST /staff/v1/joining", hill, R"({"group": "7A, Hill"})").json().at("job");
  });
  EXPECT_EQ(send("GET /staff/v1/jobs/" + job, vale).status, 404);
  EXPECT_THAT(send("GET /staff/v1/jobs/" + job, hill).status, AnyOf(200, 202));
}

TEST_F(Hosted, ATeacherSeesNoResultsWhereTheProtocolSaysProgress) {
  begin("teacher_sees = 'progress'");
  const std::string teacher = join({"tom", "--school", "Hill"});
  const Json asked = {{"group", "7A, Hill"}, {"pupil", id("Al")}, {"game", "century"}};
  for (const char* name : {"results", "signs", "pupil", "screen", "markbook", "notes"})
    EXPECT_THAT(ask(teacher, name, asked).body, HasSubstr("progress only")) << name;
  EXPECT_EQ(ask(teacher, "grid", asked).status, 200);
}

}  // namespace
}  // namespace ludus::testing
