// The two promises. Each folder of tests/released was made by the release that it is named for, and
// is never changed.

#include "app/server/server.h"
#include "engine/core/text.h"
#include "tests/app/workspace.h"
#include "tests/classroom/client.h"

namespace ludus::testing {
namespace {

namespace fs = std::filesystem;

class Released : public Workspace, public ::testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    fs::copy(source_path("tests/released/" + GetParam()), folder.path(),
             fs::copy_options::recursive);
    study = folder / "study.ludus";
  }

  std::vector<std::string> lines_of(const std::string& file) const {
    return split(trim(contents_of(folder / file)), '\n');
  }

  // Every field must still be there with its type.
  static void expect_kept(const Json& then, const Json& now, const std::string& path) {
    if (then.is_number() && now.is_number()) return;
    ASSERT_EQ(then.type(), now.type()) << path;
    if (then.is_array() && !then.empty()) {
      ASSERT_FALSE(now.empty()) << path;
      expect_kept(then.front(), now.front(), path + "[0]");
    }
    for (const auto& field : then.items()) {
      if (!then.is_object()) break;
      ASSERT_TRUE(now.contains(field.key())) << path << "." << field.key();
      expect_kept(field.value(), now[field.key()], path + "." + field.key());
    }
    if (path.ends_with(".screen.kind")) {
      EXPECT_EQ(then, now) << path;
    }
  }
};

TEST_P(Released, ItsStudyOpensVerifiesAndExportsWhole) {
  ludus({"verify", study});
  EXPECT_THAT(ludus({"pupils", study, "--names"}), ::testing::HasSubstr("Pupil One"));
  ludus({"export", study, "--out", folder / "now" / "real"});
  ludus({"export", study, "--out", folder / "now" / "simulated", "--simulated"});
  for (const std::string& line : lines_of("columns.txt")) {
    const std::vector<std::string> names = words(line);
    const std::string table = contents_of(folder / "now" / "simulated" / names.front());
    const std::vector<std::string> header = split(trim(table.substr(0, table.find('\n'))), ',');
    EXPECT_THAT(header, ::testing::IsSupersetOf(names.begin() + 1, names.end())) << names.front();
  }
  // These files have only what was recorded. Grades may be corrected.
  int tables = 0;
  for (const fs::path& then : fs::recursive_directory_iterator(folder / "recorded")) {
    if (then.extension() != ".csv") continue;
    ++tables;
    const Rows recorded = rows_of(then);
    const Rows now = rows_of(folder / "now" / fs::relative(then, folder / "recorded"));
    for (const auto& [name, cell] : recorded.at(0))
      EXPECT_EQ(column(now, name), column(recorded, name)) << name << " in " << then;
  }
  EXPECT_GE(tables, 10);
}

TEST_P(Released, ItsStudyCanStillBeChangedAndMerged) {
  fs::copy_file(study, folder / "old.ludus");
  ludus({"enrol", study, folder.write("list.csv", "name,class,age\nPupil Three,7B,12\n")});
  EXPECT_THAT(ludus({"merge", study, folder / "old.ludus"}), ::testing::HasSubstr(" 0 new events"));
}

TEST_P(Released, ItsProtocolCourseAndQuestionsAreStillSound) {
  EXPECT_THAT(ludus({"check", folder / "protocol.toml"}), ::testing::HasSubstr("own.course"));
}

TEST_P(Released, ItsCommandsAndFlagsAreStillThere) {
  for (const std::string& line : lines_of("commands.txt")) {
    const std::vector<std::string> names = words(line);
    EXPECT_THAT(words(ludus({names.front(), "--help"})), ::testing::IsSupersetOf(names));
  }
}

TEST_P(Released, ItsClientIsStillServed) {
  SharedStudy shared(study);
  const server::Server server(shared, "127.0.0.1", 0);
  Connection connection(server.port());
  std::string token;
  Json view;
  for (const std::string& line : lines_of("routes.jsonl")) {
    Json call = Json::parse(line);
    const std::string path = call["path"];
    if (call.contains("body") && call["body"].contains("screen"))
      call["body"].update({{"screen", view["screen"]["id"]}, {"tag", view["tag"]}});
    const HttpReply reply = call.contains("body")
                                ? connection.post(path, call["body"].dump(), token)
                                : connection.get(path, token);
    ASSERT_EQ(reply.status, call["status"]) << path << reply.body;
    if (!call.contains("reply")) continue;
    expect_kept(call["reply"], reply.json(), path);
    if (reply.json().contains("screen")) view = reply.json();
    token = reply.json().value("token", token);
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, Released, ::testing::Values("format-1", "format-2"));

}  // namespace
}  // namespace ludus::testing
