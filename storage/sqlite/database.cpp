#include "storage/sqlite/database.h"

#include <sqlite3.h>

#include <cerrno>
#include <utility>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/sqlite/side_files.h"
#include "storage/system/interruption.h"
#include "storage/system/platform.h"
#include "storage/system/sqlite_locks.h"

namespace ludus::inline storage {
namespace {

constexpr int busy_wait_ms = 20'000;

Message name_was_lost() {
  return msg(
      "it was replaced, moved or deleted while it was open, so this change was not saved. Try "
      "again.");
}

Message explain(sqlite3* handle, int result) {
  // SQLite does not note the system's error when it is a commit that fails.
  const bool no_room =
      means_no_room(errno) || means_no_room(cause_of(sqlite3_system_errno(handle)));
  if (sqlite3_extended_errcode(handle) == SQLITE_READONLY_DBMOVED) return name_was_lost();
  const int primary = result & 0xFF;
  switch (no_room && (primary == SQLITE_IOERR || primary == SQLITE_CANTOPEN) ? SQLITE_FULL
                                                                             : primary) {
    case SQLITE_FULL:
      return msg(
          "the disk is full. Free some space, then try again. What was saved before is safe.");
    case SQLITE_READONLY:
      return msg("the file or its folder is read-only. Work in a folder that you can write to.");
    case SQLITE_CANTOPEN:
      return msg("it cannot be opened. Check that you may read it and write to its folder.");
    case SQLITE_NOTADB: return msg("this is not a Ludus study. Give a file made by `ludus new`.");
    case SQLITE_CORRUPT:
      return msg("the file is damaged. Keep it as it is, and work from a backup.");
    case SQLITE_BUSY:
      return msg("another program is using it. Close that program, then try again.");
    case SQLITE_IOERR:
      return msg(
          "the disk failed, or was removed. Check it, then try again. What was saved before is "
          "safe.");
    default: return msg("SQLite says: {reason}.", sqlite3_errmsg(handle));
  }
}

int copy_pages(sqlite3* from, sqlite3* to) {
  sqlite3_backup* backup = sqlite3_backup_init(to, "main", from, "main");
  if (backup == nullptr) return sqlite3_errcode(to);
  const int result = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  return result;
}

}  // namespace

Database::Database(const std::filesystem::path& file, std::string label)
    : label_(label.empty() ? file.string() : std::move(label)) {
  make_sqlite_locks_last();
  try {
    open(file);
  } catch (...) {
    close();
    throw;
  }
}

Database::~Database() { close(); }

void Database::open(const std::filesystem::path& file) {
  // Readers ask for write access too, so that they can roll back the journal of a crashed writer.
  // SQLite settles for reading where it must. An absolute path is never taken for a URI.
  check(sqlite3_open_v2(real_path_of(file).string().c_str(), &handle_,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr));
  sqlite3_busy_timeout(handle_, busy_wait_ms);
  sqlite3_db_config(handle_, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  // Deleting the journal is what commits, and only EXTRA makes that survive a power cut.
  run_script(
      "PRAGMA synchronous = EXTRA; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
      "PRAGMA trusted_schema = OFF;");
}

void Database::close() {
  for (auto& [sql, statement] : idle_statements_)
    sqlite3_finalize(std::exchange(statement, nullptr));
  sqlite3_close(std::exchange(handle_, nullptr));
}

void Database::reopen(const std::filesystem::path& file) {
  Database fresh(file, label_);
  close();
  std::swap(handle_, fresh.handle_);
  refusal_.clear();
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  ++failures_;
  if (result == SQLITE_READONLY && !refusal_.empty()) fail(refusal_);
  fail_at(label_, 0, explain(handle_, result));
}

void Database::refuse_writes(Message why) {
  refusal_ = std::move(why);
  run_script(refusal_.empty() ? "PRAGMA query_only = OFF" : "PRAGMA query_only = ON");
}

std::int64_t Database::rows_changed() const { return sqlite3_total_changes64(handle_); }

bool Database::has_lost_its_name() const {
  int has_moved = 0;
  sqlite3_file_control(handle_, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
  return has_moved != 0 && *sqlite3_db_filename(handle_, "main") != '\0';
}

Query Database::query(std::string_view sql, std::initializer_list<SqlValue> values) const {
  return Query(*this, sql, values);
}

std::int64_t Database::integer(std::string_view sql, std::initializer_list<SqlValue> values) const {
  Query rows = query(sql, values);
  return rows.next() ? rows.integer(0) : 0;
}

void Database::run(std::string_view sql, std::initializer_list<SqlValue> values) {
  query(sql, values).next();
}

void Database::run_script(const std::string& sql) {
  check(sqlite3_exec(handle_, sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::insert_new_rows(std::string_view table, Query& rows) {
  const int columns = sqlite3_column_count(rows.statement_);
  std::string places = "?";
  for (int column = 1; column < columns; ++column) places += ", ?";
  Query insert =
      query(fmt::format("INSERT INTO {} VALUES ({}) ON CONFLICT DO NOTHING", table, places));
  while (rows.next()) {
    for (int column = 0; column < columns; ++column)
      sqlite3_bind_value(insert.statement_, column + 1,
                         sqlite3_column_value(rows.statement_, column));
    insert.next();
    sqlite3_reset(insert.statement_);
  }
}

void Database::detach_from_file() {
  sqlite3* copy = nullptr;
  int result = sqlite3_open("", &copy);
  if (result == SQLITE_OK) result = copy_pages(handle_, copy);
  close();
  handle_ = copy;
  check(result);
}

void Database::copy_to(const std::filesystem::path& file, const std::string& label) const {
  Database copy(file, label);
  copy.check(copy_pages(handle_, copy.handle_));
  copy.run_script(fmt::format("PRAGMA schema_version = {}", random_mark()));
  copy.settle();
}

void Database::read_ahead() const {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(handle_, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  if (file == nullptr || file->pMethods == nullptr) return;
  constexpr int piece = 1 << 16;
  std::string bytes(piece, '\0');
  sqlite3_int64 at = 0;
  while (file->pMethods->xRead(file, bytes.data(), piece, at) == SQLITE_OK) at += piece;
}

void Database::settle() {
  // SQLite would delete the log that has the file's old name, which may now be another's.
  if (has_lost_its_name()) return;
  sqlite3_busy_timeout(handle_, 0);
  const int result =
      sqlite3_exec(handle_, "PRAGMA journal_mode = DELETE", nullptr, nullptr, nullptr);
  sqlite3_busy_timeout(handle_, busy_wait_ms);
  if (result != SQLITE_BUSY) check(result);
}

Query::Query(const Database& database, std::string_view sql, std::initializer_list<SqlValue> values)
    : database_(database) {
  auto slot = database.idle_statements_.find(sql);
  if (slot == database.idle_statements_.end())
    slot = database.idle_statements_.emplace(sql, nullptr).first;
  cache_slot_ = &slot->second;
  statement_ = std::exchange(*cache_slot_, nullptr);
  if (statement_ == nullptr) {
    database.check(
        sqlite3_prepare_v2(database.handle_, slot->first.c_str(), -1, &statement_, nullptr));
  }
  int index = 0;
  for (const SqlValue& bound : values) {
    ++index;
    if (const auto* whole = std::get_if<std::int64_t>(&bound.value)) {
      sqlite3_bind_int64(statement_, index, *whole);
    } else if (const auto* decimal = std::get_if<double>(&bound.value)) {
      sqlite3_bind_double(statement_, index, *decimal);
    } else if (const auto* text = std::get_if<std::string_view>(&bound.value)) {
      sqlite3_bind_text64(statement_, index, text->empty() ? "" : text->data(), text->size(),
                          SQLITE_TRANSIENT, SQLITE_UTF8);
    } else {
      sqlite3_bind_null(statement_, index);
    }
  }
}

Query::~Query() {
  sqlite3_reset(statement_);
  sqlite3_finalize(std::exchange(*cache_slot_, statement_));
}

bool Query::next() {
  const int result = sqlite3_step(statement_);
  database_.check(result);
  return result == SQLITE_ROW;
}

std::int64_t Query::integer(int column) const { return sqlite3_column_int64(statement_, column); }
double Query::decimal(int column) const { return sqlite3_column_double(statement_, column); }
bool Query::is_null(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::optional<std::int64_t> Query::maybe_integer(int column) const {
  const std::int64_t number = integer(column);
  return number == 0 && is_null(column) ? std::nullopt : std::optional(number);
}

std::string Query::text(int column) const {
  // As a blob, SQLite need not copy it to add a terminator.
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

Transaction::Transaction(Database& database) : database_(database) {
  database_.run("BEGIN IMMEDIATE");
  hold_interruptions();
}

void Transaction::commit() {
  // SQLite looks only as a transaction begins. A server, which writes ahead, saves such a file
  // itself.
  if (database_.has_lost_its_name() &&
      database_.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 0)
    fail_at(database_.label_, 0, name_was_lost());
  database_.run("COMMIT");
}

Transaction::~Transaction() {
  // After a commit, and after some errors, there is nothing left to undo.
  if (sqlite3_get_autocommit(database_.handle_) == 0) {
    sqlite3_exec(database_.handle_, "ROLLBACK", nullptr, nullptr, nullptr);
  }
  release_interruptions();
}

}  // namespace ludus::inline storage
