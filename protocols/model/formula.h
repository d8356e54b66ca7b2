#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/evidence.h"

namespace ludus::inline protocols {

// A researcher's test on named numbers, such as "move + opponent_last == 10".
class Formula {
 public:
  // Throws an Error that names the fault. `names` are those of a table's columns.
  Formula(const std::string& text, const std::vector<std::string>& names);
  ~Formula();

  // Any thread may call this.
  std::vector<std::size_t> rows_where_true(const MoveTable& table) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ludus::inline protocols
