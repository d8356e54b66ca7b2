#pragma once

#include <functional>
#include <string>
#include <vector>

namespace ludus::inline protocols {

struct NamedTable {
  struct Row {
    int line = 0;                    // in the teacher's file
    std::vector<std::string> cells;  // one for each column, with single spaces and no line ends
  };

  std::vector<std::string> columns;  // "Wrong 1" is "wrong_1"
  std::vector<Row> rows;
};

// Reads the files that a protocol names. Each function throws an Error if it cannot, and is empty
// if the protocol did not come from a file.
struct NamedFiles {
  std::function<std::string(const std::string& name)> bytes;
  std::function<std::string(const std::string& name)> text;  // in UTF-8
  std::function<NamedTable(const std::string& name)> table;
};

}  // namespace ludus::inline protocols
