#pragma once

// Which device has each sitting. It outlasts a restart of the server.

#include <optional>
#include <string>

#include "storage/study/log.h"

namespace ludus::inline storage {

struct TokenRecord {
  Id sitting = 0;
  bool is_current = false;
};

// Every other token that its pupils have for the visit stops being current. An empty hash is a
// device with no token.
void keep_token(Study& study, Id sitting, const std::string& hash);
void forget_token(Study& study, const std::string& hash);
std::optional<TokenRecord> find_token(const Study& study, const std::string& hash);

}  // namespace ludus::inline storage
