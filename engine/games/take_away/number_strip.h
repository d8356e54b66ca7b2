#pragma once

#include <functional>
#include <string>

#include "engine/core/scene.h"

namespace ludus::inline engine {

// The teacher's picture of a game played on one number: `first` to `last` in rows of `row_length`,
// with those marked that win for the player who leaves them. Keep to a few hundred numbers.
Scene number_strip(int first, int last, int row_length, const Message& caption,
                   const std::function<bool(int)>& is_safe);

}  // namespace ludus::inline engine
