#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace ludus::testing {

// A fresh folder that is removed with this object.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

std::string contents_of(const std::filesystem::path& file);
// By its path within the folder, at any depth. A folder in it is empty text.
using Files = std::map<std::string, std::string>;
Files files_in(const std::filesystem::path& folder);
// Those files, end to end.
std::string all_in(const std::filesystem::path& folder);
std::filesystem::path source_path(std::string_view relative);

// A file in the folder `shared` beside the checkout, which holds other people's data.
std::filesystem::path shared_path(std::string_view relative);

}  // namespace ludus::testing

#define SKIP_WITHOUT(file) \
  if (!std::filesystem::exists(file)) GTEST_SKIP() << (file) << " is missing"
