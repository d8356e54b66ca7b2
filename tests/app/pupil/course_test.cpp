#include <gmock/gmock.h>

#include <QPainter>
#include <QTest>
#include <algorithm>
#include <atomic>
#include <thread>

#include "app/host/local_host.h"
#include "app/pupil/course/player.h"
#include "app/pupil/course/stage.h"
#include "app/pupil/remote_host.h"
#include "app/server/server.h"
#include "app/widgets/theme.h"
#include "engine/fractions/run/routes.h"
#include "protocols/library.h"
#include "protocols/steps/fractions/quiz.h"
#include "tests/app/pupil/driver.h"
#include "tests/app/pupil/memory_host.h"
#include "tests/app/workspace.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using namespace fractions;
using ::testing::ElementsAre;

// Holds every input back while it is shut, as a bad network would.
class GatedHost : public Host {
 public:
  GatedHost(std::unique_ptr<Host> host, std::atomic<bool>& is_shut)
      : host_(std::move(host)), is_shut_(is_shut) {}

  std::string lesson_title() const override { return host_->lesson_title(); }
  Screen sign_in(const std::string& code) override { return host_->sign_in(code); }
  Screen submit(const Input& input) override {
    while (is_shut_) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return host_->submit(input);
  }
  Screen advance(int screen_id) override { return host_->advance(screen_id); }
  void sign_out() override { host_->sign_out(); }

 private:
  std::unique_ptr<Host> host_;
  std::atomic<bool>& is_shut_;
};

class CourseLesson : public Workspace {
 protected:
  CourseLesson() {
    folder.write("short.course", "title: A short way\nmap:\nS  C o o ?  o F\n###############\n");
    folder.write("questions.csv",
                 "type,question,answer,wrong_1\nadd-like,1/5 + 2/5 = ?,3/5,3/10\n");
    ludus({"new", study, "--protocol",
           folder.write("p.toml",
                        one_step_protocol("kind = 'course'\nquestion_file = 'questions.csv'\n"
                                          "course = [{ file = 'short.course' }]"))});
    code = enrol("name,class\nAda Lind,7A\n").at(0).at("code");
  }

  static void hold_right(Driver& pupil) {
    QTest::keyPress(pupil.window().windowHandle(), Qt::Key_Right);
  }

  static void run_to_treasure(Driver& pupil) {
    hold_right(pupil);
    pupil.wait_until([&] { return pupil.screen().kind == Screen::Kind::question; });
  }

  // Three coins, a right answer and the flag.
  void answer_and_finish(Driver& pupil) {
    pupil.click("3⁄5");
    pupil.click("Next");
    hold_right(pupil);
    pupil.wait_until([&] { return pupil.shows("Course clear!"); });
    pupil.photograph("course-clear");
    EXPECT_TRUE(pupil.shows("Score: 330."));
    pupil.press(Qt::Key_Return);
    EXPECT_EQ(pupil.screen().kind, Screen::Kind::finished);
    EXPECT_THAT(pupils_column("course_runs", "score"), ElementsAre("330"));
  }

  std::string code;
};

TEST_F(CourseLesson, APupilRunsAnswersAndFinishes) {
  Driver pupil(open_local_host(study));
  pupil.sign_in(code);
  EXPECT_TRUE(pupil.shows("A short way"));
  pupil.photograph("course-start");
  run_to_treasure(pupil);
  answer_and_finish(pupil);
}

TEST_F(CourseLesson, TheRunGoesOnWhileTheHostIsSilent) {
  std::atomic<bool> is_shut = true;
  Driver pupil(std::make_unique<GatedHost>(open_local_host(study), is_shut));
  pupil.sign_in(code);
  hold_right(pupil);
  // The checkpoint's batch is held up. The treasure is less than a second's run beyond it.
  pupil.wait_until([&] { return pupil.window().lesson().busy(); });
  pupil.pause(3000);
  QTest::keyRelease(pupil.window().windowHandle(), Qt::Key_Right);
  is_shut = false;
  pupil.wait_until([&] { return pupil.screen().kind == Screen::Kind::question; });
  answer_and_finish(pupil);
}

TEST_F(CourseLesson, ARunThroughAServerOutlastsItsRestart) {
  start_qt();
  SharedStudy shared(study);
  std::optional<server::Server> server;
  const int port = server.emplace(shared, "127.0.0.1", 0).port();
  Driver pupil(pupil::open_remote_host("127.0.0.1:" + std::to_string(port)));
  pupil.sign_in(code);
  server.reset();
  hold_right(pupil);
  pupil.wait_until([&] { return pupil.shows("The network has gone."); });
  pupil.pause(1000);
  pupil.photograph("course-offline");
  server.emplace(shared, "127.0.0.1", port);
  pupil.wait_until([&] { return pupil.screen().kind == Screen::Kind::question; });
  answer_and_finish(pupil);
}

TEST_F(CourseLesson, APupilCanTakeWingsOrLeaveFromThePauseMenu) {
  Driver pupil(open_local_host(study));
  pupil.sign_in(code);
  pupil.click("Put on wings");
  pupil.pause(200);
  pupil.press(Qt::Key_Escape);
  pupil.photograph("course-paused");
  pupil.click("Skip this course");
  pupil.wait_until([&] { return pupil.shows("Course skipped"); });
  EXPECT_THAT(pupils_column("course_runs", "result"), ElementsAre("gave-up"));
  EXPECT_GT(std::stoi(pupils_column("course_runs", "assisted_ms").at(0)), 0);
}

TEST(CoursePlayer, AMinuteWithNoHostIsSavedAfterwards) {
  MemorySitting sitting(
      "[[visit.step]]\nid = 'a'\nkind = 'course'\ncourse = [{ name = 'meadow' }]");
  Conductor& host = sitting.conductor;
  pupil::CoursePlayer player(parse_view(host.screen().course));
  for (int tick = 0; tick < 3600; ++tick)
    player.tick((tick % 80 < 40 ? key::right : key::left) | (tick % 50 < 9 ? key::jump : 0));
  while (player.has_unsaved_keys()) {
    host.take({host.screen().id, Input::Kind::keys, player.batch()});
    ASSERT_TRUE(player.confirm(parse_view(host.screen().course)));
  }
  EXPECT_EQ(player.state().tick, 3600);
  EXPECT_EQ(host.sitting().quiz().progress().run, player.state());
}

bool has_colour(const QImage& image, QRgb colour) {
  for (int y = 0; y < image.height(); ++y) {
    const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
    if (std::find(line, line + image.width(), colour) != line + image.width()) return true;
  }
  return false;
}

TEST(CourseStage, TheRunnerStaysOnViewThroughEveryCourse) {
  start_qt();
  const QString folder = qEnvironmentVariable("LUDUS_SCREENSHOTS");
  QImage frame(1024, 540, QImage::Format_RGB32);
  for (const auto& [name, source] : shipped_courses()) {
    const Course course = parse_course(source, name);
    RunState state = start_at(course);
    pupil::CourseStage stage(course, state);
    while (state.stage != Stage::finished) {
      for (const Keys keys : routes_through(course)[state.post]) {
        advance(course, keys, state);
        stage.follow(state, false);
        if (state.tick % 100 != 0 || state.y < 2 * tile || state.safe_ticks > 0) continue;
        QPainter painter(&frame);
        stage.paint(painter, frame.size());
        ASSERT_TRUE(has_colour(frame, qRgb(0xFF, 0x8A, 0x24))) << name << " at tick " << state.tick;
        if (!folder.isEmpty() && state.tick % 200 == 0)
          frame.save(QString("%1/%2-%3.png")
                         .arg(folder, widgets::qt_text(name))
                         .arg(state.tick, 4, 10, QChar('0')));
      }
      if (state.stage == Stage::at_treasure) leave_treasure(course, false, state);
    }
  }
}

}  // namespace
}  // namespace ludus::testing
