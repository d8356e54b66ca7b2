#include "app/widgets/buttons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include "app/widgets/label.h"

namespace ludus::widgets {
namespace {

// A button's measures are in ems of its font, so they follow the window's scale.
constexpr double ring_room = 0.26;
constexpr double lip_depth = 0.2;

// Returns the face, which sinks while the button is down.
QRectF draw_key(QPainter& painter, const QAbstractButton& button, QColor fill, QColor edge) {
  const double em = button.font().pixelSize();
  const double room = ring_room * em;
  const double lip = lip_depth * em;
  const double radius = 0.62 * em;
  const QRectF whole = QRectF(button.rect()).adjusted(room, room, -room, -room);
  const QRectF face = whole.adjusted(0, 0, 0, -lip).translated(0, button.isDown() ? lip : 0);
  painter.setRenderHint(QPainter::Antialiasing);
  if (button.hasFocus()) {
    const double out = room * 0.62;
    painter.setPen(QPen(qt_colour(palette::ink), room * 0.6));
    painter.setBrush(qt_colour(tint::gold));
    painter.drawRoundedRect(whole.adjusted(-out, -out, out, out), radius + out, radius + out);
  }
  painter.setPen(QPen(edge, em / 12));
  painter.setBrush(edge);
  painter.drawRoundedRect(whole.adjusted(0, lip, 0, 0), radius, radius);
  painter.setBrush(fill);
  painter.drawRoundedRect(face, radius, radius);
  return face;
}

void draw_tick_box(QPainter& painter, QPointF centre, double radius, bool ticked, bool square) {
  painter.setPen(QPen(qt_colour(ticked ? palette::white : palette::muted), radius / 6));
  painter.setBrush(Qt::white);
  const double corner = square ? radius / 4 : radius;
  painter.drawRoundedRect(QRectF(centre, centre) + QMarginsF(1, 1, 1, 1) * radius, corner, corner);
  if (!ticked) return;
  painter.setPen(
      QPen(qt_colour(palette::blue), radius / 3.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  const QPointF tick[] = {centre + QPointF(-0.5, 0.05) * radius,
                          centre + QPointF(-0.12, 0.42) * radius,
                          centre + QPointF(0.5, -0.36) * radius};
  painter.drawPolyline(tick, 3);
}

// Every face has the same colour, so that none looks like the right answer.
void draw_face(QPainter& painter, QPointF centre, double radius, double smile) {
  painter.save();
  painter.translate(centre);
  painter.scale(radius, radius);
  painter.setPen(QPen(qt_colour(palette::ink), 0.08, Qt::SolidLine, Qt::RoundCap));
  painter.setBrush(qt_colour(tint::gold));
  painter.drawEllipse(QPointF(), 1.0, 1.0);
  const double corners = 0.38 - 0.17 * smile;
  QPainterPath mouth({-0.48, corners});
  mouth.quadTo({0, corners + 0.7 * smile}, {0.48, corners});
  painter.strokePath(mouth, painter.pen());
  painter.setBrush(qt_colour(palette::ink));
  for (const double side : {-0.34, 0.34}) painter.drawEllipse(QPointF(side, -0.26), 0.07, 0.1);
  painter.restore();
}

}  // namespace

bool is_enter(const QKeyEvent& event) {
  return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

Pressable::Pressable(const QString& caption, std::function<void()> on_press, QWidget* parent)
    : QAbstractButton(parent) {
  set_caption(caption);
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::TabFocus);
  setAttribute(Qt::WA_Hover);
  connect(this, &QAbstractButton::clicked, this, std::move(on_press));
}

void Pressable::set_caption(const QString& caption) {
  if (caption == accessibleName()) return;
  setAccessibleName(caption);
  // A lone & would make a shortcut of the next letter.
  setText(QString(caption).replace('&', "&&"));
}

void Pressable::keyPressEvent(QKeyEvent* event) {
  if (!is_enter(*event) && event->key() != Qt::Key_Space) return event->ignore();
  if (!event->isAutoRepeat()) click();
}

void Pressable::keyReleaseEvent(QKeyEvent* event) { event->ignore(); }

Button::Button(const QString& caption, Look look, std::function<void()> on_press, double font_size)
    : Pressable(caption, std::move(on_press)), look_(look) {
  set_font(*this, font_size, true);
  setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void Button::match_width_of(const std::vector<Button*>& others) {
  for (const Button* other : others) captions_to_match_.append(other->caption());
  updateGeometry();
}

QSize Button::sizeHint() const {
  const int em = font().pixelSize();
  int widest = fontMetrics().horizontalAdvance(caption());
  for (const QString& other : captions_to_match_)
    widest = std::max(widest, fontMetrics().horizontalAdvance(other));
  const int least = (look_ == Look::primary ? 7 : 5) * em;
  return {std::max(least, widest + 5 * em / 2), qRound(2.8 * em)};
}

QSize Button::minimumSizeHint() const { return {3 * font().pixelSize(), sizeHint().height()}; }

void Button::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const bool primary = look_ == Look::primary;
  QColor fill = qt_colour(primary ? palette::green : palette::white);
  const QColor edge = primary ? fill.darker(160) : qt_colour(palette::line).darker(125);
  if (underMouse()) fill = primary ? fill.darker(115) : qt_colour(tint::pale_blue);
  const QRectF face = draw_key(painter, *this, fill, edge);
  painter.setPen(qt_colour(primary ? palette::white : palette::ink));
  const double margin = 0.3 * font().pixelSize();
  draw_wrapped(painter, caption(), font(), face.adjusted(margin, 0, -margin, 0), Qt::AlignHCenter);
}

ChoiceButton::ChoiceButton(const QString& caption, Look look, std::function<void()> on_press)
    : Pressable(caption, std::move(on_press)), look_(look) {
  set_font(*this, font_size);
  setCheckable(true);
  setAutoExclusive(!look.is_tick_box);
  QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
}

QMarginsF ChoiceButton::caption_margins() const {
  const double lead = look_.smile ? 4.9 : 2.7;
  QMarginsF ems(isRightToLeft() ? 0.6 : lead, 0.55, isRightToLeft() ? lead : 0.6, 0.55);
  if (look_.tick == Tick::above) ems = {0.3, look_.smile ? 4.8 : 3.1, 0.3, 0.7};
  return ems * font().pixelSize();
}

int ChoiceButton::heightForWidth(int width) const {
  const double em = font().pixelSize();
  const QMarginsF margins = caption_margins() + ring_room * em;
  const double text = wrapped_height(caption(), font(), width - margins.left() - margins.right());
  const double least = look_.tick == Tick::above ? 2.2 * em : 0;
  return qCeil(std::max(text, least) + margins.top() + margins.bottom() + lip_depth * em);
}

QSize ChoiceButton::sizeHint() const { return {width(), heightForWidth(width())}; }

void ChoiceButton::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  const double em = font().pixelSize();
  const Colour idle = underMouse() ? tint::pale_blue : palette::white;
  const Colour rim = underMouse() ? palette::blue : palette::line;
  const QRectF face = draw_key(painter, *this, qt_colour(isChecked() ? palette::blue : idle),
                               qt_colour(isChecked() ? tint::navy : rim));
  const bool above = look_.tick == Tick::above;
  // So many ems from where the caption starts: the top, or a side.
  const auto along = [&](double ems) {
    if (above) return QPointF(face.center().x(), face.top() + ems * em);
    return QPointF(isRightToLeft() ? face.right() - ems * em : face.left() + ems * em,
                   face.center().y());
  };
  if (look_.smile)
    draw_face(painter, along(above ? 2.7 : 3.5), (above ? 1.75 : 0.95) * em, *look_.smile);
  if (!above || !look_.smile) {
    draw_tick_box(painter, along(above ? 1.9 : 1.4), (above ? 0.85 : 0.62) * em, isChecked(),
                  look_.is_tick_box);
  } else if (isChecked()) {
    draw_tick_box(painter, face.topRight() + QPointF(-0.9, 0.9) * em, 0.55 * em, true, false);
  }
  painter.setPen(qt_colour(isChecked() ? palette::white : palette::ink));
  draw_wrapped(painter, caption(), font(), face.marginsRemoved(caption_margins()),
               above ? Qt::AlignHCenter : (isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
}

}  // namespace ludus::widgets
