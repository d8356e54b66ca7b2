#pragma once

#include <filesystem>
#include <string>

#include "protocols/model/own_strategy.h"
#include "storage/sqlite/database.h"

namespace ludus {

// Adds the [[strategy]] tables of a TOML file, which may be a protocol.
void read_own_strategies(const std::filesystem::path& file, OwnStrategies& strategies);

std::string sha256_of(const OwnStrategy& strategy);
bool keeps_own_strategy(const Database& study, const OwnStrategy& strategy);
void keep_own_strategies(Database& study, const OwnStrategies& strategies);

}  // namespace ludus
