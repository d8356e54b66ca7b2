#pragma once

#include <string>

namespace ludus::inline engine {

// A cell's name from its column and row, both counted from 0: "a1". There are 26 columns at most.
inline std::string cell_name(int column, int row) {
  return static_cast<char>('a' + column) + std::to_string(row + 1);
}

}  // namespace ludus::inline engine
