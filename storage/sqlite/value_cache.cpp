#include "storage/sqlite/value_cache.h"

#include <sqlite3.h>

#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <utility>

#include "engine/core/hash.h"
#include "storage/sqlite/packed_words.h"
#include "storage/system/crypto.h"
#include "storage/system/platform.h"
#include "storage/system/sqlite_locks.h"

namespace ludus::inline storage {
namespace {

// Not a Database, whose failures are for a user to hear of and mend. After its first failure this
// does nothing more.
class QuietConnection {
 public:
  QuietConnection(const std::filesystem::path& file, int flags, const char* file_system = nullptr) {
    make_sqlite_locks_last();
    sqlite3* handle = nullptr;
    failure_ = sqlite3_open_v2(file.string().c_str(), &handle, flags, file_system);
    database_.reset(handle);
  }

  int failure() const { return failure_; }

  // The statement may take the number, and then the words. It may give one blob.
  StoredWords run(const char* sql, std::uint64_t number = 0, const StoredWords& words = {}) {
    auto& kept = statements_[sql];
    sqlite3_stmt* statement = kept.get();
    if (failure_ == SQLITE_OK && statement == nullptr) {
      failure_ = sqlite3_prepare_v2(database_.get(), sql, -1, &statement, nullptr);
      kept.reset(statement);
    }
    if (failure_ != SQLITE_OK) return {};
    sqlite3_bind_int64(statement, 1, static_cast<std::int64_t>(number));
    if (!words.empty())
      sqlite3_bind_blob64(statement, 2, words.data(), std::span(words).size_bytes(), SQLITE_STATIC);
    StoredWords found;
    if (sqlite3_step(statement) == SQLITE_ROW) {
      const void* bytes = sqlite3_column_blob(statement, 0);
      found.resize(sqlite3_column_bytes(statement, 0) / sizeof(std::uint64_t));
      if (!found.empty()) std::memcpy(found.data(), bytes, std::span(found).size_bytes());
    }
    failure_ = sqlite3_reset(statement);
    return found;
  }

 private:
  struct Closer {
    void operator()(sqlite3* database) const { sqlite3_close(database); }
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
  };

  std::unique_ptr<sqlite3, Closer> database_;
  std::map<std::string_view, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
  int failure_ = SQLITE_OK;
};

class ValueCache final : public ValueStore {
 public:
  ValueCache(const std::filesystem::path& folder, const std::string& stamp, std::int64_t most_bytes)
      : file_(folder / (sha256_hex(stamp).substr(0, 16) + ".sqlite")),
        seed_(hash_text(stamp)),
        most_bytes_(most_bytes) {}
  ~ValueCache() override { write(); }
  ValueCache(const ValueCache&) = delete;
  ValueCache& operator=(const ValueCache&) = delete;

  std::optional<StoredWords> find(std::uint64_t key) override {
    StoredWords words = read(key);
    if (words.size() < 2) return std::nullopt;
    const std::uint64_t check = words.back();
    words.pop_back();
    return check == checksum(key, words) ? std::optional(unpacked(words)) : std::nullopt;
  }

  void keep(std::uint64_t key, StoredWords words) override {
    constexpr std::size_t batch = 200;
    // A study that is too large for the cache would push out its own values, and everyone else's.
    if (bytes_kept_ > most_bytes_ / 2) return;
    words = packed(words);
    if (words.empty()) return;
    words.push_back(checksum(key, words));
    bytes_kept_ += static_cast<std::int64_t>(std::span(words).size_bytes());
    const std::lock_guard lock(mutex_);
    unwritten_[key] = std::move(words);
    if (unwritten_.size() >= batch) write();
  }

  void clear() override {
    const std::lock_guard lock(mutex_);
    unwritten_.clear();
    remove_folder();
  }

 private:
  // SQLite does not notice a changed byte in a value.
  std::uint64_t checksum(std::uint64_t key, const StoredWords& words) const {
    std::uint64_t sum = 0;
    std::uint64_t place = mix(seed_, key);
    for (const std::uint64_t word : words) sum += mix(word ^ (place += 0x9E3779B97F4A7C15));
    return sum;
  }

  void remove_folder() {
    reader_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(file_.parent_path(), ignored);
  }

  // It takes no lock, and stays in one transaction, since those would be most of its time. If
  // another program writes meanwhile, the checksum catches whatever is misread.
  StoredWords read(std::uint64_t key) {
    const std::lock_guard lock(mutex_);
    if (const auto waiting = unwritten_.find(key); waiting != unwritten_.end())
      return waiting->second;
    if (!reader_) reader_.emplace(file_, SQLITE_OPEN_READONLY, sqlite_without_locks()).run("BEGIN");
    StoredWords words = reader_->run("SELECT words FROM findings WHERE key = ?", key);
    const int failure = reader_->failure();
    if (failure != SQLITE_OK && failure != SQLITE_CANTOPEN) reader_.reset();
    return words;
  }

  // Keys are hashes, so a run of them is a fair draw, and no time of use has to be kept.
  void trim(QuietConnection& writer) const {
    const auto is_full = [&] {
      return !writer
                  .run(
                      "SELECT zeroblob(8) FROM pragma_page_count, pragma_freelist_count,"
                      " pragma_page_size WHERE (page_count - freelist_count) * page_size > ?",
                      most_bytes_)
                  .empty();
    };
    for (int round = 0; round < 1000 && is_full(); ++round) {
      writer.run(
          "DELETE FROM findings WHERE key IN"
          " (SELECT key FROM findings WHERE key >= ? ORDER BY key LIMIT 100)",
          secure_random());
    }
  }

  void write() {
    const std::map<std::uint64_t, StoredWords> rows = std::exchange(unwritten_, {});
    if (rows.empty()) return;
    reader_.reset();
    std::error_code ignored;
    if (!std::filesystem::exists(file_, ignored)) {
      remove_folder();
      std::filesystem::create_directories(file_.parent_path().parent_path(), ignored);
      create_private_folder(file_.parent_path());
    }
    QuietConnection writer(file_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    // A pupil may be waiting, and a value can always be worked out again.
    for (const char* sql :
         {"PRAGMA busy_timeout = 50", "PRAGMA synchronous = OFF", "PRAGMA journal_mode = MEMORY",
          "BEGIN IMMEDIATE",
          "CREATE TABLE IF NOT EXISTS findings (key INTEGER PRIMARY KEY, words BLOB)"})
      writer.run(sql);
    for (const auto& [key, words] : rows)
      writer.run("INSERT OR REPLACE INTO findings VALUES (?, ?)", key, words);
    trim(writer);
    writer.run("COMMIT");
    const int failure = writer.failure();
    if (failure == SQLITE_CORRUPT || failure == SQLITE_NOTADB || failure == SQLITE_ERROR)
      remove_folder();
  }

  const std::filesystem::path file_;
  const std::uint64_t seed_;
  const std::int64_t most_bytes_;
  std::atomic<std::int64_t> bytes_kept_ = 0;
  std::mutex mutex_;
  std::map<std::uint64_t, StoredWords> unwritten_;
  std::optional<QuietConnection> reader_;
};

}  // namespace

std::shared_ptr<ValueStore> open_value_cache(const std::filesystem::path& folder,
                                             const std::string& stamp, std::int64_t most_bytes) {
  return std::make_shared<ValueCache>(folder, stamp, most_bytes);
}

}  // namespace ludus::inline storage
