#pragma once

#include <string>

#include "protocols/model/own_strategy.h"
#include "storage/sqlite/database.h"

namespace ludus::inline storage {

std::string sha256_of(const OwnStrategy& strategy);
bool keeps_own_strategy(const Database& study, const OwnStrategy& strategy);
void keep_own_strategies(Database& study, const OwnStrategies& strategies);

}  // namespace ludus::inline storage
