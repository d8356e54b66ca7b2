#include "app/staff/action.h"

#include <utility>

#include "storage/table/decode.h"
#include "storage/table/limits.h"

namespace ludus::staff {
namespace {

Language& thread_language() {
  thread_local Language language;
  return language;
}

}  // namespace

const Language& staff_language() { return thread_language(); }

SpokenTo::SpokenTo(Language language)
    : before_(std::exchange(thread_language(), std::move(language))) {}

SpokenTo::~SpokenTo() { thread_language() = std::move(before_); }

TableFile TableFile::load(const std::filesystem::path& file, TableOptions options) {
  return {file.string(), read_file(file, table_limits::file_bytes), std::move(options)};
}

}  // namespace ludus::staff
