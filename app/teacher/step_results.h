#pragma once

// A class's results as the window lays them out: a game or the fraction questions to a page.

#include "app/views/class_results.h"
#include "engine/core/message.h"

namespace ludus::teacher {

struct StepResults {
  struct Row {
    views::NamedPupil pupil;
    views::Badge badge;
    Message sentence;
    Message accuracy;
  };

  Message title;
  Message tally;
  std::string visit;
  std::string game;  // empty for fraction questions, which have no levels either
  std::string options;
  std::optional<Scene> levels;
  std::optional<Scene> curve;
  std::vector<Row> rows;
  std::vector<views::GameSummary::Group> groups;
};

std::vector<StepResults> lay_out(const views::ClassResults& results);

}  // namespace ludus::teacher
