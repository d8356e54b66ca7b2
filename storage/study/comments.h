#pragma once

// A teacher's comment on a pupil, for the sheet that goes home. It may name the child, so it is
// kept in the names file, and goes with the name when the pupil is erased.

#include <map>
#include <string>

#include "storage/study/study.h"

namespace ludus::inline storage {

// As much as leaves the sheet on one page.
constexpr std::size_t most_comment_characters = 700;

// By pupil id. None if the names file is not there.
std::map<std::string, std::string> read_comments(const Study& study);

// Takes the place of any before. Line ends become spaces.
void save_comment(Study& study, const std::string& pupil, std::string_view text);

// Takes up a copy's later comments on the pupils whom the study has.
void take_comments(const Study& study, const Study& copy);

}  // namespace ludus::inline storage
