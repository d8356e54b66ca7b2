#pragma once

// The coach plays as a good teacher does. See docs/coach.md.

#include <memory>

#include "analysis/classify/library.h"
#include "protocols/sitting/coach.h"

namespace ludus::inline analysis {

// For one sitting. With no lists, each game's whole library is used.
std::shared_ptr<Coach> make_coach(StrategyLists lists = {}, OwnStrategies own = {});

}  // namespace ludus::inline analysis
