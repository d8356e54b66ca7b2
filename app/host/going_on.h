#pragma once

// What a teacher's pacing and follow-ups, and extensions, mean for the pupils at one device.

#include <optional>

#include "app/host/check_in.h"
#include "app/host/shared_study.h"
#include "protocols/sitting/pace.h"

namespace ludus::inline host {

// Pace is kept only with a server, since nobody could let a pupil go without one.
Directions directions_for(const Study& study, const Party& party, bool is_served);

// Whether a sitting's pupils have neither left the study nor lost their seats.
bool are_still_in(const Study& study, const std::vector<std::string>& pupils,
                  std::optional<Id> recorded_sitting);
// Whether more may be added to a finished sitting: they are still in, and its lesson is running.
bool may_go_on(const Study& study, const Party& party, std::optional<Id> recorded_sitting);

// The finished sitting that a pupil has a reason to go back to. That is `wanted` if it is given,
// and otherwise one with an extra to finish or a follow-up to begin.
std::optional<SittingRecord> sitting_to_go_back_to(const Study& study, const std::string& pupil,
                                                   const std::vector<SittingRecord>& sittings,
                                                   std::optional<Id> wanted);

bool has_extension(const Protocol& protocol, const Party& party);
// It suits the first pupil's play in that sitting, which this replays.
Extra extension_for(SharedStudy& study, const Party& party, Id sitting);

}  // namespace ludus::inline host
