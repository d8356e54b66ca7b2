#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <algorithm>

#include "app/staff/lesson_actions.h"
#include "app/teacher/actions.h"
#include "app/teacher/look.h"
#include "app/teacher/pages.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"

namespace ludus::teacher {
namespace {

using namespace views;

// Each tile is a row of the list, which gives it the keyboard and a voice in screen readers.
class TilePainter : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
    return {200, 82};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    constexpr QRgb fills[] = {0xF3EFE4, 0xFFFFFF, 0xFFF0CF, 0xFBE0D0, 0xF3EFE4, 0xDDF2E9};
    constexpr QRgb edges[] = {0xD8D1BE, 0x93BFDA, 0xE69F00, 0xC24E00, 0x8A8F98, 0x6DBBA0};
    const Tile& tile = tiles.at(index.row());
    const int state = static_cast<int>(tile.state);
    const QRect box = option.rect.adjusted(3, 3, -3, -3);
    const bool is_chosen = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(is_chosen ? QPen(QColor(0x1F2A37), 3) : QPen(QColor(edges[state]), 1.5));
    painter->setBrush(QColor(fills[state]));
    painter->drawRoundedRect(box, 8, 8);
    const auto write = [&](int top, const QString& words, int size, bool is_bold, QRgb colour) {
      QFont font = option.font;
      font.setPixelSize(size);
      font.setBold(is_bold);
      painter->setFont(font);
      painter->setPen(QColor(colour));
      painter->drawText(box.adjusted(9, top, -6, 0), Qt::TextSingleLine,
                        QFontMetrics(font).elidedText(words, Qt::ElideRight, box.width() - 15));
    };
    write(5, qt_text(tile.name), 15, true, tile.state == Tile::State::absent ? 0x5C6470 : 0x1F2A37);
    write(26, qt_text(tile.doing), 12, false, 0x4A525E);
    write(44, (tile.has_found ? "★ " : "") + qt_text(tile.news), 12, true,
          tile.has_found ? 0x006B4D : 0xA33D00);
    if (tile.share_done > 0) {
      const QRect bar(box.left() + 9, box.bottom() - 10, box.width() - 18, 5);
      painter->fillRect(bar, QColor(0xE0D9C6));
      painter->fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * tile.share_done, 5)),
                        QColor(0x0072B2));
    }
    painter->restore();
  }

  std::vector<Tile> tiles;
};

std::vector<Tile> tiles_of(const StudyModel& model) {
  std::vector<Tile> tiles;
  if (model.group() == nullptr) return tiles;
  const auto results = model.shows_results() ? model.results() : nullptr;
  for (const PupilRow& row : model.group()->pupils) {
    const bool has_found = results && results->discoveries.contains(row.pupil.id);
    tiles.push_back(tile_for(row, model.visit(), model.group()->is_paused,
                             has_found ? &results->discoveries.at(row.pupil.id) : nullptr,
                             std::chrono::steady_clock::now(),
                             model.is_projecting() ? Seen::by_class : Seen::by_teacher));
  }
  // Pupils know their places in the register.
  if (model.is_projecting()) std::ranges::sort(tiles, {}, &Tile::pupil);
  return tiles;
}

}  // namespace

QWidget* grid_page(StudyModel& model) {
  auto* grid = new QListWidget;
  auto* painter = new TilePainter(grid);
  grid->setAccessibleName(qt_text(msg("The class")));
  grid->setProperty("look", "bare");
  grid->setItemDelegate(painter);
  grid->setViewMode(QListView::IconMode);
  grid->setMovement(QListView::Static);
  grid->setResizeMode(QListView::Adjust);
  QObject::connect(grid, &QListWidget::currentRowChanged, grid, [painter, &model](int row) {
    if (row >= 0) model.choose_pupil(painter->tiles.at(row).pupil);
  });

  QLabel* summary = text("", "heading");
  QLabel* chosen = text("", "quiet");
  QPushButton* start = button(msg("Start"), [&model] { start_lesson(model); }, "primary");
  QPushButton* pause = button(
      msg("Pause"),
      [&model] { model.act(staff::Pause{model.group()->label, !model.group()->is_paused}); },
      "primary");
  QPushButton* end = button(msg("End the lesson"), [&model] { end_lesson(model); });
  QPushButton* move = button(msg("Move on"), [&model] { move_on(model); });
  QPushButton* code = button(msg("New code"), [&model] { reissue(model); });
  QPushButton* swap = button(msg("Swapped card"), [&model] { swap_cards(model); });

  auto* page = new QWidget;
  QBoxLayout* layout = down({}, page);
  for (QBoxLayout* line :
       {across({summary, start, pause, end}), across({chosen, move, code, swap})}) {
    line->setStretch(0, 1);
    layout->addLayout(line);
  }
  layout->insertWidget(1, grid, 1);

  model.on_change([=, &model] {
    const QSignalBlocker quiet(grid);
    const std::vector<Tile>& tiles = painter->tiles = tiles_of(model);
    while (grid->count() > std::ssize(tiles)) delete grid->takeItem(0);
    while (grid->count() < std::ssize(tiles)) grid->addItem("");
    const PupilRow* pupil = model.pupil();
    for (int row = 0; row < grid->count(); ++row) {
      grid->item(row)->setText(qt_text(
          msg("{name}. {doing}. {news}", tiles[row].name, tiles[row].doing, tiles[row].news)));
      if (pupil != nullptr && tiles[row].pupil == pupil->pupil.id) grid->setCurrentRow(row);
    }
    if (pupil == nullptr) grid->setCurrentRow(-1);
    grid->viewport()->update();

    const bool is_real = model.group() != nullptr && !model.overview().is_simulated;
    const bool is_paused = is_real && model.group()->is_paused;
    summary->setText(qt_text(
        tiles.empty() ? msg("There are no pupils yet.")
                      : sentences({is_paused ? msg("Paused.") : "", tiles_in_words(tiles)})));
    start->setHidden(model.is_running());
    start->setEnabled(is_real && !model.visit().empty());
    const bool is_anyone_at_work =
        is_real && std::ranges::any_of(model.group()->pupils, &PupilRow::is_at_work);
    for (QPushButton* control : {pause, end})
      control->setHidden(!model.is_running() && !is_anyone_at_work);
    pause->setText(qt_text(is_paused ? msg("Resume") : msg("Pause")));
    chosen->setText(qt_text(pupil == nullptr        ? msg("Choose a pupil, to help with these:")
                            : model.is_projecting() ? Message()
                                                    : Message(pupil->name)));
    move->setEnabled(pupil != nullptr && pupil->is_at_work());
    for (QPushButton* control : {code, swap})
      control->setEnabled(pupil != nullptr && is_real && !model.is_projecting());
  });
  return page;
}

}  // namespace ludus::teacher
