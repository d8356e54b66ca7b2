#include "storage/system/output.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <set>
#include <utility>

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/system/crypto.h"
#include "storage/system/interruption.h"
#include "storage/system/locks.h"

namespace ludus::inline storage {

namespace fs = std::filesystem;

namespace {

std::string scratch_name(std::uint64_t number) { return fmt::format("ludus-{:016x}.part", number); }

bool is_scratch_name(const std::string& name) {
  return name.starts_with("ludus-") && name == scratch_name(std::strtoull(&name[6], nullptr, 16));
}

void check_written(int cause, const fs::path& file) {
  if (cause != 0) fail_to_write(file, cause);
}

}  // namespace

bool is_database(const fs::path& file) {
  constexpr std::string_view magic = "SQLite format 3";
  std::string start(magic.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start == magic;
}

// Its maker holds a lock on a scratch folder, so one that can be locked was abandoned.
void remove_abandoned_scratch(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
    if (!is_scratch_name(entry.filename().string())) continue;
    if (const Descriptor lock = lock_folder(entry, IfLocked::give_up))
      fs::remove_all(entry, ignored);
  }
}

ScratchFolder::ScratchFolder() : ScratchFolder(fs::temp_directory_path() / "temporary files") {}

ScratchFolder::ScratchFolder(const fs::path& beside_file) {
  remove_abandoned_scratch(folder_of(beside_file));
  // Until it is locked, another program may take it for abandoned.
  do {
    path_ = folder_of(beside_file) / scratch_name(secure_random());
    check_written(create_private_folder(path_), beside_file);
    lock_ = lock_folder(path_, IfLocked::wait);
  } while (!fs::exists(path_));
  hold_interruptions();
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  release_interruptions();
}

StagedFile::StagedFile(fs::path destination, Readers readers, fs::path staging)
    : destination_(std::move(destination)), readers_(readers), staging_(std::move(staging)) {
  if (fs::exists(destination_) && !fs::is_regular_file(destination_)) {
    fail(msg("{file} is not an ordinary file. Give the name of a file to write.",
             destination_.string()));
  }
  if (is_database(destination_)) {
    fail(msg("{file} is a study or another database, and would be lost. Give another name.",
             destination_.string()));
  }
  if (staging_.empty()) staging_ = own_scratch_.emplace(destination_).path() / "new";
  create_file(staging_, readers);
}

StagedFile::~StagedFile() {
  if (stream_ != nullptr) std::fclose(stream_);
}

void StagedFile::write(std::string_view bytes) {
  if (stream_ == nullptr) stream_ = std::fopen(staging_.string().c_str(), "ab");
  if (stream_ == nullptr || std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) {
    fail_to_write(destination_, errno);
  }
}

void StagedFile::close() {
  if (stream_ != nullptr && std::fclose(std::exchange(stream_, nullptr)) != 0)
    fail_to_write(destination_, errno);
}

void StagedFile::publish() {
  close();
  put_in_place(staging_, destination_, readers_);
}

void put_in_place(const fs::path& file, const fs::path& destination, Readers readers) {
  check_written(sync_to_disk(file), destination);
  check_written(move_file(file, destination), destination);
  restore_readers(destination, readers);
  check_written(sync_to_disk(folder_of(destination)), destination);
}

StagedFolder::StagedFolder(fs::path folder) : folder_(std::move(folder)) {
  make_folder(folder_);
  scratch_.emplace(folder_ / "");
  hold_interruptions();
}

StagedFolder::~StagedFolder() {
  files_.clear();
  scratch_.reset();
  std::error_code not_empty;
  for (auto folder = made_.rbegin(); folder != made_.rend(); ++folder)
    fs::remove(*folder, not_empty);
  release_interruptions();
}

void StagedFolder::make_folder(const fs::path& folder) {
  if (folder.empty() || fs::is_directory(folder)) return;
  if (fs::exists(folder))
    fail(msg("{folder} is a file. Give the name of a folder.", folder.string()));
  make_folder(folder.parent_path());
  std::error_code error;
  fs::create_directory(folder, error);
  if (error)
    fail(msg("the folder {folder} could not be made: {reason}.", folder.string(), error.message()));
  made_.push_back(folder);
}

StagedFile& StagedFolder::open(const fs::path& name, Readers readers) {
  make_folder((folder_ / name).parent_path());
  return *files_.emplace_back(std::make_unique<StagedFile>(
      folder_ / name, readers, scratch_->path() / std::to_string(files_.size())));
}

void StagedFolder::write(const fs::path& name, std::string_view bytes, Readers readers) {
  StagedFile& file = open(name, readers);
  file.write(bytes);
  file.close();
}

void StagedFolder::publish() {
  constexpr std::size_t most_synced_singly = 200;
  std::set<fs::path> folders;
  for (const fs::path& made : made_) folders.insert(folder_of(made));
  for (const auto& file : files_) {
    file->close();
    folders.insert(folder_of(file->destination()));
    if (files_.size() <= most_synced_singly)
      check_written(sync_to_disk(file->staging_path()), file->destination());
  }
  if (files_.size() > most_synced_singly) check_written(sync_all_in(scratch_->path()), folder_);
  swap_files();
  for (const auto& file : files_) restore_readers(file->destination(), file->readers());
  scratch_.reset();
  made_.clear();
  for (const fs::path& folder : folders) check_written(sync_to_disk(folder), folder);
}

// Every old file leaves before any new one comes, so that even a kill never leaves the two mixed.
// The last file leaves first and arrives last, so its presence shows that the set is whole.
void StagedFolder::swap_files() {
  std::vector<std::pair<fs::path, fs::path>> moves;
  for (const auto& file : files_) {
    if (fs::exists(file->destination()))
      moves.emplace_back(file->destination(), file->staging_path().string() + "-old");
  }
  std::ranges::reverse(moves);
  for (const auto& file : files_) moves.emplace_back(file->staging_path(), file->destination());
  const std::size_t leaving = moves.size() - files_.size();
  for (std::size_t done = 0; done < moves.size(); ++done) {
    const int cause = move_file(moves[done].first, moves[done].second);
    if (cause == 0) continue;
    const fs::path& file = done < leaving ? moves[done].first : moves[done].second;
    while (done-- > 0) move_file(moves[done].second, moves[done].first);
    fail_to_write(file, cause);
  }
}

std::vector<fs::path> StagedFolder::destinations() const {
  std::vector<fs::path> paths;
  for (const auto& file : files_) paths.push_back(file->destination());
  return paths;
}

}  // namespace ludus::inline storage
