#pragma once

// The console's parts. Its labels are plain text, so that no name or answer is taken for markup.

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "app/views/class_results.h"
#include "app/widgets/theme.h"
#include "engine/core/message.h"

class QScrollArea;
class QTableWidget;

namespace ludus::teacher {

void dress(QWidget& window);

// `look` is "title", "heading", "quiet", "notice", "problem", "quote" or empty.
QLabel* text(const Message& words, const char* look = "");
// Hides it while there are none.
void set_text(QLabel& label, const Message& words);
QLabel* badge(const views::Badge& badge);
QPushButton* button(const Message& caption, std::function<void()> on_click, const char* look = "");

// A null widget is a stretch.
QBoxLayout* across(std::initializer_list<QWidget*> parts, QWidget* owner = nullptr);
QBoxLayout* down(std::initializer_list<QWidget*> parts, QWidget* owner = nullptr);
QWidget* card();
QScrollArea* scroller();
// Keeps the place that was scrolled to.
void replace_content(QScrollArea& area, QWidget* content);
QTableWidget* table(const std::vector<Message>& headings);

// Captions with their keys.
using Choices = std::vector<std::pair<Message, std::string>>;
// It leaves the list alone if it is the same, since it may be open.
void fill_choices(QComboBox& box, const Choices& choices, const std::string& chosen);
QComboBox* choice_box(const Message& name, std::function<void(const std::string& key)> on_choice);

class Picture : public QWidget {
 public:
  explicit Picture(Scene scene = {});
  void show_scene(Scene scene);
  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent*) override;

 private:
  Scene scene_;
};

// Scaled to fit, and centred.
void paint_scene(QPainter& painter, const Scene& scene, const QRectF& room);

}  // namespace ludus::teacher
