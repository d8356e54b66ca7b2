#include "app/teacher/look.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableWidget>

#include "app/teacher/wording.h"
#include "app/widgets/scene_painter.h"
#include "engine/core/message.h"

namespace ludus::teacher {
namespace {

constexpr const char* style_sheet = R"(
* { font-size: 15px; }
[look=title] { font-size: 26px; font-weight: bold; color: #17456b; }
[look=heading] { font-size: 18px; font-weight: bold; color: #17456b; }
[look=quiet] { color: #5c6470; }
[look=notice] { padding: 8px 12px; border-radius: 6px; background: #fff0cf; }
[look=problem] { font-weight: bold; color: #a33d00; }
[look=quote] { padding: 8px 12px; border-left: 4px solid #ffc93c; background: #fffaf0; }
[look=card] { border: 1px solid #e0d9c6; border-radius: 10px; background: white; }
[look=bar] { background: #17456b; }
[look=bar] QLabel, [look=bar] QCheckBox { color: white; }
QPushButton { padding: 6px 16px; border: 1px solid #0072b2; border-radius: 7px; color: #17456b; background: white; }
QPushButton:hover { background: #e1f0fa; }
QPushButton:focus { border: 2px solid #1f2a37; padding: 5px 15px; }
QPushButton[look=primary] { font-weight: bold; color: white; background: #0072b2; }
QPushButton[look=primary]:hover { background: #005f96; }
QPushButton:disabled { border-color: #c3bcab; color: #8a8f98; background: #f3efe4; }
QComboBox, QLineEdit, QSpinBox { min-height: 26px; }
QTableView::item { padding: 3px 6px; }
QListWidget[look=bare]::item:selected { border: 2px solid #0072b2; border-radius: 8px; color: #1f2a37; background: #e1f0fa; }
QTabWidget::pane { border: none; border-top: 1px solid #c3bcab; }
QTabBar::tab { padding: 9px 22px; border-bottom: 4px solid transparent; }
QTabBar::tab:selected { border-bottom-color: #0072b2; color: #17456b; background: #e1f0fa; }
QTabBar::tab:disabled { color: #a5a9b0; }
QScrollArea, QListWidget[look=bare] { border: none; background: transparent; }
)";

QBoxLayout* stack(QBoxLayout* layout, std::initializer_list<QWidget*> parts, bool has_margins) {
  layout->setSpacing(10);
  layout->setContentsMargins(has_margins ? QMargins(16, 12, 16, 12) : QMargins());
  for (QWidget* part : parts) part == nullptr ? layout->addStretch(1) : layout->addWidget(part);
  return layout;
}

}  // namespace

void dress(QWidget& window) {
  widgets::use_theme(window);
  // A style sheet keeps the window's colours from its parts, which a dark desktop would then set.
  QApplication::setPalette(window.palette());
  window.setStyleSheet(style_sheet);
}

QLabel* text(const Message& words, const char* look) {
  auto* label = new QLabel(qt_text(words));
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setProperty("look", look);
  return label;
}

void set_text(QLabel& label, const Message& words) {
  label.setText(qt_text(words));
  label.setHidden(words.empty());
}

QLabel* badge(const views::Badge& badge) {
  constexpr const char* fills[] = {"white", "#eaf5fc", "#c9e6f8", "#93cff1",
                                   "#0072b2; color: white"};
  QLabel* label = text(badge.label);
  label->setWordWrap(false);
  label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  label->setStyleSheet(
      QString("padding: 2px 8px; border-radius: 10px; border: 1px %1; background: %2")
          .arg(badge.level ? "solid #0072b2" : "dashed #5c6470",
               fills[static_cast<int>(badge.level.value_or(Level::no_plan))]));
  return label;
}

QPushButton* button(const Message& caption, std::function<void()> on_click, const char* look) {
  auto* made = new QPushButton(qt_text(caption).replace("&", "&&"));
  made->setProperty("look", look);
  made->setAutoDefault(false);
  QObject::connect(made, &QPushButton::clicked, made, std::move(on_click));
  return made;
}

QBoxLayout* across(std::initializer_list<QWidget*> parts, QWidget* owner) {
  return stack(new QHBoxLayout(owner), parts, owner != nullptr);
}

QBoxLayout* down(std::initializer_list<QWidget*> parts, QWidget* owner) {
  return stack(new QVBoxLayout(owner), parts, owner != nullptr);
}

QWidget* card() {
  auto* frame = new QFrame;
  frame->setProperty("look", "card");
  return frame;
}

QScrollArea* scroller() {
  auto* area = new QScrollArea;
  area->setWidgetResizable(true);
  return area;
}

void replace_content(QScrollArea& area, QWidget* content) {
  const int place = area.verticalScrollBar()->value();
  // Later, because one of its own buttons may be in the middle of a click.
  if (QWidget* old = area.takeWidget()) old->deleteLater();
  area.setWidget(content);
  content->setAutoFillBackground(false);
  area.verticalScrollBar()->setValue(place);
}

QTableWidget* table(const std::vector<Message>& headings) {
  auto* made = new QTableWidget(0, static_cast<int>(headings.size()));
  QStringList labels;
  for (const Message& heading : headings) labels << qt_text(heading);
  made->setHorizontalHeaderLabels(labels);
  made->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  made->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  made->verticalHeader()->hide();
  made->setEditTriggers(QAbstractItemView::NoEditTriggers);
  made->setSelectionMode(QAbstractItemView::NoSelection);
  made->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  made->setTabKeyNavigation(false);
  made->setShowGrid(false);
  made->setAlternatingRowColors(true);
  return made;
}

void fill_choices(QComboBox& box, const Choices& choices, const std::string& chosen) {
  bool is_same = box.count() == std::ssize(choices);
  for (int i = 0; is_same && i < box.count(); ++i)
    is_same = box.itemText(i) == qt_text(choices[i].first) &&
              box.itemData(i) == qt_text(choices[i].second);
  if (!is_same) {
    box.clear();
    for (const auto& [caption, key] : choices) box.addItem(qt_text(caption), qt_text(key));
  }
  if (box.currentData() != qt_text(chosen)) box.setCurrentIndex(box.findData(qt_text(chosen)));
}

QComboBox* choice_box(const Message& name, std::function<void(const std::string&)> on_choice) {
  auto* box = new QComboBox;
  box->setAccessibleName(qt_text(name));
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  QObject::connect(box, &QComboBox::activated, box, [box, on_choice = std::move(on_choice)] {
    on_choice(box->currentData().toString().toStdString());
  });
  return box;
}

Picture::Picture(Scene scene) {
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  show_scene(std::move(scene));
}

void Picture::show_scene(Scene scene) {
  scene_ = language()(std::move(scene));
  setAccessibleName(qt_text(scene_.description));
  updateGeometry();
  update();
}

int Picture::heightForWidth(int width) const {
  return qRound(width * scene_.height / scene_.width);
}

void Picture::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  paint_scene(painter, scene_, rect());
}

void paint_scene(QPainter& painter, const Scene& scene, const QRectF& room) {
  const double scale = std::min(room.width() / scene.width, room.height() / scene.height);
  painter.save();
  painter.translate(room.center() - QPointF(scene.width, scene.height) * scale / 2);
  painter.scale(scale, scale);
  widgets::paint_drawing(painter, scene);
  painter.restore();
}

}  // namespace ludus::teacher
