#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/message.h"
#include "storage/table/table.h"

namespace ludus::inline storage {

// The lines that were not read, grouped by reason.
class PassedOver {
 public:
  void add(int line, const Message& reason);
  // "Passed over lines 1 and 2: above the header."
  std::vector<Message> notes() const;

 private:
  std::vector<std::pair<Message, std::vector<int>>> lines_by_reason_;
};

// "line 4", "lines 4 and 9". A long list ends in a count.
Message line_list(const std::vector<int>& lines);

// "Total", "Average" and the like, in the languages of the headings.
bool is_summary_label(std::string_view text);

// Leaves only the rows below the header, without the headers and titles that pages repeat.
// Fails on rows whose cells do not line up with the header.
void keep_table_body(Table& table, std::size_t header_index, PassedOver& passed_over);

}  // namespace ludus::inline storage
