#include "app/staff/study_service.h"

#include <gmock/gmock.h>

#include <fstream>

#include "app/server/http.h"
#include "app/staff/lesson_actions.h"
#include "app/staff/new_study.h"
#include "engine/core/text.h"
#include "storage/import/enrol.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/messages.h"

namespace ludus::staff {
namespace {

namespace fs = std::filesystem;
using namespace views;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

fs::path century_for_sam(const fs::path& folder) {
  fs::path file = create_study(folder, "7B");
  Study study(file, Access::write);
  study.amend(ProtocolSource::load("century"));
  enrol(study, {{.name = "Sam Lee", .class_name = "7B"}});
  return file;
}

class ServiceNames : public ::testing::Test {
 protected:
  std::vector<std::string> names_shown() {
    const Overview overview = service.overview();
    std::vector<std::string> names;
    for (const PupilRow& row : overview.classes.at(0).pupils) names.push_back(row.name);
    return names;
  }

  testing::TempFolder folder;
  StudyService service{century_for_sam(folder.path()), {}};
  fs::path names_file = folder / "7B.ludus-names";
};

TEST_F(ServiceNames, AreNotReadAgainWhileNothingChanges) {
  EXPECT_THAT(names_shown(), ElementsAre("Sam Lee"));
  const fs::file_time_type written = fs::last_write_time(names_file);
  constexpr int after_header = 100;
  std::fstream(names_file).seekp(after_header) << "Reading this would throw.";
  fs::last_write_time(names_file, written);
  EXPECT_THAT(names_shown(), ElementsAre("Sam Lee"));
}

TEST_F(ServiceNames, ANewcomerIsNamedEvenOnADiskWithACoarseClock) {
  EXPECT_THAT(names_shown(), ElementsAre("Sam Lee"));
  const fs::file_time_type written = fs::last_write_time(names_file);
  service.study().use(
      [](Study& study) { enrol(study, {{.name = "Ann Ash", .class_name = "7B"}}); });
  fs::last_write_time(names_file, written);
  EXPECT_THAT(names_shown(), ElementsAre("Ann Ash", "Sam Lee"));
}

TEST_F(ServiceNames, ComeBackWithTheirFile) {
  fs::rename(names_file, folder / "away");
  EXPECT_THAT(names_shown(), ElementsAre(StartsWith("p")));
  fs::rename(folder / "away", names_file);
  EXPECT_THAT(names_shown(), ElementsAre("Sam Lee"));
}

class ServicePort : public ::testing::Test {
 protected:
  // Gives the address, and then any warnings.
  std::string start() {
    if (!service) service.emplace(file, Address{"127.0.0.1", port});
    service->run({}, StartLesson{"lesson", "7B"});
    const Serving serving = service->overview().serving.value();
    return serving.urls.at(0) + " " + join(serving.warnings, " ");
  }

  testing::TempFolder folder;
  fs::path file = century_for_sam(folder.path());
  std::optional<server::HttpServer> other_program{std::in_place, "127.0.0.1", 0, nullptr};
  int port = other_program->port();
  std::string usual = "http://127.0.0.1:" + std::to_string(port) + " ";
  std::optional<StudyService> service;
};

TEST_F(ServicePort, IsKeptThoughAReaderIsInTheWay) {
  other_program.reset();
  // A start that went on to try every other port would end by blaming the last of them.
  testing::error_from([&] { other_program.emplace("127.0.0.1", port + 9, nullptr); });
  service.emplace(file, Address{"127.0.0.1", port});
  {
    const Study reader(file, Access::read);
    EXPECT_THAT(testing::error_from([&] { start(); }), HasSubstr("another program is using it"));
  }
  EXPECT_THAT(start(), StartsWith(usual));
}

TEST_F(ServicePort, ChangesOnlyWithAWordAndThenStaysUntilTheLessonEnds) {
  const std::string moved = start();
  EXPECT_THAT(moved, HasSubstr("another program is using port " + std::to_string(port)));
  service.reset();
  other_program.reset();
  EXPECT_THAT(start(), StartsWith(moved.substr(0, usual.size())));
  service->run({}, EndLesson{"7B"});
  service.reset();
  EXPECT_THAT(start(), StartsWith(usual));
}

}  // namespace
}  // namespace ludus::staff
