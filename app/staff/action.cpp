#include "app/staff/action.h"

#include <algorithm>
#include <utility>

#include "storage/table/decode.h"
#include "storage/table/limits.h"
#include "storage/table/names.h"

namespace ludus::staff {
namespace {

Language& thread_language() {
  thread_local Language language;
  return language;
}

}  // namespace

bool Actor::has_class(const std::string& in_school, const std::string& class_name) const {
  return !is_limited() ||
         (name_key(in_school) == name_key(school) &&
          (classes.empty() || std::ranges::any_of(classes, [&](const std::string& own) {
             return name_key(own) == name_key(class_name);
           })));
}

std::vector<std::string> those_given(std::vector<std::string> texts) {
  std::erase(texts, "");
  return texts;
}

const Language& staff_language() { return thread_language(); }

SpokenTo::SpokenTo(Language language)
    : before_(std::exchange(thread_language(), std::move(language))) {}

SpokenTo::~SpokenTo() { thread_language() = std::move(before_); }

TableFile TableFile::load(const std::filesystem::path& file, TableOptions options) {
  return {file.string(), read_file(file, table_limits::file_bytes), std::move(options)};
}

}  // namespace ludus::staff
