#pragma once

#include "analysis/coach/watcher.h"

namespace ludus::inline analysis {

// The move that leaves the pupil the position most worth setting. Where dice, secrets or an
// unproved position leave it unable to foresee that, it is the fallible opponent's.
std::string coachs_reply(const Play& play, Watcher& watcher, Random& random);

}  // namespace ludus::inline analysis
