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
inline const Flag language_flag{"language", "CODE",
                                "en for English, sv for Swedish, or a translation's .po file"};

Language language_of(const Call& call);

// A protocol's file, or a shipped one in the call's language.
ProtocolSource protocol_named(const Call& call, const std::string& name);

// Opens STUDY to read, for work with its protocol's own strategies and those of --strategies. If
// the work succeeds, the study then keeps their definitions.
void with_own_strategies(const Call& call,
                         const std::function<void(const Study&, const OwnStrategies&)>& work);

}  // namespace ludus::cli
