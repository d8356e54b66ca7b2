#include "app/staff/action.h"

#include "storage/table/decode.h"
#include "storage/table/limits.h"

namespace ludus::staff {

TableFile TableFile::load(const std::filesystem::path& file, TableOptions options) {
  return {file.string(), read_file(file, table_limits::file_bytes), std::move(options)};
}

}  // namespace ludus::staff
