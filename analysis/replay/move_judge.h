#pragma once

#include "analysis/classify/library.h"
#include "engine/solve/value_store.h"

namespace ludus::inline analysis {

// Judges the moves of one play, as it is replayed from its start. In a search or an experiment the
// strategies cost as much as the judge, so there both answers are kept in the ValueStore.
class MoveJudge {
 public:
  explicit MoveJudge(const Play& play);

  Grading grade(std::string_view move) const;
  Evidence evidence(const Library& library, std::string_view move) const;
  // For every move, as the play takes it.
  void note(std::string_view move);

 private:
  const Play& play_;
  std::shared_ptr<ValueStore> store_;
  std::uint64_t key_ = 0;  // stands for the game and its moves so far
};

}  // namespace ludus::inline analysis
