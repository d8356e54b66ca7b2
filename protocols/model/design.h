#pragma once

#include <string>
#include <vector>

namespace ludus::inline protocols {

// The most pupils in one sitting.
constexpr int most_seats = 4;

// What gets a condition as a whole.
enum class Assign { pupil, pair, whole_class, school };

inline const std::vector<std::string> assign_names = {"pupil", "pair", "class", "school"};

// Who gets which condition. An ordinary lesson has no conditions.
struct Design {
  std::vector<std::string> conditions;  // the first is the control
  Assign assign = Assign::pupil;
  std::vector<std::string> stratify;  // "school", "class" or covariates
  int block = 0;                      // a multiple of the number of conditions
  bool from_list = false;             // the class list's condition column decides
  bool swap_forms = false;            // every other pupil takes tests' forms the other way round

  // Without conditions there is one arm, whose name is empty.
  std::vector<std::string> arms() const {
    return conditions.empty() ? std::vector<std::string>(1) : conditions;
  }
  bool operator==(const Design&) const = default;
};

}  // namespace ludus::inline protocols
