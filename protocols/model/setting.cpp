#include "protocols/model/setting.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"

namespace ludus::inline protocols {

void Setting::refuse(std::string_view cause, std::string_view advice) const {
  fail(Problem{file, line, std::string(cause), std::string(advice)});
}

void Setting::blame(const std::function<void()>& action) const {
  try {
    action();
  } catch (const Error& error) {
    std::vector<Problem> problems = problems_of(error);
    for (Problem& problem : problems) {
      // A place in another file stays in front of the cause.
      problem.cause = for_terminal({problem.file, problem.line, problem.cause});
      problem.file = file;
      problem.line = line;
    }
    throw ProblemError(std::move(problems));
  }
}

const std::string& Setting::text() const {
  if (type != Type::text) refuse(fmt::format("'{}' takes text.", key), "Put it in \"quotes\".");
  if (trim(written).empty())
    refuse(fmt::format("'{}' is empty.", key), "Write something, or remove it.");
  return written;
}

int Setting::integer(int low, int high) const {
  const auto number = parse_int(written);
  if (type != Type::integer || !number || *number < low || *number > high) {
    refuse(fmt::format("'{}' takes a whole number from {} to {}{}.", key, low, high,
                       type == Type::text ? ", without quotes" : ""));
  }
  return *number;
}

double Setting::decimal() const {
  const auto number = parse_decimal(written);
  if ((type != Type::integer && type != Type::decimal) || !number) {
    refuse(fmt::format("'{}' takes a number such as 0.5, without quotes.", key));
  }
  return *number;
}

bool Setting::flag() const {
  if (type != Type::flag) refuse(fmt::format("'{}' takes true or false, without quotes.", key));
  return written == "true";
}

std::size_t Setting::one_of(const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, text());
  if (found == names.end()) {
    refuse(fmt::format("'{}' cannot be \"{}\".", key, written), suggestion(written, names));
  }
  return found - names.begin();
}

const std::string& Setting::identifier() const {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_";
  if (text().find_first_not_of(allowed) != std::string::npos || written.size() > 40 ||
      allowed.find(written[0]) >= 26) {
    refuse(fmt::format("\"{}\" cannot name a column of the export.", written),
           "Use up to 40 small letters, digits, - and _, starting with a letter.");
  }
  return written;
}

const Setting& Setting::table() const {
  if (type != Type::table)
    refuse(fmt::format("'{0}' takes a table, like: {0} = {{ key = value }}", key));
  return *this;
}

std::vector<std::string> Setting::identifiers() const {
  std::vector<std::string> names;
  for (const Setting& name : list()) names.push_back(name.identifier());
  return some_of(names);
}

std::vector<std::string> Setting::some_of(const std::vector<std::string>& names) const {
  std::vector<std::string> chosen;
  for (const Setting& name : list()) {
    name.one_of(names);
    if (std::ranges::count(chosen, name.written) > 0)
      name.refuse(fmt::format("\"{}\" is listed twice.", name.written), "Remove one.");
    chosen.push_back(name.written);
  }
  return chosen;
}

const std::vector<Setting>& Setting::list() const {
  if (type != Type::list || children.empty()) {
    refuse(fmt::format("'{}' takes a list in square brackets, with something in it.", key));
  }
  return children;
}

const std::vector<Setting>& Setting::tables(std::string_view header) const {
  const auto is_table = [](const Setting& child) { return child.type == Type::table; };
  if (type != Type::list || children.empty() || !std::ranges::all_of(children, is_table)) {
    refuse(fmt::format("start each {} with the line [[{}]], in double brackets.", key, header));
  }
  return children;
}

void Setting::allow_only(const std::vector<std::string>& keys, std::string_view what) const {
  for (const Setting& child : children) {
    if (std::ranges::count(keys, child.key) > 0) continue;
    child.refuse(fmt::format("unknown key '{}' in {}.", child.key, what),
                 suggestion(child.key, keys));
  }
}

const Setting* Setting::find(std::string_view wanted) const {
  const auto found = std::ranges::find(children, wanted, &Setting::key);
  return found == children.end() ? nullptr : &*found;
}

const Setting& Setting::need(std::string_view wanted, std::string_view example) const {
  const Setting* found = find(wanted);
  if (found == nullptr)
    refuse(fmt::format("'{}' is missing.", wanted), fmt::format("Add a line like: {}", example));
  return *found;
}

std::string Setting::text_or(std::string_view wanted, std::string_view otherwise) const {
  const Setting* found = find(wanted);
  return found == nullptr ? std::string(otherwise) : found->text();
}

bool Setting::flag_or(std::string_view wanted, bool otherwise) const {
  const Setting* found = find(wanted);
  return found == nullptr ? otherwise : found->flag();
}

}  // namespace ludus::inline protocols
