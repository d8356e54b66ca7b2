#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/results/scores.h"

namespace ludus::inline analysis {

struct ItemFigures {
  std::string item;
  std::optional<double> mean;
  std::optional<double> item_total;  // the correlation with the total of the other items
  std::optional<double> alpha_without;
};

// One instrument in one form. Every figure rests on the pupils who have all of its items.
struct Reliability {
  std::string instrument;
  std::string form;
  int pupils = 0;
  int incomplete = 0;
  std::optional<double> alpha;  // Cronbach's
  std::string why_no_alpha;
  std::optional<double> mean_total;
  std::optional<double> sd_total;
  std::vector<ItemFigures> items;

  // "pretest.score, form A"
  std::string title() const;
  // "Cronbach's alpha is 0.939, from 20 items and 536 pupils. The mean total is ..."
  std::string in_words() const;
  // A header, then a row of text for each item.
  std::vector<std::vector<std::string>> item_table() const;
};

// Imported scores whose names share a stem and end in a number, such as Item01 and Item02.
std::vector<std::vector<const Score*>> imported_instruments(const std::vector<Score>& scores);

// These leave out pupils who have no consent or have withdrawn.
Reliability reliability_of(const StudyResults& results, const std::vector<const Score*>& items);
// Of each test and scale by form, then of each imported instrument.
std::vector<Reliability> reliabilities_of(const StudyResults& results,
                                          const std::vector<Score>& scores);

}  // namespace ludus::inline analysis
