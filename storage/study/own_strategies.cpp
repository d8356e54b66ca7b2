#include "storage/study/own_strategies.h"

#include "storage/system/crypto.h"

namespace ludus::inline storage {

std::string sha256_of(const OwnStrategy& strategy) { return sha256_hex(strategy.definition()); }

bool keeps_own_strategy(const Database& study, const OwnStrategy& strategy) {
  return study.integer("SELECT count(*) FROM own_strategies WHERE sha256 = ?",
                       {sha256_of(strategy)}) > 0;
}

void keep_own_strategies(Database& study, const OwnStrategies& strategies) {
  for (const OwnStrategy& own : strategies) {
    study.run("INSERT OR IGNORE INTO own_strategies VALUES (?, ?, ?, ?, ?, ?)",
              {sha256_of(own), own.game, own.info.id, static_cast<int>(own.info.level),
               own.info.sentence, own.plays});
  }
}

}  // namespace ludus::inline storage
