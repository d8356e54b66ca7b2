#include "storage/copies/live_file.h"

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/copies/backup_folder.h"
#include "storage/copies/recovery.h"
#include "storage/copies/verify.h"
#include "storage/sqlite/side_files.h"
#include "storage/system/output.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

// A study up to this size is all in SQLite's cache while it is served.
constexpr int cache_kilobytes = 32'000;

bool is_sound(const fs::path& file) {
  try {
    return verify(Study(file, Access::read)).problems.empty();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

LiveFile::LiveFile(Study& study)
    : study_(study),
      database_(study.database()),
      file_(study.real_path()),
      permissions_(fs::status(file_).permissions()) {}

void LiveFile::begin_serving() {
  // Write-ahead mode needs shared memory.
  if (is_on_network_share(file_)) return;
  start_log();
  is_served_ = true;
}

void LiveFile::start_log() {
  if (!header_of(file_).is_write_ahead) {
    // The change needs the file to itself, and a class cannot wait long for a reader.
    const std::int64_t usual_wait = database_.integer("PRAGMA busy_timeout");
    const auto wait_for = [&](std::int64_t ms) {
      database_.run_script(fmt::format("PRAGMA busy_timeout = {}", ms));
    };
    wait_for(2000);
    try {
      database_.run_script(fmt::format("PRAGMA schema_version = {}; PRAGMA journal_mode = WAL",
                                       jump_from(header_of(file_).mark)));
    } catch (const Error&) {
      wait_for(usual_wait);
      throw;
    }
    wait_for(usual_wait);
  }
  // A checkpoint that SQLite made by itself would not be followed by a new mark.
  database_.run_script(
      fmt::format("PRAGMA wal_autocheckpoint = 0; PRAGMA cache_size = -{}", cache_kilobytes));
  const std::uint32_t mark = header_of(file_).mark;
  // Reading is what makes the log's files.
  const auto last_mark = static_cast<std::uint32_t>(database_.integer("PRAGMA schema_version"));
  log_ = Log{log_files(), mark, mark, last_mark};
  add_hard_links(file_);
  raise_mark();
  remember_pages();
}

void LiveFile::end_serving() {
  is_served_ = false;
  if (!is_in_place()) return;
  log_.reset();
  drop_hard_links(file_);
  settle_unless_served(database_, file_, Access::write);
}

void LiveFile::raise_mark() {
  log_->last_mark = static_cast<std::uint32_t>(database_.integer("PRAGMA schema_version")) + 1;
  database_.run_script(fmt::format("PRAGMA schema_version = {}", log_->last_mark));
}

void LiveFile::checkpoint() {
  if (is_served_ && !log_) start_log();
  if (!log_ || log_->rows_checkpointed == database_.rows_changed() || !is_in_place()) return;
  const bool is_complete = [&] {
    Query frames = database_.query("PRAGMA wal_checkpoint(PASSIVE)");
    return frames.next() && frames.small(0) == 0 && frames.small(1) == frames.small(2);
  }();
  if (!is_overwritten()) log_->mark_in_file = header_of(file_).mark;
  raise_mark();
  if (is_complete) log_->rows_checkpointed = database_.rows_changed();
}

void LiveFile::remember_pages() {
  if (!log_ || std::exchange(log_->failures_seen, database_.failures()) == database_.failures())
    return;
  try {
    const std::int64_t bytes =
        database_.integer("PRAGMA page_count") * database_.integer("PRAGMA page_size");
    if (bytes / 1000 < cache_kilobytes) database_.run("PRAGMA quick_check(1)");
  } catch (const Error&) {
    // Ignored: the caller has just committed, and an error would say that it had not.
  }
}

std::array<FileIdentity, 2> LiveFile::log_files() const {
  return {identity_of(with_ending(file_, "-wal")), identity_of(with_ending(file_, "-shm"))};
}

bool LiveFile::is_overwritten() const {
  if (!log_) return false;
  // An erasure rebuilds the file, which raises the mark too.
  constexpr std::uint32_t room = 100;
  const FileHeader header = header_of(file_);
  return identity_of(file_) != FileIdentity() &&
         (!header.is_write_ahead || header.mark < log_->mark_in_file ||
          header.mark > log_->last_mark + room);
}

bool LiveFile::is_in_place() const {
  return study_.lock().has_file() && (!log_ || (log_->files == log_files() && !is_overwritten()));
}

std::optional<fs::path> LiveFile::keep_replacing_file() const {
  const FileHeader header = header_of(file_);
  const bool is_from_this_lesson = log_ && header.is_write_ahead &&
                                   header.mark >= log_->first_mark &&
                                   header.mark <= log_->last_mark;
  if (is_from_this_lesson || !fs::exists(file_)) return std::nullopt;
  return keep_files(file_, file_, {""});
}

// A file that was deleted or replaced can still be read through the connection that has it open.
Message LiveFile::put_back() {
  study_.lock().let_go_of_file();
  std::error_code unknown;
  fs::create_directories(folder_of(file_), unknown);
  const ScratchFolder scratch(file_);
  const fs::path copy = scratch.path() / "copy";
  create_file(copy, Readers::owner_only);
  database_.copy_to(copy, file_.string());
  // An overwritten one can be read only as far as the cache and the log have it.
  if (is_overwritten() && !is_sound(copy))
    fail(msg("What it held is gone. Close Ludus, and restore a backup."));
  fs::permissions(copy, permissions_, unknown);
  const std::optional<fs::path> kept = keep_replacing_file();

  // Windows replaces no file that is open.
  if (is_windows) database_.detach_from_file();
  remove_files(file_, {"-wal", "-shm", "-journal"});
  put_in_place(copy, file_);
  drop_hard_links(file_);
  database_.reopen(file_);
  log_.reset();
  try {
    if (is_served_) start_log();
  } catch (const Error&) {
    // The study is safe without it, and the next checkpoint tries again.
  }
  study_.lock().take_file();
  return sentences({msg("Another program replaced, moved or deleted {file}. Ludus has put it back, "
                        "with all the work.",
                        file_.filename().string()),
                    kept ? msg("The file that took its place is kept in {folder}.",
                               kept->parent_path().filename().string())
                         : Message(),
                    msg("Keep studies in a folder that is not synced.")});
}

}  // namespace ludus::inline storage
