#include "app/teacher/gallery.h"

#include <QListWidget>
#include <QPainter>
#include <QScrollArea>

#include "app/host/preview_host.h"
#include "app/pupil/window.h"
#include "app/teacher/dialogs.h"
#include "app/teacher/game_form.h"
#include "app/teacher/look.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "engine/games/catalogue.h"

namespace ludus::teacher {
namespace {

using namespace staff;

constexpr QSize icon_size(220, 112);

QPixmap icon_for(const Offer& offer, const Scene& scene, double sharpness) {
  QPixmap icon(icon_size * sharpness);
  icon.setDevicePixelRatio(sharpness);
  icon.fill(Qt::transparent);
  QPainter painter(&icon);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QColor(0xD8D1BE));
  painter.setBrush(Qt::white);
  const QRectF box(QPointF(0.5, 0.5), icon_size - QSize(1, 1));
  painter.drawRoundedRect(box, 8, 8);
  paint_scene(painter, language()(scene), box.adjusted(5, 5, -5, -5));
  if (offer.protocol.empty()) return icon;
  Scene tag{{}, 96, 20};
  tag.rect("tag", {0, 0, 96, 20}, {offer.is_trial ? palette::purple : palette::green}, 10);
  tag.label("words", {8, 2, 80, 16}, offer.is_trial ? msg("Research trial") : msg("Whole lesson"),
            {.colour = palette::white, .bold = true});
  paint_scene(painter, language()(tag), {box.right() - 100, box.bottom() - 24, 96, 20});
  return icon;
}

}  // namespace

Gallery::Gallery(const Desktop& desktop, bool has_only_games, QWidget* corner,
                 std::function<void(const Choice&)> on_choice)
    : desktop_(desktop),
      list_(new QListWidget),
      details_(scroller()),
      problem_(text("", "problem")),
      notes_(button(
          msg("Notes"),
          [this] { show_notes(*this, desktop_, worker_, lesson().game, lesson().options); })),
      actions_(new QWidget) {
  list_->setAccessibleName(qt_text(msg("Lessons and games")));
  list_->setProperty("look", "bare");
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  list_->setIconSize(icon_size);
  list_->setGridSize(icon_size + QSize(22, 54));
  list_->setWordWrap(true);
  connect(list_, &QListWidget::currentRowChanged, this, [this] { show_offer(); });

  across({notes_,
          button(msg("Try it"),
                 [this] { with_choice([this](const Choice& choice) { try_out(choice); }); }),
          nullptr,
          button(
              msg("Use this lesson"),
              [this, on_choice = std::move(on_choice)] { with_choice(on_choice); }, "primary")},
         actions_)
      ->setContentsMargins({});
  actions_->setEnabled(false);
  problem_->hide();
  QWidget* side = card();
  side->setFixedWidth(480);
  down({details_, problem_, actions_}, side)->setStretchFactor(details_, 1);

  QBoxLayout* layout = down({}, this);
  QBoxLayout* top =
      across({text(has_only_games ? msg("Choose the next game") : msg("Choose a lesson or a game"),
                   "title"),
              corner});
  top->setStretch(0, 1);
  layout->addLayout(top);
  layout->addLayout(across({list_, side}), 1);
  worker_.run(
      [this, has_only_games] {
        std::vector<Offer> all = offers();
        if (has_only_games)
          std::erase_if(all, [](const Offer& one) { return !one.protocol.empty(); });
        return [this, all] { show_offers(all); };
      },
      complain_in(*this));
}

void Gallery::show_offers(const std::vector<Offer>& offers) {
  offers_ = offers;
  for (const Offer& one : offers_) {
    auto* item = new QListWidgetItem(icon_for(one, {}, 1), qt_text(one.title), list_);
    item->setSizeHint(list_->gridSize() - QSize(6, 6));
  }
  list_->setCurrentRow(0);
  draw_icon(0);
}

// One by one, so that leaving the gallery need not wait for them all.
void Gallery::draw_icon(int row) {
  if (row == list_->count()) return;
  icons_.run(
      [this, row, one = offers_[row]] {
        return [this, row, one, scene = picture_of(one.game, one.options)] {
          QIcon icon;
          const QPixmap pixmap = icon_for(one, scene, devicePixelRatioF());
          for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            icon.addPixmap(pixmap, mode);
          list_->item(row)->setIcon(icon);
          draw_icon(row + 1);
        };
      },
      complain_in(*this));
}

const Offer& Gallery::offer() const { return offers_.at(list_->currentRow()); }

GameLesson Gallery::lesson() const {
  return form_ == nullptr ? GameLesson{offer().game, offer().options} : form_->lesson();
}

void Gallery::show_offer() {
  if (list_->currentRow() < 0) return;
  picture_ = new Picture;
  picture_->setFixedHeight(170);
  auto* details = new QWidget;
  QBoxLayout* layout =
      down({text(offer().title, "heading"), picture_, text(offer().summary)}, details);
  layout->setContentsMargins(0, 0, 6, 0);
  form_ = offer().protocol.empty()
              ? new GameForm(find_game(offer().game).info, [this] { check_options(); })
              : nullptr;
  if (form_ != nullptr) layout->addWidget(form_);
  if (offer().is_trial)
    layout->addWidget(
        text(msg("This is a research trial. Pupils may be put in different groups, and need their "
                 "parents' permission."),
             "notice"));
  layout->addStretch(1);
  replace_content(*details_, details);
  notes_->setEnabled(!offer().game.empty());
  actions_->setEnabled(true);
  check_options();
}

void Gallery::check_options() {
  const int check = ++checks_;
  worker_.run(
      [this, check, chosen = lesson()] {
        const bool has_opponent =
            !chosen.game.empty() && open_game(chosen.game, chosen.options)->players() > 1;
        return [this, check, has_opponent, scene = picture_of(chosen.game, chosen.options)] {
          if (check != checks_) return;
          picture_->show_scene(scene);
          if (form_ != nullptr) form_->set_has_opponent(has_opponent);
          set_text(*problem_, "");
        };
      },
      [this, check](const Message& cause) {
        if (check == checks_) set_text(*problem_, cause);
      });
}

void Gallery::with_choice(std::function<void(const Choice&)> then) {
  worker_.run(
      [then = std::move(then), name = offer().protocol, chosen = lesson()] {
        return std::bind_front(then, name.empty() ? Choice{with_lesson(chosen), chosen}
                                                  : Choice{ProtocolSource::load(name)});
      },
      complain_in(*this));
}

void Gallery::try_out(const Choice& choice) {
  auto* preview =
      new pupil::Window(open_preview_host(choice.protocol.parse(), "", ""), {.is_preview = true});
  preview->setAttribute(Qt::WA_DeleteOnClose);
  connect(window(), &QObject::destroyed, preview, &QObject::deleteLater);
  preview->show();
}

}  // namespace ludus::teacher
