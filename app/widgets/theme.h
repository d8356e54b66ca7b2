#pragma once

// The look of the pupils' window. Sizes are in design units: one is a pixel in a window of
// 1024 by 600, and `rescale` turns them into pixels for any other.

#include <QColor>
#include <QFont>
#include <QMargins>
#include <QSize>
#include <QString>
#include <functional>
#include <string_view>

#include "engine/core/colour.h"

class QBoxLayout;
class QLayout;
class QObject;
class QWidget;

namespace ludus::widgets {

constexpr QSize design_size{1024, 600};

namespace tint {
constexpr Colour navy = rgb(0x17456B);
constexpr Colour pale_blue = rgb(0xE1F0FA);
constexpr Colour cream = rgb(0xFFF0CF);
constexpr Colour gold = rgb(0xFFC93C);
constexpr Colour warning = rgb(0xA33D00);
}  // namespace tint

QColor qt_colour(Colour colour);
QString qt_text(std::string_view utf8);
QFont theme_font(double pixels, bool bold = false);
// Fixes the colours, which a dark desktop would otherwise change under our own.
void use_theme(QWidget& window);

double scale_for(QSize window);
// Calls `apply` now with 1, and again whenever `rescale` brings `owner` another scale.
void on_rescale(QObject& owner, std::function<void(double scale)> apply);
void rescale(QObject& root, double scale);

void set_font(QWidget& widget, double size, bool bold = false);
// Zero leaves that side free.
void set_size(QWidget& widget, int width, int height);
// Each "12px" in the sheet is taken as design units.
void set_style_sheet(QWidget& widget, const QString& sheet);
void set_gaps(QLayout& layout, int spacing, QMargins margins = {});
// With no owner, the layout is for adding to another.
QBoxLayout* row(QWidget* owner, int spacing, QMargins margins = {});
QBoxLayout* column(QWidget* owner, int spacing, QMargins margins = {});

}  // namespace ludus::widgets
