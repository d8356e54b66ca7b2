#include "app/host/local_host.h"

#include "app/host/attendance.h"
#include "storage/study/codes.h"

namespace ludus::inline host {
namespace {

// The study is held only while someone is signed in, so that staff can use it between pupils.
struct SignedIn {
  SharedStudy study;
  Device device{"desktop"};
  Attendance attendance;

  SignedIn(const std::filesystem::path& file, const std::string& code)
      : study(file),
        attendance(study, device,
                   study.use([&](Study& locked) { return pupil_with_code(locked, code); })) {}
};

class LocalHost final : public Host {
 public:
  explicit LocalHost(std::filesystem::path file) : file_(std::move(file)) {
    const Study study(file_, Access::write);
    title_ = study.needed_protocol().pupil_title;
    phrases_ = study.needed_protocol().phrases;
  }

  std::string lesson_title() const override { return title_; }
  const Phrases& phrases() const override { return phrases_; }

  Screen sign_in(const std::string& code) override {
    sign_out();
    now_ = std::make_unique<SignedIn>(file_, code);
    return show();
  }

  Screen submit(const Input& input) override {
    if (now_) now_->attendance.take(input);
    return show();
  }

  Screen advance(int screen_id) override {
    if (now_) now_->attendance.advance(screen_id);
    return show();
  }

  void sign_out() override {
    now_.reset();
    last_screen_.reset();
  }

 private:
  Screen show() {
    if (!now_ && !last_screen_) throw Refusal(phrases_(Phrase::not_now));
    if (!now_) return *last_screen_;
    Screen screen = now_->attendance.screen();
    if (screen.kind != Screen::Kind::finished) return screen;
    now_.reset();
    return *(last_screen_ = std::move(screen));
  }

  std::filesystem::path file_;
  std::string title_;
  Phrases phrases_;
  std::unique_ptr<SignedIn> now_;
  std::optional<Screen> last_screen_;
};

}  // namespace

std::unique_ptr<Host> open_local_host(const std::filesystem::path& study_file) {
  return std::make_unique<LocalHost>(study_file);
}

}  // namespace ludus::inline host
