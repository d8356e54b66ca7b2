#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/message.h"

namespace ludus::inline engine {

// The English of some notes, to search. A template, so that a list in braces is still text.
template <std::same_as<Message> Note>
std::string join(const std::vector<Note>& notes, std::string_view separator) {
  return joined(notes, separator);
}

}  // namespace ludus::inline engine
