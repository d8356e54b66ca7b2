#pragma once

#include <optional>
#include <string_view>

// The words that schools' lists use, in every language that is understood.
namespace ludus::inline storage {

// The kinds of name come first.
enum class ColumnKind {
  name,  // the whole name, or the missing half beside a given or a family name
  family_first_name,
  given_name,
  family_name,
  second_family_name,
  number,
  number_or_counter,
  class_name,
  school,
  condition,
  role,
  status,
  other,  // not kept, but it shows that a row is a header
};

struct Heading {
  ColumnKind kind;
  int rank;  // among headings of one kind, the lowest is the surest
};

std::optional<Heading> recognise_heading(std::string_view text);

bool is_adult_role(std::string_view text);
bool is_leaver_status(std::string_view text);
// Gradebooks add rows such as "Points Possible" and "Test Student".
bool is_gradebook_label(std::string_view text);
// Whether text alone on its row is a title or a footer, and not a name.
bool is_caption(std::string_view text);

}  // namespace ludus::inline storage
