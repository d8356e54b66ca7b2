#include "engine/core/game_info.h"

namespace ludus::inline engine {

FeatureInfo::Wording said_with_number(Pattern<1> pattern) {
  return [pattern](int value) { return msg(pattern, value); };
}

FeatureInfo::Wording said_if_true(Message words) {
  return [words = std::move(words)](int value) { return value == 1 ? words : Message(); };
}

}  // namespace ludus::inline engine
