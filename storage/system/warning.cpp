#include "storage/system/warning.h"

#include <iostream>
#include <utility>
#include "engine/core/message.h"

namespace ludus::inline storage {
namespace {

thread_local std::function<void(const Message&)> hear_warning;

}  // namespace

WarningListener::WarningListener(std::function<void(const Message&)> listen)
    : outer_(std::exchange(hear_warning, std::move(listen))) {}

WarningListener::~WarningListener() { hear_warning = std::move(outer_); }

void warn_user(const Message& warning) {
  if (hear_warning) return hear_warning(warning);
  std::cerr << "Warning: " << warning << '\n';
}

}  // namespace ludus::inline storage
