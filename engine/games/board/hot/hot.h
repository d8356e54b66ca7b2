#pragma once

// Hot. Take turns to take one of nine words. Holding three with a letter in common wins.

#include "engine/games/board/disguise/disguise.h"

namespace ludus::inline engine::hot {

class Hot : public disguise::Disguise {
 public:
  explicit Hot(const Options& options);
  std::vector<Message> rules() const;
  Remarks ending(const Knowledge& known) const { return rule_that_ended(known, rules(), 1); }
  Scene scene(const View& view) const;
};

}  // namespace ludus::inline engine::hot
