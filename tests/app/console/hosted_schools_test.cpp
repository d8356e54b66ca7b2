// What a hosted trial's teachers and analysts can do with their own rights.

#include <fmt/core.h>

#include "app/host/local_host.h"
#include "protocols/library.h"
#include "storage/system/crypto.h"
#include "tests/app/console/hosted.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class HostedSchools : public Hosted {
 protected:
  static std::string bytes_of(const Json& download) {
    return from_base64(download.at("file").at("bytes").get<std::string>());
  }

  std::string fetch_pack(const std::string& token, const std::string& group, bool is_whole_school) {
    const Json asked = {{"group", group}, {"is_whole_school", is_whole_school}};
    return folder.write("pack.ludus", bytes_of(result(token, "fetch-pack", asked)));
  }

  HttpReply send_back(const std::string& token, const std::string& file) {
    return ask(token, "return-pack",
               {{"files", {{{"name", "../x.ludus"}, {"bytes", to_base64(contents_of(file))}}}}});
  }

  void write_offline(const std::string& pack, const std::string& pupil, const std::string& text) {
    const auto host = open_local_host(pack);
    const Screen screen = host->sign_in(cards[pupil]["code"]);
    host->submit({.screen = screen.id, .kind = Input::Kind::answer, .value = text});
  }
};

TEST_F(HostedSchools, NumberedCardsPutNoNameOnTheServerAndMaskNoWord) {
  begin();
  const std::string teacher = join({"oak", "--school", "Oak"});
  const auto take = [&](int count) {
    return result(teacher, "number-cards", {{"group", {{"name", "7A"}}}, {"count", count}})
        .at("added");
  };
  const Json first = take(30);
  EXPECT_EQ(first.size(), 30);
  EXPECT_EQ(first.at(29).at("name"), "Card 30");
  EXPECT_EQ(first.at(29).at("class_label"), "7A, Oak");
  ludus({"withdraw", study, first.at(29).at("id"), "--erase"});
  EXPECT_EQ(take(1).at(0).at("name"), "Card 31");
  const std::string page = result(teacher, "cards", {{"group", "7A, Oak"}}).at("address");
  const std::string printed = send("GET /" + page).body;
  EXPECT_THAT(printed, HasSubstr("Who has which card: 7A, Oak"));
  EXPECT_THAT(printed, HasSubstr("The QR codes lead to https://ludus.example.org,"));
  EXPECT_LT(printed.find("Card 2<"), printed.find("Card 10<"));

  Client al(port());
  al.sign_in(cards["Al"]["code"]);
  al.submit("answer", "My Card was next to Card 30");
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("My Card was next to Card 30"));
  ludus({"staff", study, "--revoke", "oak"});
  EXPECT_EQ(send("GET /" + page).status, 404);
}

TEST_F(HostedSchools, AClassCanBeOpenedBeforeThereIsAProtocol) {
  ludus({"new", study});
  enrol("name,class,school\nAl Fox,7A,Hill\n");
  serve();
  const std::string teacher = join({"hal", "--school", "Hill"});
  EXPECT_EQ(result(teacher, "partners", {{"group", "7A, Hill"}, {"visit", ""}}), Json());
}

TEST_F(HostedSchools, AListGoesToTheTeachersSchoolAndTellsNothingOfAnother) {
  begin();
  const Json list = {{"list", {{"bytes", to_base64("name,class\nAl Fox,8B\n")}}}};
  const Json enrolled = result(join({"val", "--school", "Vale"}), "enrol", list);
  EXPECT_EQ(enrolled.at("added").at(0).at("class_label"), "8B, Vale");
  EXPECT_EQ(enrolled.at("notes").size(), 0);
}

TEST_F(HostedSchools, ASchoolsPackComesBackThroughItsTeacherAlone) {
  begin();
  const std::string hill = join({"tom", "--school", "Hill"});
  const std::string pack = fetch_pack(hill, "7A, Hill", true);
  EXPECT_THAT(column(table_in(ludus({"pupils", pack})), "class"), ElementsAre("7A", "7A", "8B"));
  EXPECT_THAT(contents_of(pack), Not(::testing::AnyOf(HasSubstr("Fox"), HasSubstr(id("Cy")))));
  write_offline(pack, "Al", "On the bus");
  write_offline(pack, "Di", "In the hall");

  for (const std::string& other :
       {join({"val", "--school", "Vale"}), join({"ida", "--class", "8B"})})
    EXPECT_THAT(send_back(other, pack).body, HasSubstr("not in your classes"));
  const HttpReply merged = send_back(hill, pack);
  EXPECT_EQ(merged.json().at("result").at("new_sittings"), 2) << merged.body;
  EXPECT_EQ(send_back(hill, pack).json().at("result").at("new_sittings"), 0);
  EXPECT_THAT(column(exported("responses"), "text"), ElementsAre("On the bus", "In the hall"));
}

TEST_F(HostedSchools, APackThatHoldsAnythingElseIsRefusedWhole) {
  begin();
  const std::string teacher = join({"ida", "--class", "8B"});
  const std::string pack = fetch_pack(teacher, "8B, Hill", false);
  EXPECT_EQ(ask(teacher, "fetch-pack", {{"group", "8B, Hill"}, {"is_whole_school", true}}).status,
            403);
  EXPECT_EQ(table_in(ludus({"pupils", pack})).size(), 1);
  const std::string before = ludus({"verify", study});
  for (const std::string& change :
       {std::string("UPDATE study SET role = 'master'"),
        std::string("INSERT INTO frozen_plan VALUES (1, 0, 0, '', '')"),
        std::string("INSERT INTO protocol_versions SELECT 2, name, source, sha256, 0, 0 FROM "
                    "protocol_versions"),
        std::string("INSERT INTO pupils (id, class, simulated) SELECT 'new', id, 0 FROM classes"),
        std::string("CREATE VIEW more AS SELECT 1"),
        fmt::format("PRAGMA foreign_keys = OFF; INSERT INTO allocations VALUES ('{}', 'x', '')",
                    id("Cy"))}) {
    const std::filesystem::path altered = folder.write("altered.ludus", contents_of(pack));
    Database(altered).run_script(change);
    EXPECT_THAT(send_back(teacher, altered).body, HasSubstr("Nothing was merged")) << change;
  }
  const HttpReply reply = send_back(teacher, folder / "list.csv");
  EXPECT_THAT(reply.json().at("error").get<std::string>(), HasSubstr("not a Ludus study"));
  EXPECT_EQ(ludus({"verify", study}), before);
  // An erasure since the packing is no reason to refuse.
  ludus({"withdraw", study, "Di Orr", "--erase"});
  EXPECT_EQ(send_back(teacher, pack).status, 200);
}

TEST_F(HostedSchools, ABlindAnalystSeesConditionsOnlyOnceThePlanIsFrozen) {
  ludus({"new", study, "--protocol", "reflection-trial", "--seed", "1"});
  ludus({"simulate", study, "--pupils", "12"});
  serve();
  const std::string analyst = join({"ben", "--role", "analyst", "--blind"});
  const std::string blind = bytes_of(result(analyst, "fetch-blind-scores"));
  EXPECT_THAT(column(table_in(blind), "after.accuracy"),
              ::testing::ElementsAreArray(column(exported("scores"), "after.accuracy")));
  // One arm has five of those plays, and the other four.
  for (const char* telling : {"condition", "reflect", "more-plays", "your-method"})
    EXPECT_THAT(blind, Not(HasSubstr(telling)));
  EXPECT_THAT(ask(analyst, "effects").body, HasSubstr("kept blind"));

  ludus({"plan", study, "--freeze"});
  const Json model = result(analyst, "effects").at("models").at(0);
  EXPECT_EQ(model.at("role"), "primary");
  const std::string in_terminal = ludus({"effect", study});
  for (const Json& cell : model.at("rows").at("contrasts").at(1))
    EXPECT_THAT(in_terminal, HasSubstr(cell.get<std::string>()));
  EXPECT_EQ(result(analyst, "state").at("who").at("is_blind"), false);
}

TEST_F(HostedSchools, TheEditorFindsAnErrorsLineAndTakesFilesAsPeopleSaveThem) {
  begin();
  const std::string researcher = join({"rae", "--role", "researcher"});
  const auto check = [&](const Json& draft) {
    return result(researcher, "check-protocol", {{"draft", draft}}).at("problems");
  };
  const Json misspelt = check({{"text", protocol("sumary = 'x'")}}).at(0);
  EXPECT_EQ(misspelt.at("line"), 3);
  EXPECT_THAT(misspelt.at("text").get<std::string>(), HasSubstr("Did you mean 'summary'?"));

  // No file of the server's can be named.
  const auto naming = [](const std::string& file) {
    return "format = 1\ntitle = 'T'\n[[visit]]\nid = 'one'\n[[visit.step]]\nid = 'run'\nkind = "
           "'course'\n"
           "course = [{ file = '" +
           file + "' }]\n";
  };
  for (const std::string& file : {std::string("list.csv"), (folder / "list.csv").string()})
    EXPECT_THAT(check({{"text", naming(file)}}).dump(), HasSubstr("is missing"));
  std::string course = "\xEF\xBB\xBF";
  for (const char letter : shipped_courses().front().source)
    course += letter == '\n' ? "\r\n" : std::string(1, letter);
  const Json draft = {{"text", naming("own.course")},
                      {"files", {{{"name", "own.course"}, {"bytes", to_base64(course)}}}}};
  result(researcher, "save-protocol", {{"draft", draft}, {"version", 1}});
  EXPECT_EQ(check({{"text", naming("own.course")}}).size(), 0);
}

}  // namespace
}  // namespace ludus::testing
