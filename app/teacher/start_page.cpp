// Before the lesson, what is left to do; during it, the address for the projector.

#include <QPainter>
#include <QStackedWidget>
#include <algorithm>

#include "app/server/qr_code.h"
#include "app/teacher/actions.h"
#include "app/teacher/look.h"
#include "app/teacher/pages.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"

namespace ludus::teacher {
namespace {

using namespace views;

Message no_device_advice() {
  return msg(
      "No device has connected yet. If one cannot: put it on the same network as this computer, "
      "and "
      "type the address in full, with http://. "
      "A guest Wi-Fi or this computer's firewall may be in the way: ask your IT staff to let that "
      "port through. With no network, use Study → Pack.");
}

class AddressSign : public QWidget {
 public:
  void show_url(const std::string& url) {
    if (accessibleName() == qt_text(url)) return;
    setAccessibleName(qt_text(url));
    modules_ = server::qr_code(url);
    update();
  }

 protected:
  void paintEvent(QPaintEvent*) override {
    Scene words{{}, 1000, 140};
    words.label("url", {0, 0, 1000, 140}, accessibleName().toStdString(),
                {.colour = widgets::tint::navy, .bold = true});
    const int top = std::min(height() / 4, width() * 14 / 100);
    QPainter painter(this);
    paint_scene(painter, words, QRectF(0, 0, width(), top));
    // Whole pixels, so that a camera sees sharp edges.
    const int count = std::max(1, static_cast<int>(modules_.size()));
    const int side = std::min(width(), height() - top) / count;
    painter.translate(QPoint((width() - side * count) / 2, top));
    for (int y = 0; y < std::ssize(modules_); ++y) {
      for (int x = 0; x < count; ++x)
        painter.fillRect(x * side, y * side, side, side, modules_[y][x] ? Qt::black : Qt::white);
    }
  }

 private:
  std::vector<std::vector<bool>> modules_;
};

QWidget* to_do(const Message& heading, QLabel* detail, QPushButton* action) {
  QWidget* line = card();
  QBoxLayout* layout = across({}, line);
  layout->addLayout(down({text(heading, "heading"), detail}), 1);
  layout->addWidget(action);
  action->setMinimumSize(190, 42);
  return line;
}

Message permissions_in_words(const ClassRow& group, bool are_needed) {
  const auto count = [&](std::optional<bool> said) {
    return std::ranges::count(group.pupils, said, &PupilRow::permission);
  };
  if (!are_needed && count(false) == 0)
    return msg("This lesson asks for none. If a parent has said no, record it here.");
  return msg("{yes} yes, {no} no, {unknown} not recorded.", count(true), count(false),
             count(std::nullopt));
}

QWidget* checklist(StudyModel& model, std::function<void()> on_add_lesson) {
  QLabel* lesson = text("");
  QLabel* cards = text("");
  QLabel* permissions = text("");
  QPushButton* print = button(msg("Print cards"), [&model] { print_cards(model); });
  QPushButton* record = button(msg("Record permissions"), [&model] { record_permissions(model); });
  QPushButton* start = button(msg("Start"), [&model] { start_lesson(model); }, "primary");
  auto* list = new QWidget;
  list->setMaximumWidth(780);
  down({nullptr,
        to_do(msg("The lesson"), lesson, button(msg("Add a lesson"), std::move(on_add_lesson))),
        to_do(msg("Sign-in cards"), cards, print), to_do(msg("Permissions"), permissions, record),
        to_do(msg("Ready?"), text(msg("Start shows the address that pupils open in any browser.")),
              start),
        nullptr},
       list);
  model.on_change([=, &model] {
    const ClassRow* group = model.group();
    const Overview& overview = model.overview();
    const bool has_real_class = group != nullptr && !overview.is_simulated;
    const auto visit = std::ranges::find(overview.visits, model.visit(), &VisitRow::id);
    print->setEnabled(has_real_class);
    record->setEnabled(has_real_class && !model.is_projecting());
    start->setEnabled(has_real_class && visit != overview.visits.end());
    if (!has_real_class) {
      set_text(*lesson,
               overview.visits.empty() ? msg("There is none yet.") : overview.visits.front().title);
      set_text(*cards, msg("There are no real pupils yet. Add a class from the Study menu."));
      return set_text(*permissions, "");
    }
    const auto finished = std::ranges::count_if(group->pupils, [&](const PupilRow& row) {
      return row.visits_completed.contains(model.visit());
    });
    set_text(*lesson, visit == overview.visits.end() ? msg("There is none yet.")
                      : finished == 0                ? visit->title
                                      : msg("{lesson}. {finished} of {pupils} have finished it.",
                                            visit->title, finished, group->pupils.size()));
    set_text(*cards, msg("{count, plural, one {# pupil} other {# pupils}} in {class}. The same "
                         "cards work for every lesson.",
                         group->pupils.size(), group->label));
    set_text(*permissions, permissions_in_words(*group, overview.asks_consent));
  });
  auto* page = new QWidget;
  across({}, page)->addWidget(list);
  return page;
}

QWidget* projector_view(StudyModel& model) {
  auto* sign = new AddressSign;
  QLabel* invitation = text(msg("Open this address, and type the code on your card"), "title");
  QLabel* at_work = text("", "heading");
  QLabel* advice = text("", "notice");
  for (QLabel* label : {invitation, at_work}) label->setAlignment(Qt::AlignHCenter);
  auto* page = new QWidget;
  down({invitation, sign, at_work, advice}, page)->setStretchFactor(sign, 1);
  model.on_change([=, &model] {
    if (!model.is_running()) return;
    const Serving& serving = *model.overview().serving;
    const std::vector<PupilRow>& pupils = model.group()->pupils;
    sign->show_url(serving.urls.front());
    set_text(*at_work, msg("{working} of {pupils} at work",
                           std::ranges::count_if(pupils, &PupilRow::is_at_work), pupils.size()));
    std::vector<Message> lines = serving.warnings;
    if (serving.urls.front().starts_with("http://127."))
      lines.push_back(msg("This computer is on no network, so only its own browser can connect."));
    if (!serving.has_had_a_device) lines.push_back(no_device_advice());
    if (!serving.has_had_a_device && serving.urls.size() > 1)
      lines.push_back(msg("This computer is also at {addresses}",
                          and_list({serving.urls.begin() + 1, serving.urls.end()})));
    set_text(*advice, joined(lines, "\n"));
  });
  return page;
}

}  // namespace

QWidget* start_page(StudyModel& model, std::function<void()> on_add_lesson) {
  auto* page = new QStackedWidget;
  page->addWidget(checklist(model, std::move(on_add_lesson)));
  page->addWidget(projector_view(model));
  model.on_change([page, &model] { page->setCurrentIndex(model.is_running() ? 1 : 0); });
  return page;
}

}  // namespace ludus::teacher
