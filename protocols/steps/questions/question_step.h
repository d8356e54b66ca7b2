#pragma once

#include "protocols/model/step.h"

namespace ludus::inline protocols {

// Questions that the protocol writes out. A reflection is one text item about an earlier game.
struct QuestionStep : ItemList {
  enum class Kind { questionnaire, test, reflection };

  Kind kind = Kind::questionnaire;

  // Of a test.
  std::string form;
  bool shuffle = false;
  std::optional<std::int64_t> time_limit_ms;

  StepFacts facts() const;
  std::string outline() const;
  std::shared_ptr<StepState> start(int seats) const;

  // The ids of the items that a pupil gets, in the order to ask them.
  std::vector<std::string> deal(std::string_view condition, std::string_view pupils_form,
                                Random& random) const;
};

}  // namespace ludus::inline protocols
