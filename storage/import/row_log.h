#pragma once

#include <functional>
#include <map>

#include "storage/study/log.h"

namespace ludus::inline storage {

// Writes imported rows into the log, each once. Rows with the same people share a sitting.
class RowLog {
 public:
  explicit RowLog(Study& study);

  // "Pre" and "pre" are one step, with the spelling that came first.
  const std::string& step_spelling(const std::string& label);
  // Empty for a step that the protocol lacks.
  std::string visit_of(const std::string& step) const;
  // False if an earlier import had this occurrence of the row. `events_of` is given an unused id.
  bool add(std::string_view normalised_row, const std::vector<std::string>& pupils,
           const std::function<std::vector<Event>(Id)>& events_of);

 private:
  struct OpenRun {
    Run run;
    int saved = 0;
  };

  Study& study_;
  std::map<std::string, std::string> spellings_;  // by name_key
  std::map<std::string, int> occurrences_;
  std::map<std::vector<std::string>, OpenRun> runs_;
};

}  // namespace ludus::inline storage
