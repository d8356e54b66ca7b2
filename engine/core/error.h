#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace ludus::inline engine {

// Something that the user can put right. The message is shown as it is, so it says why and how.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Error(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace ludus::inline engine
