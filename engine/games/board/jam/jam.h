#pragma once

// Jam. Take turns to take one of nine roads. Holding all three roads through a town wins.

#include "engine/games/board/disguise/disguise.h"

namespace ludus::inline engine::jam {

class Jam : public disguise::Disguise {
 public:
  explicit Jam(const Options& options);
  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const { return rule_that_ended(known, rules(), 2); }
  Scene scene(const View& view) const;
};

}  // namespace ludus::inline engine::jam
