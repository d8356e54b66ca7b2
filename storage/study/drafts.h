#pragma once

// A move that is half made outlasts a restart of the server, though it is no part of the log.

#include <string>

#include "storage/study/log.h"

namespace ludus::inline storage {

// Inside the caller's transaction. With no taps, nothing is kept.
void keep_draft(Study& study, Id sitting, int screen, const std::string& taps);
// Empty unless one was kept at that screen.
std::string draft_at(const Study& study, Id sitting, int screen);

}  // namespace ludus::inline storage
