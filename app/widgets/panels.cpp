#include "app/widgets/panels.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>

namespace ludus::widgets {
namespace {

QString css(Colour colour) { return qt_text(css_text(colour)); }

QString scroll_bar_sheet() {
  return QString(
             "QScrollBar { width: 22px; background: transparent; }"
             "QScrollBar::handle { background: %1; border-radius: 6px; margin: 4px;"
             "  min-height: 48px; }"
             "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
             "QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }")
      .arg(css(palette::muted));
}

}  // namespace

Panel::Panel(Style style, double corner_radius) : style_(style), corner_radius_(corner_radius) {
  on_rescale(*this, [this](double scale) { scale_ = scale; });
}

Panel* Panel::card() { return new Panel({palette::white, rgb(0xE2DAC6), 2}, 22); }

void Panel::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double pen = style_.stroke_width * scale_;
  painter.setPen(QPen(qt_colour(style_.stroke), pen));
  painter.setBrush(qt_colour(style_.fill));
  painter.drawRoundedRect(QRectF(rect()) - QMarginsF(pen, pen, pen, pen) / 2,
                          corner_radius_ * scale_, corner_radius_ * scale_);
}

QScrollArea* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setWidgetResizable(true);
  area->setWidget(content);
  area->setFocusPolicy(Qt::NoFocus);
  area->viewport()->setAutoFillBackground(false);
  content->setAutoFillBackground(false);
  set_style_sheet(*area->verticalScrollBar(), scroll_bar_sheet());
  QScroller::grabGesture(area->viewport(), QScroller::TouchGesture);
  return area;
}

QScrollArea* scrolling_centred(QWidget* content, int width) {
  set_size(*content, width, 0);
  auto* middle = row(nullptr, 0);
  middle->addStretch();
  middle->addWidget(content);
  middle->addStretch();
  auto* holder = new QWidget;
  auto* layout = column(holder, 0, {0, 14, 0, 10});
  layout->addStretch(1);
  layout->addLayout(middle);
  layout->addStretch(1);
  return scrolling(holder);
}

void discard(QWidget* widget) {
  if (widget == nullptr) return;
  widget->hide();
  widget->deleteLater();
}

void style_field(QWidget& field, double font_size, bool bold) {
  set_font(field, font_size, bold);
  field.setContextMenuPolicy(Qt::NoContextMenu);
  set_style_sheet(field,
                  QString("QLineEdit, QPlainTextEdit { background: white; color: %1;"
                          "  border: 3px solid %2; border-radius: 14px; padding: 0 10px;"
                          "  selection-background-color: %3; selection-color: white; }"
                          "QLineEdit:focus, QPlainTextEdit:focus { border-color: %3; }"
                          "QLineEdit:disabled, QPlainTextEdit:disabled { background: #E4E2DC; }")
                          .arg(css(palette::ink), css(rgb(0x9C9689)), css(palette::blue)) +
                      scroll_bar_sheet());
}

}  // namespace ludus::widgets
