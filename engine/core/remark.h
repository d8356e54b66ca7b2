#pragma once

#include <vector>

#include "engine/core/message.h"

namespace ludus::inline engine {

// A sentence about a play. One that is about a player begins with {player}, as a narration does.
struct Remark {
  Message words;
  int player = 0;  // zero if it is about nobody
};

using Remarks = std::vector<Remark>;

}  // namespace ludus::inline engine
