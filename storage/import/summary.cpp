#include "storage/import/summary.h"

namespace ludus::inline storage {

ImportSummary start_summary(const Records& records) {
  std::vector<std::string_view> names;
  for (const TableRow& row : records.rows()) {
    for (const std::string_view column : {"pupil", "opponent"})
      names.push_back(records.cell(row, column));
  }
  return {.notes = records.notes(), .reading = text_reading_of(records.encoding(), names)};
}

}  // namespace ludus::inline storage
