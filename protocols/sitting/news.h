#pragma once

#include <optional>
#include <span>

#include "protocols/model/phrases.h"
#include "protocols/sitting/event.h"

namespace ludus::inline protocols {

// What to tell pupils whose screen has changed by itself. It stands until one of them next acts.
std::optional<Phrase> news_in(std::span<const Event> log);

}  // namespace ludus::inline protocols
