#include "analysis/export/waiting_rows.h"

namespace ludus::inline analysis {

void WaitingRows::put(const WaitingRow& row) {
  const auto put_all = [&](const auto& values) {
    for (const auto& [key, value] : values) {
      spool_.put(key);
      spool_.put(value);
    }
    spool_.put({});
  };
  put_all(row.readings);
  put_all(row.texts);
}

WaitingRow WaitingRows::take() {
  WaitingRow row;
  for (Cell key; !(key = spool_.take()).text().empty();)
    row.readings.emplace_hint(row.readings.end(), key.text(), spool_.take().number());
  for (Cell key; !(key = spool_.take()).text().empty();)
    row.texts.emplace(key.text(), spool_.take().text());
  return row;
}

}  // namespace ludus::inline analysis
