#pragma once

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include "engine/core/message.h"

struct sqlite3;
struct sqlite3_stmt;

namespace ludus::inline storage {

// A value for a ? in a statement. Users' text reaches SQL only this way.
struct SqlValue {
  std::variant<std::monostate, std::int64_t, double, std::string_view> value;

  SqlValue() = default;
  SqlValue(std::int64_t number) : value(number) {}
  SqlValue(int number) : value(std::int64_t{number}) {}
  SqlValue(double number) : value(number) {}
  SqlValue(std::string_view text) : value(text) {}
  SqlValue(const std::string& text) : value(std::string_view(text)) {}
  SqlValue(const char* text) : value(std::string_view(text)) {}
  template <class T>
  SqlValue(const std::optional<T>& maybe) : SqlValue(maybe ? SqlValue(*maybe) : SqlValue()) {}
};

// NULL for zero or empty text.
template <class T>
SqlValue or_null(const T& value) {
  return value == T{} ? SqlValue() : SqlValue(value);
}

class Database;

class Query {
 public:
  ~Query();
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  bool next();
  // NULL reads as zero or as empty text.
  std::int64_t integer(int column) const;
  int small(int column) const { return static_cast<int>(integer(column)); }
  double decimal(int column) const;
  std::string text(int column) const;
  bool is_null(int column) const;
  std::optional<std::int64_t> maybe_integer(int column) const;

 private:
  friend class Database;
  Query(const Database& database, std::string_view sql, std::initializer_list<SqlValue> values);

  const Database& database_;
  sqlite3_stmt** cache_slot_;
  sqlite3_stmt* statement_;
};

// One connection to an existing SQLite file. Failures are Errors in a user's words.
class Database {
 public:
  // `label` names the file in messages, if that is not its path.
  explicit Database(const std::filesystem::path& file, std::string label = "");
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  Query query(std::string_view sql, std::initializer_list<SqlValue> values = {}) const;
  // The first column of the first row, or zero.
  std::int64_t integer(std::string_view sql, std::initializer_list<SqlValue> values = {}) const;
  void run(std::string_view sql, std::initializer_list<SqlValue> values = {});
  void run_script(const std::string& sql);
  // Adds each of the rows, from any database, whose key is not in the table yet.
  void insert_new_rows(std::string_view table, Query& rows);
  // Carries on with a private copy, which is gone when this closes.
  void detach_from_file();
  // Carries on with whichever file now has this name.
  void reopen(const std::filesystem::path& file);
  // Writes one snapshot into an empty file, even while another program is writing.
  void copy_to(const std::filesystem::path& file, const std::string& label) const;
  // Leaves write-ahead mode, so that the file is whole by itself. Nothing else does so, not even
  // closing. It does nothing if another connection has the file open, or it has lost its name.
  void settle();
  // Makes every write fail with this message. An empty message allows writes again.
  void refuse_writes(Message why);
  // Brings the file into the system's cache. Ids are random, so a pass over every pupil would
  // otherwise fetch it from the disk a scattered page at a time.
  void read_ahead() const;

  const std::string& label() const { return label_; }
  // Counts since the file was opened.
  std::int64_t rows_changed() const;
  std::int64_t failures() const { return failures_; }

 private:
  friend class Query;
  friend class Transaction;
  void open(const std::filesystem::path& file);
  void close();
  void check(int result) const;
  bool has_lost_its_name() const;

  std::string label_;
  Message refusal_;
  mutable std::int64_t failures_ = 0;
  sqlite3* handle_ = nullptr;
  mutable std::map<std::string, sqlite3_stmt*, std::less<>> idle_statements_;
};

// Undoes everything unless it is committed.
class Transaction {
 public:
  explicit Transaction(Database& database);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  Database& database_;
};

}  // namespace ludus::inline storage
