#include "app/staff/server_note.h"
#include "app/staff/study_actions.h"
#include "app/staff/view_actions.h"
#include "tests/app/staff/served_lesson.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class StaffRoutes : public ServedLesson {
 protected:
  staff::ServerNote note() const { return staff::read_server_note(study).value(); }

  HttpReply ask(const std::string& name, const std::string& body) const {
    Connection connection(note().port);
    HttpReply reply = connection.post("/staff/v1/" + name, body, note().secret);
    while (reply.status == 202)
      reply = connection.get("/staff/v1/jobs/" + reply.json().at("job").get<std::string>(),
                             note().secret);
    return reply;
  }
};

TEST_F(StaffRoutes, NeedTheSecretWhichOnlyTheOwnerCanRead) {
  begin();
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(study + "-server").permissions(),
            perms::owner_read | perms::owner_write);
  Connection staff_port(note().port);
  for (const std::string& token : {std::string(), sign_in("Al Fox").token, note().secret + "0"}) {
    EXPECT_EQ(staff_port.get("/staff/v1/classes", token).status, 401);
    EXPECT_EQ(staff_port.post("/staff/v1/reissue", R"({"pupil": "Al Fox"})", token).status, 401);
  }
  EXPECT_EQ(Connection(note().port).post("/staff/v1/enrol", std::string(200'000, ' ')).status, 413);
  EXPECT_THAT(staff_port.get("/staff/v1/classes", note().secret).status,
              ::testing::AnyOf(200, 202));
  EXPECT_EQ(Connection(port()).get("/staff/v1/classes", note().secret).status, 404);
  staff_server.reset();
  EXPECT_FALSE(std::filesystem::exists(study + "-server"));
}

TEST_F(StaffRoutes, RefuseWhatTheyCannotRead) {
  begin();
  EXPECT_EQ(ask("no-such-action", "{}").status, 404);
  for (const char* body : {"{", "[]", R"({"visit": 7})"}) EXPECT_EQ(ask("open", body).status, 400);
  EXPECT_THAT(ask("import", R"({"kind": "score"})").body, HasSubstr("not one of the choices"));
  EXPECT_THAT(ask("enrol", R"({"list": {"bytes": "?"}})").body, HasSubstr("base64"));
  EXPECT_EQ(Connection(note().port).get("/staff/v1/allocate", note().secret).status, 404);
}

TEST_F(StaffRoutes, TakeAFileFarLargerThanAPupilMaySend) {
  begin();
  std::string list = "name,class,remark\n";
  for (int pupil = 0; pupil < 30; ++pupil)
    list += fmt::format("Pupil {},8A,{}\n", pupil, std::string(20'000, 'x'));
  EXPECT_THAT(ludus({"enrol", study, folder.write("big.csv", list)}), HasSubstr("Enrolled 30"));
}

TEST_F(StaffRoutes, ShowClassesAndResultsButNoConditions) {
  begin("[design]\nconditions = ['treated', 'untreated']");
  Client& al = sign_in("Al Fox");
  al.submit("answer", "I count back");
  for (int input = 0; input < 6; ++input) al.go_on();
  const Json classes = ask("classes", "{}").json().at("result").at("classes");
  EXPECT_EQ(classes.at(0).at("label"), "7A, Hill");
  EXPECT_EQ(classes.at(0).at("pupils").at(0).at("presence").at("visit"), "one");
  EXPECT_EQ(classes.at(0).at("pupils").at(1).at("presence"), nullptr);
  const Json results = ask("results", R"({"group": "7A, Hill"})").json().at("result");
  EXPECT_EQ(results.at("steps").at(0).at("rows").at(0).at("pupil").at("name"), "Al Fox");
  EXPECT_THAT(classes.dump() + results.dump(), Not(HasSubstr("treated")));
}

TEST_F(StaffRoutes, ATeacherHasFewerRightsThanTheResearcher) {
  begin("teacher_sees = 'progress'");
  const staff::Actor teacher{staff::Role::teacher};
  EXPECT_THROW(service->run(teacher, staff::Allocate{}), staff::NotAllowed);
  EXPECT_THROW(service->run(teacher, staff::ShowResults{"7A, Hill"}), staff::NotAllowed);
  EXPECT_EQ(service->run(teacher, staff::ShowClasses{}).classes.size(), 2);
  EXPECT_EQ(service->run({staff::Role::researcher}, staff::ShowResults{"7A, Hill"}).pupils.size(),
            2);
}

}  // namespace
}  // namespace ludus::testing
