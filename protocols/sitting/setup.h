#pragma once

#include <memory>
#include <string>
#include <vector>

#include "protocols/model/protocol.h"
#include "protocols/sitting/coach.h"
#include "protocols/sitting/event.h"
#include "protocols/sitting/pace.h"

namespace ludus::inline protocols {

// What is needed to carry a sitting on, beyond its visit and its log.
struct SittingSetup {
  struct Seat {
    std::string name;  // shown to a group, and never logged
    int turn = 0;      // see protocols/model/plan.h
  };

  std::uint64_t seed = 0;
  Id run = 0;
  std::shared_ptr<Coach> coach;        // this sitting's own
  const Protocol* protocol = nullptr;  // for its design and phrases; it must outlive this
  std::string condition;
  std::vector<Seat> seats = {Seat{}};
  Directions directions;
  // The sitting stops at a step that needs a partner, who is at another device.
  bool meets_partners = false;
  // For a paired sitting: its one step, and how many of that step's games were played before.
  std::string only_step;
  int games_played = 0;
  // What the pupils chose in place of the protocol's own. `protocol` is in it already.
  std::string chosen_language;
};

}  // namespace ludus::inline protocols
