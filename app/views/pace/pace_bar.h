#pragma once

// A lesson's steps, and how many of a class are at each.

#include "app/views/overview.h"
#include "protocols/sitting/pace.h"

namespace ludus::views {

struct PaceBar {
  struct Stop {
    std::string id;
    Message title;
    int working = 0;
    int waiting = 0;  // held before it, or busy with an extra
  };

  std::vector<Stop> steps;
  std::string held_before;
  std::string brought_to;
};

// It counts those who are signed in, and have not finished.
PaceBar pace_bar(const Protocol& protocol, const Visit& visit, const ClassRow& group,
                 const Pace& pace);

}  // namespace ludus::views
