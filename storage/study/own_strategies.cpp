#include "storage/study/own_strategies.h"

#include "protocols/model/setting.h"
#include "storage/system/crypto.h"
#include "storage/table/decode.h"
#include "storage/table/limits.h"

namespace ludus {

void read_own_strategies(const std::filesystem::path& file, OwnStrategies& strategies) {
  const std::string name = file.string();
  // TOML is UTF-8 by definition, and a guess could garble a lone accent.
  const Setting root = Setting::parse_toml(
      decode_text(read_file(file, table_limits::protocol_bytes), name, "utf-8").utf8, name);
  root.need("strategy", "[[strategy]]");
  add_own_strategies(root, strategies);
}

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

}  // namespace ludus
