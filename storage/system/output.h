#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "storage/system/platform.h"

namespace ludus::inline storage {

// True for a study, a names file or any other SQLite file.
bool is_database(const std::filesystem::path& file);

// A new folder that only its owner can read, removed with all that is in it. If the program is
// killed, the next one to be made in the same place removes it.
class ScratchFolder {
 public:
  // Among the system's temporary files, where no name of a pupil may go.
  ScratchFolder();
  explicit ScratchFolder(const std::filesystem::path& beside_file);
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  Descriptor lock_;
};

void remove_abandoned_scratch(const std::filesystem::path& folder);

// A file that is made under another name and takes its own when it is whole and on the disk, so
// that a failure leaves what was there before.
class StagedFile {
 public:
  StagedFile(std::filesystem::path destination, Readers readers,
             std::filesystem::path staging = {});
  ~StagedFile();
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;

  // For a writer that opens the file itself.
  const std::filesystem::path& staging_path() const { return staging_; }
  const std::filesystem::path& destination() const { return destination_; }
  Readers readers() const { return readers_; }
  void write(std::string_view bytes);
  // Flushes and closes. It is called by publish(), or earlier to save descriptors.
  void close();
  void publish();

 private:
  std::filesystem::path destination_;
  Readers readers_;
  std::optional<ScratchFolder> own_scratch_;
  std::filesystem::path staging_;
  std::FILE* stream_ = nullptr;
};

// Renames a whole file over any that is there, so that a power cut leaves the one or the other.
void put_in_place(const std::filesystem::path& file, const std::filesystem::path& destination,
                  Readers readers = Readers::anyone);

// Several staged files that appear together. Other files in the folder are left alone.
class StagedFolder {
 public:
  explicit StagedFolder(std::filesystem::path folder);
  ~StagedFolder();

  StagedFile& open(const std::filesystem::path& name, Readers readers = Readers::anyone);
  void write(const std::filesystem::path& name, std::string_view bytes,
             Readers readers = Readers::anyone);
  void publish();
  std::vector<std::filesystem::path> destinations() const;

 private:
  void make_folder(const std::filesystem::path& folder);
  void swap_files();

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> made_;
  std::optional<ScratchFolder> scratch_;
  std::vector<std::unique_ptr<StagedFile>> files_;
};

}  // namespace ludus::inline storage
