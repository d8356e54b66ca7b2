#include "engine/core/game_info.h"

#include <fmt/core.h>

namespace ludus {

FeatureInfo::Wording said_with_number(std::string pattern) {
  return [pattern = std::move(pattern)](int value) {
    return fmt::format(fmt::runtime(pattern), value);
  };
}

FeatureInfo::Wording said_if_true(std::string words) {
  return [words = std::move(words)](int value) { return value == 1 ? words : ""; };
}

}  // namespace ludus
