#pragma once

#include "storage/sqlite/format.h"

namespace ludus::inline storage {

const FileFormat& study_format();
const FileFormat& names_format();
const FileFormat& staff_format();

}  // namespace ludus::inline storage
