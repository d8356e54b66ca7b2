#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/scene.h"

namespace ludus::inline protocols {

// "image/png" or "image/jpeg". Empty if the bytes are neither.
inline std::string_view picture_type(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "image/png";
  return bytes.starts_with("\xFF\xD8\xFF") ? "image/jpeg" : "";
}

struct Picture {
  std::shared_ptr<const std::string> bytes;  // PNG or JPEG
  std::string description;                   // for screen readers
};

// What a pupil is asked, and all of it that a client may know. In any text of a screen, clients
// stack the digits on the two sides of a fraction slash (U+2044).
struct Question {
  enum class Kind {
    likert,
    choice,
    number,
    text,
    multiple,  // any of the choices
    fraction,  // typed on one line: 3/4, or 1 1/2
  };

  Kind kind = Kind::text;
  std::string prompt;
  std::optional<Picture> picture;
  std::optional<Scene> figure;  // such as a shaded bar or a number line
  std::vector<std::string> choices;
  bool faces = false;  // a likert scale's choices have faces, from sad to happy
  std::optional<double> min;
  std::optional<double> max;
  bool whole = false;
  int ruled_out = 0;  // a choice that the pupil has made and been told is wrong, from 1
};

constexpr std::string_view question_kind_names[] = {"likert", "choice",   "number",
                                                    "text",   "multiple", "fraction"};
constexpr std::size_t most_answer_characters = 5000;

}  // namespace ludus::inline protocols
