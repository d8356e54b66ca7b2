#include "storage/study/drafts.h"

#include "engine/core/version.h"

namespace ludus::inline storage {

void keep_draft(Study& study, Id sitting, int screen, const std::string& taps) {
  study.database().run("DELETE FROM drafts WHERE sitting = ?", {sitting});
  if (taps.empty()) return;
  study.database().run("INSERT INTO drafts VALUES (?, ?, ?, ?)",
                       {sitting, screen, software_version(), taps});
}

std::string draft_at(const Study& study, Id sitting, int screen) {
  Query row = study.database().query(
      "SELECT taps FROM drafts WHERE sitting = ? AND screen = ? AND software = ?",
      {sitting, screen, software_version()});
  return row.next() ? row.text(0) : "";
}

}  // namespace ludus::inline storage
