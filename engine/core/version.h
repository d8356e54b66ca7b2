#pragma once

#include <string_view>

namespace ludus::inline engine {

std::string_view software_version();

}  // namespace ludus::inline engine
