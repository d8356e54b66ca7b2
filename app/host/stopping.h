#pragma once

// What follows a press of Stop: the questions, and the pupil's answer to them.

#include <optional>
#include <string>

#include "app/host/check_in.h"
#include "app/host/shared_study.h"

namespace ludus::inline host {

constexpr std::string_view stop_today_button = "stop-today";
constexpr std::string_view who_leaves_button = "stop-who";

// The id of "Yes, stop", for a seat from 1. A protocol with a consent step does not offer it, but
// if it is sent, it means leaving the study.
std::string stop_button(int seat);
// Its id holds the hash of the pupil's code, which no other device can know. So it counts with no
// token and no sitting, as after a restart of the server.
std::string leave_button(const Study& study, const std::string& pupil);

// These take the place of the screen `behind`.
Screen stop_screen(const Study& study, const Phrases& phrases, const Party& party,
                   const Screen& behind);
Screen who_leaves_screen(const Study& study, const Phrases& phrases, const Party& party,
                         const Screen& behind);

// If the input is a leave button, stores that, and returns the pupil.
std::optional<std::string> record_leaving(SharedStudy& study, const Input& input);

}  // namespace ludus::inline host
