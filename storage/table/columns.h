#pragma once

#include "engine/core/problem.h"
#include "storage/table/header.h"
#include "storage/table/known_words.h"

namespace ludus::inline storage {

// The roles that say who a row is about, in the order in which a name is spoken.
constexpr std::string_view name_roles[] = {"pupil",        "given-name",  "name",
                                           "family-first", "family-name", "second-family-name"};

struct TableColumn {
  std::string heading;
  Message label;  // "'Surname'", or "column 2" where there is no heading
  Heading known;
  bool is_empty = true;
  bool is_chosen = false;  // by the user
  Message why_unused;
};

// What each column is taken for: as the user chose, else by its heading, else by its cells.
struct ColumnRoles {
  std::vector<TableColumn> all;
  // Of several, a preferred name falls back on the next, and others are joined.
  std::map<std::string, std::vector<std::size_t>, std::less<>> by_role;
  // Where two readings are plausible, or none is. Nothing may be stored until there are none.
  std::vector<Problem> questions;

  bool has(std::string_view role) const { return by_role.contains(role); }
  // Empty if it is not used.
  std::string role_of(std::size_t column) const;
};

// `descriptions` is a survey tool's second header row, if there is one.
ColumnRoles propose_columns(const Table& body, const TableRow& header, const TableRow& descriptions,
                            const TableKind& kind);
}  // namespace ludus::inline storage
