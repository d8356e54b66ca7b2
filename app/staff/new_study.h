#pragma once

#include <filesystem>

#include "storage/study/protocol_source.h"
#include "storage/table/class_list.h"

namespace ludus::staff {

// Makes a study in the folder, named after the first class, and gives its file.
std::filesystem::path create_study(const std::filesystem::path& folder,
                                   const ProtocolSource& protocol, const ClassList& pupils);

}  // namespace ludus::staff
