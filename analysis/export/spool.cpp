#include "analysis/export/spool.h"

#include "engine/core/error.h"

namespace ludus::inline analysis {
namespace {

// Written where a text's size would be, to say that a number follows.
constexpr std::int32_t holds_number = -1;

}  // namespace

Spool::Spool(const std::filesystem::path& file)
    : stream_(file, std::ios::in | std::ios::out | std::ios::trunc | std::ios::binary) {}

void Spool::put(const Cell& cell) {
  const std::optional<double> number = cell.number();
  const std::int32_t size = number ? holds_number : static_cast<std::int32_t>(cell.text().size());
  stream_.write(reinterpret_cast<const char*>(&size), sizeof size);
  if (number) stream_.write(reinterpret_cast<const char*>(&*number), sizeof *number);
  stream_.write(cell.text().data(), std::ssize(cell.text()));
}

Cell Spool::take() {
  std::int32_t size = 0;
  read(&size, sizeof size);
  if (size == holds_number) {
    double number = 0;
    read(&number, sizeof number);
    return number;
  }
  std::string text(size, ' ');
  read(text.data(), size);
  return text;
}

void Spool::read(void* into, std::streamsize size) {
  if (!stream_.read(static_cast<char*>(into), size))
    fail("the folder for temporary files could not hold the tables. Check for a full disk.");
}

}  // namespace ludus::inline analysis
