#pragma once

// For what a user must hear although the work goes on, from code that has no result to put it in.

#include <functional>

#include "engine/core/message.h"

namespace ludus::inline storage {

// While it lives, it hears this thread's warnings.
class WarningListener {
 public:
  explicit WarningListener(std::function<void(const Message&)> listen);
  ~WarningListener();
  WarningListener(const WarningListener&) = delete;
  WarningListener& operator=(const WarningListener&) = delete;

 private:
  std::function<void(const Message&)> outer_;
};

// With no listener, it goes to standard error.
void warn_user(const Message& warning);

}  // namespace ludus::inline storage
