#pragma once

#include <string>
#include <vector>

#include "storage/study/study.h"

namespace ludus::inline storage {

// The tag for a reflection in which no method can be read.
inline const std::string unclear_tag = "unclear";

// A coder's reading of one pupil's reflection.
struct Tag {
  std::string pupil;
  std::string step;
  std::string coder;
  std::string strategy;
};

// By step, pupil and coder.
std::vector<Tag> all_tags(const Study& study);

// The play or probe step that a reflect step is about, or null.
const Step* subject_of(const Protocol& protocol, const std::string& reflect_step);

// The strategies of that step's game, then `other` and `unclear`.
std::vector<std::string> allowed_tags(const Study& study, const Step& subject);

}  // namespace ludus::inline storage
