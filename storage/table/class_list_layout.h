#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/message.h"
#include "storage/table/class_list.h"
#include "storage/table/table_body.h"

namespace ludus::inline storage {

using ColumnIndex = std::size_t;

// Which column of a class list holds what.
struct ClassListLayout {
  std::optional<TableRow> header;
  std::vector<ColumnIndex> name;  // in the order spoken
  bool is_family_first = false;
  std::optional<ColumnIndex> number, counter, class_name, school, condition, role, status;
  std::vector<ColumnIndex> covariates;

  // "'Surname'", or "column 2" where there is no heading.
  Message label(ColumnIndex column) const;
};

// Goes by the headings, or by the cells where there are none. Leaves only the body in `table`.
ClassListLayout find_layout(Table& table, const ClassListOptions& options, PassedOver& passed_over);

}  // namespace ludus::inline storage
