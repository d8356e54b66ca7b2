#pragma once

#include "app/pupil/page.h"
#include "app/widgets/label.h"

class QLineEdit;

namespace ludus::pupil {

class SignInPage : public Page {
 public:
  using OnCode = std::function<void(const std::string& code)>;

  // For the first pupil, when there is no header.
  SignInPage(const PageContext& context, const QString& lesson_title, OnCode on_code);
  // For a partner. The header has the title.
  SignInPage(const PageContext& context, const Screen& screen);
  SignInPage(const PageContext& context, const Screen& screen, int mascot_size, OnCode on_code);

  void take_focus() override;
  bool show_refusal(const QString& reason) override;

 protected:
  void paintEvent(QPaintEvent*) override;

 private:
  QLineEdit* code_;
  widgets::Label* problem_;
};

}  // namespace ludus::pupil
