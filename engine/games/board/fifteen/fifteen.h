#pragma once

// Fifteen. Take turns to take one of the cards 1 to 9. Holding three that add up to 15 wins.

#include "engine/games/board/disguise/disguise.h"

namespace ludus::inline engine::fifteen {

class Fifteen : public disguise::Disguise {
 public:
  explicit Fifteen(const Options& options);
  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const { return rule_that_ended(known, rules(), 1); }
  Scene scene(const View& view) const;
};

}  // namespace ludus::inline engine::fifteen
