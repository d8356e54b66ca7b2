#pragma once

// The lessons that a teacher can pick, and their protocols.

#include <string>
#include <vector>

#include "engine/core/message.h"
#include "storage/study/protocol_source.h"

namespace ludus::staff {

struct GameLesson {
  enum class Against { computer, best_play, partner };

  std::string game;
  std::string options;  // "target=65 max=5"
  int plays = 6;
  Against against = Against::computer;
};

struct Offer {
  std::string protocol;  // a shipped one's name; empty for a game on its own
  Message title;
  Message summary;
  std::string game;  // to picture; empty if it has none
  std::string options;
  bool is_trial = false;
};

// Shipped lessons, then games, then shipped trials.
std::vector<Offer> offers();

// A few moves into a play. Throws an Error if the options are wrong.
Scene picture_of(const std::string& game, const std::string& options);

// The protocol `before`, or a new one, with one more visit: some plays and a written method.
ProtocolSource with_lesson(const GameLesson& lesson, ProtocolSource before = {});

}  // namespace ludus::staff
