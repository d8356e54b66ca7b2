#include "app/pupil/board_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QStackedLayout>
#include <QtMath>

#include "app/widgets/panels.h"
#include "engine/core/text.h"

namespace ludus::pupil {
namespace {

using namespace widgets;
using Mood = Mascot::Mood;

constexpr int slide_ms = 350;
// Two lines of message above the prompt.
constexpr int board_footer_height = 100;

bool is_success(PlayResult result) {
  return result == PlayResult::win || result == PlayResult::solved;
}

bool same_controls(const Screen& one, const Screen& other) {
  const auto parts = [](const Screen::Button& button) {
    return std::tie(button.id, button.label, button.primary);
  };
  return one.scene->entry == other.scene->entry &&
         std::ranges::equal(one.buttons, other.buttons, {}, parts, parts);
}

}  // namespace

// What has happened, above what to do next. Where they do not both fit, they shrink together.
class BoardPage::Commentary : public QWidget {
 public:
  Commentary() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    on_rescale(*this, [this](double scale) { setMinimumWidth(qRound(380 * scale)); });
    message.setObjectName("message");
    prompt.setObjectName("prompt");
    for (Label* label : {&message, &prompt}) label->setParent(this);
  }

  void arrange() {
    message.setVisible(!message.text().isEmpty());
    int above = 0;
    int below = 0;
    for (int percent = 100; percent >= 30; percent -= 4) {
      above = needed_height(message, percent);
      below = needed_height(prompt, percent);
      if (above + below <= height()) break;
    }
    const int top = std::max(0, (height() - above - below) / 2);
    message.setGeometry(0, top, width(), above);
    prompt.setGeometry(0, top + above, width(), below);
  }

  Label message{"", {21}};
  Label prompt{"", {26, true}};

 protected:
  void resizeEvent(QResizeEvent*) override { arrange(); }

 private:
  int needed_height(const Label& label, int percent) const {
    if (label.text().isEmpty()) return 0;
    QFont font = label.font();
    font.setPixelSize(std::max(1, font.pixelSize() * percent / 100));
    return qCeil(wrapped_height(label.text(), font, width()));
  }
};

BoardPage::BoardPage(const PageContext& context, std::function<void(bool)> on_rules)
    : context_(context),
      on_rules_(std::move(on_rules)),
      view_(new SceneView(
          context.phrases, [&context](const std::string& id) { context.act(Input::Kind::tap, id); },
          [&context](const std::string& stroke) { context.act(Input::Kind::stroke, stroke); },
          [this](const std::string& text, bool is_refusal) {
            if (is_refusal) return void(show_refusal(qt_text(text)));
            commentary_->prompt.setText(qt_text(text));
            commentary_->prompt.set_colour(tint::navy);
            commentary_->arrange();
          })),
      mascot_(new Mascot(60, Mood::friendly)),
      commentary_(new Commentary) {
  auto* body = new QWidget;
  stack_ = new QStackedLayout;
  column(body, 0, {0, 6, 0, 4})->addLayout(stack_);
  stack_->addWidget(view_);
  footer_ = add_footer(body, board_footer_height);
  footer_->addWidget(mascot_);
  footer_->addWidget(commentary_, 1);
}

void BoardPage::show_screen(const Screen& screen) {
  const std::optional<Screen> last = std::exchange(screen_, screen);
  const bool is_new = !last || last->id != screen.id;
  view_->show_scene(*screen.scene, qRound(slide_ms * context_.pace));
  show_words(screen);
  if (is_new || last->message != screen.message) commentary_->message.announce();
  commentary_->prompt.announce();
  if (is_new || !same_controls(*last, screen)) {
    // A hint leaves the board as it was, and so should leave a move that is half typed.
    const bool same_board = last && last->scene == screen.scene;
    const std::vector<std::string> typed = unsent();
    replace_controls(screen);
    if (!is_new || same_board) restore(typed);
  }
  if (is_success(screen.result) && !(last && is_success(last->result)))
    new Confetti(*this, qRound(2400 * context_.pace));
}

void BoardPage::show_words(const Screen& screen) {
  const bool is_over = screen.result != PlayResult::unfinished;
  const bool is_thinking = !screen.waiting_for.empty();
  const bool won = is_success(screen.result);
  const std::string& next = is_thinking ? screen.waiting_for : screen.scene->prompt;
  commentary_->message.setText(qt_text(screen.message));
  commentary_->prompt.setText(qt_text(is_over ? screen.verdict : next));
  commentary_->prompt.set_colour(won ? rgb(0x006B4D) : (is_thinking ? palette::muted : tint::navy));
  commentary_->arrange();
  mascot_->set_mood(won ? Mood::cheering : (is_thinking ? Mood::thinking : Mood::friendly));
}

void BoardPage::replace_controls(const Screen& screen) {
  QWidget* focused = window()->focusWidget();
  const bool had_focus = controls_ != nullptr && controls_->isAncestorOf(focused);
  if (had_focus) view_->setFocus();
  discard(std::exchange(controls_, new QWidget));
  entry_ = nullptr;
  auto* layout = row(controls_, 6);
  const bool is_crowded = screen.scene->entry || screen.buttons.size() > 1;
  add_buttons(*layout, screen, context_.act, is_crowded ? 20 : button_font_size);
  mascot_->setVisible(!screen.scene->entry || screen.buttons.empty());
  if (screen.scene->entry) {
    entry_ = new EntryForm(
        *screen.scene->entry, context_.phrases,
        [this](const std::string& move) { context_.act(Input::Kind::move, move); },
        [this](const QString& problem) { show_refusal(problem); });
    layout->addWidget(entry_);
  }
  footer_->addWidget(controls_);
  controls_->setVisible(rules_sheet_ == nullptr);
  if (had_focus || entry_ != nullptr) take_focus();
}

void BoardPage::toggle_rules() {
  if (rules_sheet_ == nullptr) {
    open_rules();
  } else {
    stack_->setCurrentWidget(view_);
    discard(std::exchange(rules_sheet_, nullptr));
  }
  if (controls_ != nullptr) controls_->setVisible(rules_sheet_ == nullptr);
  take_focus();
  on_rules_(rules_sheet_ != nullptr);
}

void BoardPage::open_rules() {
  auto* card = Panel::card();
  auto* layout = column(card, 14, {36, 18, 36, 16});
  layout->addWidget(
      new Label(context_.say(Phrase::how_to_play), {28, true, tint::navy, Qt::AlignHCenter}));
  layout->addWidget(rule_list(screen_->paragraphs, 23));
  layout->addWidget(new Button(context_.say(Phrase::back_to_game), Button::Look::primary,
                               [this] { toggle_rules(); }),
                    0, Qt::AlignHCenter);
  rules_sheet_ = scrolling_centred(card, 820);
  rules_sheet_->setAccessibleName(context_.say(Phrase::how_to_play));
  rules_sheet_->setAccessibleDescription(qt_text(join(screen_->paragraphs, "\n")));
  stack_->addWidget(rules_sheet_);
  rescale(*rules_sheet_, scale_for(window()->size()));
  stack_->setCurrentWidget(rules_sheet_);
}

void BoardPage::take_focus() {
  if (rules_sheet_ != nullptr) return rules_sheet_->setFocus();
  if (entry_ != nullptr) return entry_->take_focus();
  view_->take_focus();
}

bool BoardPage::show_refusal(const QString& reason) {
  commentary_->prompt.setText(reason);
  commentary_->prompt.set_colour(tint::warning);
  commentary_->prompt.announce();
  commentary_->arrange();
  mascot_->set_mood(Mood::puzzled);
  return true;
}

std::vector<std::string> BoardPage::unsent() const {
  return entry_ == nullptr ? std::vector<std::string>() : entry_->typed();
}

void BoardPage::restore(const std::vector<std::string>& unsent) {
  if (entry_ != nullptr) entry_->set_typed(unsent);
}

void BoardPage::keyPressEvent(QKeyEvent* event) {
  if (rules_sheet_ == nullptr) {
    if (!view_->take_key(*event)) Page::keyPressEvent(event);
  } else if (!event->isAutoRepeat() && (is_enter(*event) || event->key() == Qt::Key_Escape)) {
    toggle_rules();
  }
}

}  // namespace ludus::pupil
