#pragma once

// What a pupil is told of a partner at another device.

#include "app/host/partners/partners.h"

namespace ludus::inline host {

constexpr std::string_view new_partner_button = "new-partner";
constexpr std::string_view computer_button = "play-computer";

// For one who is seeking or awaiting a partner, or has been left.
Screen screen_without_partner(const Meeting& meeting, const Phrases& phrases);

// It changes a paired sitting's screen only while that waits for the partner, so that no news
// breaks into a move.
Screen with_news_of_partner(Screen screen, Contact partner, const Phrases& phrases);

}  // namespace ludus::inline host
