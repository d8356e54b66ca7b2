#pragma once

#include <QWidget>
#include <functional>
#include <string>
#include <vector>

#include "protocols/model/phrases.h"
#include "protocols/model/question.h"

class QBoxLayout;
class QLineEdit;
class QPlainTextEdit;

namespace ludus::widgets {

class ChoiceButton;
class Label;

// One question, and the means to answer it. Choosing sends nothing, so a slip can be undone.
class QuestionForm : public QWidget {
 public:
  static constexpr int design_width = 900;

  // `on_confirm` is called when the keyboard confirms the answer.
  QuestionForm(const Question& item, const Phrases& phrases, std::function<void()> on_confirm);

  // What is typed, or the choices counted from 1, with spaces between. Empty if there is none yet.
  std::string answer() const;
  void set_answer(const std::string& answer);
  void show_problem(const QString& problem);
  // Below the means to answer.
  void add_note(QWidget* note);
  void take_focus();

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  int add_picture(const Question& item, QBoxLayout*& layout);
  void add_choices(const Question& item, QBoxLayout& layout, int width);
  void step_through_choices(int step);
  void scroll_to(QWidget& part);

  std::function<void()> on_confirm_;
  std::vector<ChoiceButton*> choices_;
  QLineEdit* line_ = nullptr;
  QPlainTextEdit* text_ = nullptr;
  Label* problem_;
};

}  // namespace ludus::widgets
