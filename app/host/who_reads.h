#pragma once

#include "protocols/sitting/screen.h"

namespace ludus::inline host {

enum class Keeping { recorded, not_recorded, preview };

// If the screen asks for writing, this adds who will read it, which only a host knows.
Screen with_who_reads(Screen screen, const Protocol& protocol, Keeping keeping);

}  // namespace ludus::inline host
