#pragma once

#include <map>
#include <string>

#include "analysis/export/spool.h"
#include "analysis/results/scores.h"
#include "storage/system/output.h"

namespace ludus::inline analysis {

// All that the scores and wide tables need of one pupil's results.
struct WaitingRow {
  Readings readings;
  std::map<std::string, std::string> texts;
};

// Those tables' columns are known only once everyone has been replayed, so their rows wait on disk.
class WaitingRows {
 public:
  void put(const WaitingRow& row);
  void rewind() { spool_.rewind(); }
  WaitingRow take();

 private:
  ScratchFolder scratch_;
  Spool spool_{scratch_.path() / "rows"};
};

}  // namespace ludus::inline analysis
