#pragma once

#include <set>
#include <string>
#include <string_view>

namespace ludus::inline analysis {

// Gives a table's columns names that SPSS, R, jamovi and JASP all take as they are.
class PlainNames {
 public:
  // "to-100.accuracy" gives "to_100_accuracy". No two results are alike, even in another case.
  std::string add(std::string_view name);

 private:
  // SPSS keeps these words for itself, and R the later ones.
  std::set<std::string> taken_ = {"all",   "and",    "by",    "eq",       "ge",  "gt",   "le",
                                  "lt",    "ne",     "not",   "or",       "to",  "with", "if",
                                  "else",  "repeat", "while", "function", "for", "in",   "next",
                                  "break", "true",   "false", "null",     "inf", "nan",  "na"};
};

}  // namespace ludus::inline analysis
