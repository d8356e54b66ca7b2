#pragma once

// The tables that hold for a whole protocol.

#include "protocols/model/design.h"
#include "protocols/model/named_files.h"
#include "protocols/model/phrases.h"
#include "protocols/model/setting.h"

namespace ludus::inline protocols {

Design parse_design(const Setting& table, const std::vector<std::string>& covariates);
Phrases parse_phrases(const Setting& root, const NamedFiles& files);

}  // namespace ludus::inline protocols
