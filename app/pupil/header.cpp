#include "app/pupil/header.h"

#include <QBoxLayout>
#include <QProgressBar>

#include "app/pupil/art.h"

namespace ludus::pupil {
namespace {

using namespace widgets;

QWidget* badge(Label* label, Colour colour, int width) {
  auto* panel = new Panel({colour}, 10);
  set_size(*panel, width, 40);
  set_size(*label, 0, 38);
  row(panel, 0, {8, 1, 8, 1})->addWidget(label);
  return panel;
}

}  // namespace

Header::Header(const PageContext& context, bool is_preview, std::function<void()> on_rules)
    : Panel({tint::navy}),
      context_(context),
      title_(new Label("", {26, true, palette::white})),
      time_left_(new Label("", {19, false, tint::navy, Qt::AlignHCenter})),
      progress_(new Label("", {19, false, palette::white, Qt::AlignHCenter})),
      bar_(new QProgressBar),
      rules_(new Button(context.say(Phrase::rules), Button::Look::plain, std::move(on_rules), 18)),
      stop_(new Button(
          context.say(Phrase::stop), Button::Look::plain,
          [&context] { context.act(Input::Kind::button, std::string(button::stop)); }, 15)) {
  set_size(*title_, 0, 50);
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  set_size(*progress_, 0, 50);
  set_size(*bar_, 140, 18);
  on_rescale(*this, [this](double scale) {
    title_->setMinimumWidth(qRound(180 * scale));
    progress_->setMaximumWidth(qRound(250 * scale));
    for (Button* button : {rules_, stop_}) button->setMaximumWidth(qRound(190 * scale));
  });
  time_left_->setObjectName("time-left");
  bar_->setAccessibleName(context.say(Phrase::progress_bar));
  bar_->setTextVisible(false);
  set_style_sheet(*bar_,
                  QString("QProgressBar { background: #4B7190; border: none; border-radius: 8px; }"
                          "QProgressBar::chunk { background: %1; border-radius: 8px; }")
                      .arg(qt_text(css_text(tint::gold))));
  // Qt squares the corners of a chunk that is narrower than it is high, so the bar starts as a dot.
  bar_->setRange(-16, 100);
  auto* layout = row(this, 12, {32, 0, 30, 0});
  layout->addWidget(title_, 1);
  if (is_preview) {
    auto* mark =
        new Label(context.say(Phrase::preview), {14, true, palette::ink, Qt::AlignHCenter});
    layout->addWidget(badge(mark, tint::gold, 196));
  }
  layout->addWidget(badge(time_left_, tint::pale_blue, 176));
  layout->addWidget(progress_);
  layout->addWidget(bar_);
  layout->addWidget(rules_);
  layout->addWidget(stop_);
  show_screen({}, {});
  show_time_left(std::nullopt);
}

void Header::show_screen(const Screen& screen, const QString& lesson_title) {
  const bool page_has_title =
      screen.kind == Screen::Kind::text || screen.kind == Screen::Kind::finished;
  title_->setText(page_has_title || screen.title.empty() ? lesson_title : qt_text(screen.title));
  progress_->setText(qt_text(screen.progress));
  bar_->setValue(qRound(100 * screen.share_done));
  rules_->setVisible(screen.kind == Screen::Kind::board);
  stop_->setVisible(screen.can_stop);
}

// It keeps its colour to the end: a clock that turns red makes some pupils freeze.
void Header::show_time_left(std::optional<std::int64_t> ms) {
  time_left_->parentWidget()->setVisible(ms.has_value());
  if (!ms) return;
  const std::int64_t seconds = (*ms + 999) / 1000;
  const QString clock = QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
  time_left_->setText(context_.say(Phrase::time_left, {clock.toStdString()}));
}

Banner::Banner(const char* name)
    : Panel({tint::gold}), label_(new Label("", {26, true, palette::ink, Qt::AlignHCenter})) {
  label_->setObjectName(name);
  set_size(*label_, 0, design_height);
  row(this, 0, {28, 0, 28, 0})->addWidget(label_);
}

void Banner::show_words(const QString& words) {
  const bool is_new = label_->text() != words;
  label_->setText(words);
  if (parentWidget() != nullptr) setVisible(!words.isEmpty());
  if (is_new && isVisible()) label_->announce();
}

QWidget* busy_sign(const PageContext& context, Phrase phrase, int width) {
  auto* sign = new Panel({palette::white, palette::blue, 2}, 22);
  sign->setAttribute(Qt::WA_TransparentForMouseEvents);
  set_size(*sign, width, 46);
  sign->setObjectName(phrase == Phrase::busy ? "busy" : "offline");
  auto* words = new Label(context.say(phrase), {20, true, tint::navy, Qt::AlignHCenter});
  set_size(*words, 0, 40);
  auto* layout = row(sign, 6, {16, 0, 16, 0});
  layout->addWidget(new Spinner(28));
  layout->addWidget(words, 1);
  return sign;
}

}  // namespace ludus::pupil
