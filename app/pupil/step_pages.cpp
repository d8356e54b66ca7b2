#include "app/pupil/step_pages.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>

#include "app/pupil/art.h"
#include "app/pupil/header.h"
#include "app/widgets/label.h"
#include "app/widgets/panels.h"
#include "app/widgets/picture.h"
#include "app/widgets/question_form.h"
#include "app/widgets/scene_view.h"
#include "engine/core/text.h"

namespace ludus::pupil {
namespace {

using namespace widgets;
using Mood = Mascot::Mood;

class BlankPage : public Page {
 public:
  void take_focus() override { setFocus(); }
};

// Some words on a card, with a picture or else the mascot.
class NoticePage : public Page {
 public:
  using Page::add_buttons;
  using Page::make_button;

  NoticePage(Mood mood, const QString& heading, const std::vector<std::string>& paragraphs,
             const std::optional<Picture>& picture = {})
      : has_picture_(picture.has_value()) {
    const QString words = qt_text(join(paragraphs, "\n"));
    const bool is_long = words.size() > (picture ? 160 : 320);
    const Qt::Alignment align = is_long ? Qt::AlignLeft : Qt::AlignHCenter;
    auto* card = Panel::card();
    auto* sides = row(card, 28, {40, 24, 40, 30});
    auto* layout = column(nullptr, 14);
    if (picture) {
      sides->addWidget(picture_view(decoded(*picture), picture->description, {400, 360}), 0,
                       Qt::AlignVCenter);
      layout->addStretch(1);
    } else {
      layout->addWidget(new Mascot(is_long ? 64 : 104, mood), 0, Qt::AlignHCenter);
    }
    sides->addLayout(layout, 1);
    if (!heading.isEmpty())
      layout->addWidget(new Label(heading, {34, true, tint::navy, Qt::AlignHCenter}));
    for (const std::string& paragraph : paragraphs)
      layout->addWidget(
          new Label(qt_text(paragraph), {.size = is_long ? 21.0 : 24.0, .align = align}));
    if (picture) layout->addStretch(1);
    reading_ = scrolling_centred(card, picture ? 940 : 740);
    reading_->setAccessibleName(heading);
    reading_->setAccessibleDescription(words);
    footer_ = add_footer(reading_);
    footer_->addStretch();
  }

  QBoxLayout& footer() { return *footer_; }
  void take_focus() override { reading_->setFocus(); }

 protected:
  void paintEvent(QPaintEvent*) override {
    if (!has_picture_) paint_backdrop(*this);
  }

 private:
  bool has_picture_;
  QScrollArea* reading_;
  QBoxLayout* footer_;
};

// Plays the frames in turn, over and over.
QWidget* example_card(const PageContext& context, const std::vector<Screen::Frame>& frames) {
  auto* view = new SceneView(context.phrases);
  view->setAccessibleName(context.say(Phrase::example));
  set_size(*view, 0, 228);
  auto* place = new Label("", {17, true, palette::muted, Qt::AlignHCenter});
  auto* caption = new Label("", {23, true, tint::navy, Qt::AlignHCenter});
  set_size(*caption, 0, 62);
  auto* card = Panel::card();
  auto* layout = column(card, 8, {14, 14, 14, 8});
  auto* top = row(nullptr, 6);
  top->addWidget(place, 1);
  layout->addLayout(top);
  layout->addWidget(view);
  layout->addWidget(caption);

  auto* timer = new QTimer(card);
  timer->setInterval(std::max(40, qRound(2200 * context.pace)));
  auto* toggle = new Button("", Button::Look::plain, [] {}, 17);
  const auto show_frame = [=, &context, shown = std::make_shared<std::size_t>(0)](int steps,
                                                                                  bool goes_on) {
    *shown = (*shown + frames.size() + steps) % frames.size();
    view->show_scene(frames[*shown].scene, qRound(500 * context.pace));
    place->setText(context.say(Phrase::example_frame,
                               {std::to_string(*shown + 1), std::to_string(frames.size())}));
    caption->setText(qt_text(frames[*shown].caption));
    toggle->set_caption(context.say(goes_on ? Phrase::example_pause : Phrase::example_play));
    goes_on ? timer->start() : timer->stop();
  };
  const auto stepper = [&](Phrase words, int steps) {
    return new Button(
        context.say(words), Button::Look::plain, [=] { show_frame(steps, false); }, 17);
  };
  top->addWidget(stepper(Phrase::example_back, -1));
  top->addWidget(toggle);
  top->addWidget(stepper(Phrase::example_forward, 1));
  QObject::connect(toggle, &Button::clicked, card, [=] { show_frame(0, !timer->isActive()); });
  QObject::connect(timer, &QTimer::timeout, card, [=] { show_frame(1, true); });
  show_frame(0, true);
  return card;
}

Label* add_instruction(QBoxLayout& footer, const QString& words, Mood mood = Mood::friendly,
                       TextStyle style = {21}) {
  auto* label = new Label(words, style);
  set_size(*label, 0, 70);
  footer.addWidget(new Mascot(60, mood));
  footer.addWidget(label, 1);
  // Without a least width, buttons with long captions would leave it none.
  on_rescale(*label, [label](double scale) { label->setMinimumWidth(qRound(280 * scale)); });
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return label;
}

// On a fraction question: that the last answer was right, or else what this one's answer is.
void add_feedback(QBoxLayout& footer, const Screen& screen) {
  const bool is_praise = screen.result == PlayResult::solved;
  Label* label =
      add_instruction(footer, qt_text(screen.message), is_praise ? Mood::cheering : Mood::puzzled,
                      {23, true, is_praise ? tint::navy : tint::warning});
  QTimer::singleShot(0, label, [label] { label->announce(); });
}

class RulesPage : public Page {
 public:
  RulesPage(const PageContext& context, const Screen& screen)
      : reading_(scrolling(
            rule_list(screen.paragraphs, join(screen.paragraphs, "").size() > 180 ? 21 : 24))) {
    reading_->setAccessibleName(context.say(Phrase::how_to_play));
    reading_->setAccessibleDescription(qt_text(join(screen.paragraphs, "\n")));
    set_size(*reading_, screen.example.empty() ? 740 : 380, 0);
    auto* body = new QWidget;
    auto* layout = row(body, 20, {32, 14, 24, 14});
    layout->addStretch();
    layout->addWidget(reading_);
    if (!screen.example.empty()) {
      QWidget* card = example_card(context, screen.example);
      set_size(*card, 564, 386);
      layout->addWidget(card);
    }
    layout->addStretch();
    QBoxLayout* footer = add_footer(body);
    add_instruction(*footer, context.say(Phrase::read_the_rules));
    add_buttons(*footer, screen, context.act);
  }

  void take_focus() override { reading_->setFocus(); }

 private:
  QScrollArea* reading_;
};

Phrase instruction_for(Question::Kind kind) {
  switch (kind) {
    case Question::Kind::likert:
    case Question::Kind::choice: return Phrase::choose_one;
    case Question::Kind::multiple: return Phrase::choose_any;
    case Question::Kind::fraction: return Phrase::type_fraction;
    case Question::Kind::number:
    case Question::Kind::text: break;
  }
  return Phrase::type_answer;
}

QWidget* help_card(const std::vector<std::string>& paragraphs) {
  auto* card = new Panel({tint::pale_blue}, 14);
  card->setObjectName("help");
  auto* lines = column(card, 0, {20, 6, 20, 6});
  for (const std::string& paragraph : paragraphs)
    lines->addWidget(new Label(qt_text(paragraph), {.size = 19, .align = Qt::AlignHCenter}));
  return card;
}

class QuestionPage : public Page {
 public:
  QuestionPage(const PageContext& context, const Screen& screen) {
    const auto confirm = [this, &context] { context.act(Input::Kind::answer, form_->answer()); };
    form_ = new QuestionForm(*screen.question, context.phrases, confirm);
    auto* body = new QWidget;
    auto* layout = column(body, 0);
    if (!screen.whose_turn.empty()) {
      const QString words = context.say(Phrase::question_for, {screen.whose_turn});
      auto* banner = new Banner("whose-turn");
      banner->show_words(words);
      layout->addWidget(banner);
      body->setAccessibleName(words);
    }
    if (!screen.paragraphs.empty()) form_->add_note(help_card(screen.paragraphs));
    layout->addWidget(scrolling_centred(form_, QuestionForm::design_width), 1);
    QBoxLayout* footer = add_footer(body);
    if (screen.message.empty()) {
      add_instruction(*footer, context.say(instruction_for(screen.question->kind)));
    } else {
      add_feedback(*footer, screen);
    }
    add_buttons(*footer, screen, context.act);
    footer->addWidget(make_button(context.say(Phrase::next), true, confirm));
  }

  void take_focus() override { form_->take_focus(); }
  std::vector<std::string> unsent() const override { return {form_->answer()}; }
  void restore(const std::vector<std::string>& unsent) override { form_->set_answer(unsent.at(0)); }

  bool show_refusal(const QString& reason) override {
    form_->show_problem(reason);
    return true;
  }

 private:
  QuestionForm* form_;
};

}  // namespace

Page* blank_page() { return new BlankPage; }

Page* text_page(const PageContext& context, const Screen& screen) {
  auto* page =
      new NoticePage(Mood::friendly, qt_text(screen.title), screen.paragraphs, screen.picture);
  const std::vector<Button*> buttons = page->add_buttons(page->footer(), screen, context.act);
  if (buttons.size() < 2) return page;
  // Neither its size nor standing where Next always does may favour an answer.
  for (Button* button : buttons) button->match_width_of(buttons);
  page->footer().addStretch();
  return page;
}

Page* rules_page(const PageContext& context, const Screen& screen) {
  return new RulesPage(context, screen);
}

Page* question_page(const PageContext& context, const Screen& screen) {
  return new QuestionPage(context, screen);
}

Page* finished_page(const PageContext& context, const Screen& screen, Phrase way_out,
                    std::function<void()> on_way_out) {
  // No celebration for a pupil who has stopped early.
  const bool did_it_all = screen.share_done == 1;
  std::vector<std::string> paragraphs = screen.paragraphs;
  if (!screen.message.empty()) paragraphs.push_back(screen.message);
  auto* page = new NoticePage(did_it_all ? Mood::cheering : Mood::friendly, qt_text(screen.title),
                              paragraphs);
  page->footer().addWidget(
      page->make_button(context.say(way_out), screen.buttons.empty(), std::move(on_way_out)));
  page->add_buttons(page->footer(), screen, context.act);
  if (did_it_all) new Confetti(*page, qRound(3000 * context.pace));
  return page;
}

Page* asking_page(const PageContext& context, const Screen::Button& pressed,
                  const std::function<void(bool is_sure)>& on_answer) {
  auto* page = new NoticePage(Mood::puzzled, "", {pressed.question});
  page->footer().addWidget(
      page->make_button(qt_text(pressed.label), false, [=] { on_answer(true); }));
  page->footer().addWidget(
      page->make_button(context.say(Phrase::keep_trying), true, [=] { on_answer(false); }));
  return page;
}

Page* trouble_page(const PageContext& context, const std::string& cause,
                   std::function<void()> on_try_again, std::function<void()> on_back) {
  auto* page = new NoticePage(Mood::puzzled, context.say(Phrase::trouble_title),
                              {context.phrases(Phrase::trouble), cause});
  if (on_back)
    page->footer().addWidget(
        page->make_button(context.say(Phrase::back), false, std::move(on_back)));
  page->footer().addWidget(
      page->make_button(context.say(Phrase::try_again), true, std::move(on_try_again)));
  return page;
}

}  // namespace ludus::pupil
