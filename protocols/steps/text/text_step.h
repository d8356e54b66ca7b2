#pragma once

#include "protocols/model/step.h"

namespace ludus::inline protocols {

// A page to read. A consent step has the same settings, and app/host asks its question.
struct TextStep {
  std::vector<std::string> paragraphs;
  std::optional<Picture> picture;

  StepFacts facts() const { return {.measures = false}; }
  std::string outline() const { return "text"; }
  std::shared_ptr<StepState> start(int seats) const;
};

}  // namespace ludus::inline protocols
