#pragma once

#include <QWidget>
#include <functional>
#include <map>

#include "app/staff/lessons.h"

class QComboBox;
class QSpinBox;

namespace ludus::teacher {

// A game's options, how many plays, and against whom.
class GameForm : public QWidget {
 public:
  GameForm(const GameInfo& game, const std::function<void()>& on_change);

  staff::GameLesson lesson() const;
  void set_has_opponent(bool has_opponent);

 private:
  struct Field {
    std::function<std::string()> get;
    std::function<void(const std::string&)> set;
  };

  QWidget* add_field(const OptionSpec& spec, const std::function<void()>& on_change);
  void use_preset(const std::string& options);

  const GameInfo& game_;
  std::map<std::string, Field> fields_;
  QSpinBox* plays_;
  QComboBox* against_;
};

}  // namespace ludus::teacher
