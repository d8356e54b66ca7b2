#pragma once

#include <memory>
#include <string>

#include "app/host/host.h"

namespace ludus::inline host {

// One visit of a protocol, or of a study's, as one pupil would see it. It takes any code, stores
// nothing and uses no place in the allocation. An empty condition or visit means the first.
std::unique_ptr<Host> open_preview_host(const std::string& protocol_or_study,
                                        const std::string& condition, const std::string& visit);
std::unique_ptr<Host> open_preview_host(Protocol protocol, const std::string& condition,
                                        const std::string& visit);

}  // namespace ludus::inline host
