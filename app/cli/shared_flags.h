#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "app/staff/action.h"
#include "storage/study/study.h"

namespace ludus::cli {

inline const Flag simulated_flag{"simulated", "",
                                 "cover the simulated pupils instead of the real ones"};
inline const Flag names_flag{"names", "", "show pupils' names"};
inline const Flag strategies_flag{"strategies", "FILE",
                                  "also weigh the [[strategy]] tables of this TOML file"};

// Opens STUDY to read, for work with its protocol's own strategies and those of --strategies. If
// the work succeeds, the study then keeps their definitions.
void with_own_strategies(const Call& call,
                         const std::function<void(const Study&, const OwnStrategies&)>& work);

// A command's own flags, followed by those that settle how a table is read.
std::vector<Flag> with_table_flags(std::vector<Flag> own);
staff::TableFile table_from(const Call& call, const std::string& operand);
// An encoding can be guessed wrongly, and only a person can tell.
void note_reading(const Call& call, TextReading reading);

}  // namespace ludus::cli
