#pragma once

// Sign-in codes: eight random characters and a check character, shown as K7M-PX3-9RD.

#include <optional>
#include <string>
#include <string_view>

#include "storage/study/study.h"

namespace ludus::inline storage {

// No two look alike (so no 0, O, 1, I, L, 2, Z, 5, S, 8, B, G or U). There are 23, so eight of them
// hold 36 bits; and 23 is prime, so the check catches any one wrong character and any two swapped.
constexpr std::string_view code_alphabet = "34679ACDEFHJKMNPQRTVWXY";

std::string make_code();

// A class code is shorter, as K7M-PX3, since it only puts a pupil on the teacher's waiting list.
std::string make_class_code();
struct TypedClassCode {
  std::string code;  // in its printed form
  bool is_mistyped = false;
};
// None unless it has the length of one.
std::optional<TypedClassCode> as_class_code(std::string_view typed);

// Puts a code in its printed form, whatever its case, spaces and dashes. Throws a Refusal that
// tells the pupil what to check.
std::string tidy_code(std::string_view typed, const Phrases& phrases = {});

// Makes a new code for a pupil, and keeps only its hash. Runs inside the caller's transaction.
std::string issue_code(Study& study, const std::string& pupil);

// Throws a Refusal if no pupil has the code.
std::string pupil_with_code(const Study& study, std::string_view typed,
                            const std::string& language = "");

}  // namespace ludus::inline storage
