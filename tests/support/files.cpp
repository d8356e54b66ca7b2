#include "tests/support/files.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ludus::testing {

TempFolder::TempFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "ludus-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  return path_ / name;
}

std::string contents_of(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return bytes.str();
}

Files files_in(const std::filesystem::path& folder) {
  Files files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
    files[entry.path().lexically_relative(folder)] = entry.is_directory() ? "" : contents_of(entry);
  return files;
}

std::string all_in(const std::filesystem::path& folder) {
  std::string all;
  for (const auto& [name, bytes] : files_in(folder)) all += bytes;
  return all;
}

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(LUDUS_SOURCE_DIR) / relative;
}

std::filesystem::path shared_path(std::string_view relative) {
  return source_path("../shared") / relative;
}

}  // namespace ludus::testing
