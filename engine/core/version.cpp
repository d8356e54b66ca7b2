#include "engine/core/version.h"

namespace ludus::inline engine {

std::string_view software_version() { return LUDUS_VERSION; }

}  // namespace ludus::inline engine
