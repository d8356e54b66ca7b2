#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ludus::inline protocols {

// A value in a protocol file that knows where it stands, so every complaint can give the line.
struct Setting {
  enum class Type { table, list, text, integer, decimal, flag, date };

  Type type = Type::table;
  std::string file;
  int line = 1;
  std::string key;
  std::string written;            // a single value, as text
  std::vector<Setting> children;  // of a table or list

  static Setting parse_toml(std::string_view source, std::string_view file_name);

  [[noreturn]] void refuse(std::string_view cause, std::string_view advice = {}) const;
  // Runs `action`, and reports any Error that it throws at this setting's file and line.
  void blame(const std::function<void()>& action) const;

  // Each of these refuses a value of another type.
  const std::string& text() const;
  int integer(int low, int high) const;
  double decimal() const;
  bool flag() const;
  std::size_t one_of(const std::vector<std::string>& names) const;
  // Lower-case letters, digits, hyphens and underscores, so that it can name a column.
  const std::string& identifier() const;
  const Setting& table() const;
  // None of these may be empty, and the first two may hold nothing twice.
  std::vector<std::string> identifiers() const;
  std::vector<std::string> some_of(const std::vector<std::string>& names) const;
  const std::vector<Setting>& list() const;
  const std::vector<Setting>& tables(std::string_view header) const;

  // For tables. `what` names the table in messages: "a play step".
  void allow_only(const std::vector<std::string>& keys, std::string_view what) const;
  const Setting* find(std::string_view wanted) const;
  const Setting& need(std::string_view wanted, std::string_view example) const;
  std::string text_or(std::string_view wanted, std::string_view otherwise) const;
  bool flag_or(std::string_view wanted, bool otherwise) const;
};

}  // namespace ludus::inline protocols
