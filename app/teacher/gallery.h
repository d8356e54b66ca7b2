#pragma once

#include <QWidget>
#include <functional>
#include <optional>

#include "app/staff/lessons.h"
#include "app/teacher/desktop.h"
#include "app/teacher/worker.h"

class QLabel;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace ludus::teacher {

class GameForm;
class Picture;

// Lessons and games to choose from, each with a picture.
class Gallery : public QWidget {
 public:
  struct Choice {
    ProtocolSource protocol;  // of this lesson alone
    std::optional<staff::GameLesson> game;
  };

  // `corner` stands beside the title.
  Gallery(const Desktop& desktop, bool has_only_games, QWidget* corner,
          std::function<void(const Choice&)> on_choice);

 private:
  void show_offers(const std::vector<staff::Offer>& offers);
  void draw_icon(int row);
  void show_offer();
  void check_options();
  const staff::Offer& offer() const;
  staff::GameLesson lesson() const;
  void with_choice(std::function<void(const Choice&)> then);
  void try_out(const Choice& choice);

  const Desktop& desktop_;
  std::vector<staff::Offer> offers_;
  QListWidget* list_;
  QScrollArea* details_;
  Picture* picture_ = nullptr;
  GameForm* form_ = nullptr;
  QLabel* problem_;
  QPushButton* notes_;
  QWidget* actions_;
  int checks_ = 0;
  Worker icons_;
  Worker worker_;
};

}  // namespace ludus::teacher
