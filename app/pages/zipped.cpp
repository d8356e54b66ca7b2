#include "app/pages/zipped.h"

#include <zip.h>

#include <memory>

#include "engine/core/error.h"

namespace ludus::pages {

std::string zipped(const std::vector<std::pair<std::string, std::string>>& files) {
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_t* archive = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
  if (archive == nullptr) fail("there is not enough memory for the zip file.");
  zip_source_keep(memory.get());
  for (const auto& [name, bytes] : files) {
    const zip_int64_t index = zip_file_add(
        archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    // 1 January 1980, so that the same study gives the same bytes.
    zip_file_set_dostime(archive, index, 0, 0x21, 0);
  }
  zip_stat_t made;
  if (zip_close(archive) != 0 || zip_source_stat(memory.get(), &made) != 0 ||
      zip_source_open(memory.get()) != 0)
    fail("the zip file could not be made.");
  std::string bytes(made.size, '\0');
  zip_source_read(memory.get(), bytes.data(), bytes.size());
  zip_source_close(memory.get());
  return bytes;
}

}  // namespace ludus::pages
