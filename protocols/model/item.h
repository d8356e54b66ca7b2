#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocols/model/question.h"

namespace ludus::inline protocols {

// A question that a protocol writes out, with what pupils are not shown.
struct Item : Question {
  // An earlier item of the step, and the choices of it that let this one be shown.
  struct ShowIf {
    std::string item;
    std::vector<std::string> choices;  // counted from 1
  };

  std::string id;
  bool optional = false;
  std::vector<std::string> only;  // the conditions that get it; empty for all
  std::optional<ShowIf> show_if;

  // In a questionnaire.
  std::string scale;
  bool reversed = false;
  std::optional<int> true_value;  // of a prediction: the goes that a game needs

  // In a test.
  std::string form;    // "a", "b", or empty for both
  std::string answer;  // a choice counted from 1, or a number as written
  bool exact = false;  // an equal number written another way is wrong
};

struct ItemList {
  std::vector<Item> items;
  std::string about;  // the id of the step whose game they ask about, or empty
};

}  // namespace ludus::inline protocols
