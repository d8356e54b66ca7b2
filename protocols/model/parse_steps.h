#pragma once

// What the parsers of the kinds of step have in common.

#include "protocols/model/protocol.h"
#include "protocols/model/setting.h"

namespace ludus::inline protocols {

struct ParseContext {
  const Protocol& so_far;
  const NamedFiles& files;
};

// Refuses any key but `own` and those that every step has.
void allow_step_keys(const Setting& table, std::vector<std::string> own);

// Each takes the table that holds the key.
std::vector<std::string> parse_only(const Setting& table, const Design& design);
std::optional<Picture> parse_picture(const Setting& table, const ParseContext& context);
std::optional<std::int64_t> parse_minutes(const Setting& table);
// Reads `game` and `options`.
GameChoice parse_game(const Setting& table);

std::vector<VariedOption> parse_options(const Setting& options);

}  // namespace ludus::inline protocols
