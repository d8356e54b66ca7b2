#include "engine/play/shared_features.h"

namespace ludus::inline engine {

const std::vector<FeatureInfo>& shared_feature_infos() {
  static const std::vector<FeatureInfo> infos = {
      {"move_number", "which of the pupil's own moves in this play it is, from 1"},
      {"value", "what the move is worth, as `ludus solve` gives it"},
      {"is_best", "1 if no move is worth more, else 0"},
      {"wins_now", "1 if it wins at once, or leaves only replies that lose at once, else 0"},
      {"repeats_own", "1 if it is the same as the pupil's last move, else 0",
       said_if_true(msg("makes the same move as last time"))},
      {"copies_opponent", "1 if it is the same as the other player's last move, else 0",
       said_if_true(msg("copies the other player's last move"))}};
  return infos;
}

}  // namespace ludus::inline engine
