// The offsets are those of SQLite's "Database File Format".

#include "storage/sqlite/side_files.h"

#include <fstream>
#include <optional>
#include <string>

#include "storage/system/crypto.h"

namespace ludus::inline storage {
namespace {

constexpr std::uint32_t longest_jump = 1 << 20;

class RawFile {
 public:
  explicit RawFile(const std::filesystem::path& file) : stream_(file, std::ios::binary) {}

  // Zero past the end.
  std::uint32_t number_at(std::int64_t offset) {
    unsigned char bytes[4] = {};
    stream_.clear();
    if (!stream_.seekg(offset).read(reinterpret_cast<char*>(bytes), sizeof bytes)) return 0;
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes) number = number << 8 | byte;
    return number;
  }

  // Of the database's first page, or of a copy of that page.
  FileHeader header_at(std::int64_t page) {
    constexpr std::uint32_t sqli = 0x53514C69;
    if (number_at(page) != sqli) return {};
    return {(number_at(page + 16) & 0xFF) == 2, number_at(page + 24), number_at(page + 28),
            number_at(page + 40), number_at(page + 68)};
  }

 private:
  std::ifstream stream_;
};

}  // namespace

FileHeader header_of(const std::filesystem::path& file) { return RawFile(file).header_at(0); }

std::uint32_t random_mark() { return (1 << 16) + secure_random() % (1 << 30); }

std::uint32_t jump_from(std::uint32_t mark) {
  // SQLite reads it as a signed number.
  if (mark > INT32_MAX - 4 * longest_jump) return random_mark();
  return mark + 1 + secure_random() % longest_jump;
}

std::filesystem::path with_ending(const std::filesystem::path& file, std::string_view ending) {
  return file.string().append(ending);
}

std::uint32_t wal_salt_of(const std::filesystem::path& file) {
  return RawFile(with_ending(file, "-wal")).number_at(16);
}

bool wal_belongs_to(const std::filesystem::path& file) {
  constexpr int wal_header_size = 32;
  constexpr int frame_header_size = 24;
  RawFile wal(with_ending(file, "-wal"));
  const std::int64_t frame_size = frame_header_size + std::int64_t{wal.number_at(8)};
  const std::uint32_t salt = wal_salt_of(file);
  std::optional<std::uint32_t> first_mark;
  std::uint32_t last_mark = 0;
  std::int64_t frame = wal_header_size;
  // Frames with another salt are left over from before the last checkpoint.
  for (; wal.number_at(frame) != 0 && wal.number_at(frame + 8) == salt; frame += frame_size) {
    if (wal.number_at(frame) != 1) continue;
    const std::uint32_t mark = wal.header_at(frame + frame_header_size).mark;
    if (mark == 0) break;
    last_mark = mark;
    if (!first_mark) first_mark = mark;
  }
  if (frame == wal_header_size) return true;
  const FileHeader header = header_of(file);
  return header.is_write_ahead &&
         (!first_mark || (header.mark + 1 >= *first_mark && header.mark <= last_mark));
}

// A journal holds pages as they were before one transaction, in segments that each have a header.
bool journal_belongs_to(const std::filesystem::path& file) {
  constexpr std::uint32_t magic = 0xD9D505F9;
  RawFile journal(with_ending(file, "-journal"));
  const std::int64_t sector = journal.number_at(20);
  if (journal.number_at(0) != magic || sector == 0) return true;
  const std::int64_t record_size = 4 + std::int64_t{journal.number_at(24)} + 4;
  const FileHeader now = header_of(file);
  for (std::int64_t at = 0; journal.number_at(at) == magic;
       at = (at + sector - 1) / sector * sector) {
    std::uint32_t records = journal.number_at(at + 8);
    for (at += sector; records > 0 && journal.number_at(at) != 0; --records, at += record_size) {
      if (journal.number_at(at) != 1) continue;
      const FileHeader before = journal.header_at(at + 4);
      return now.commits - before.commits <= 1 && now.mark - before.mark <= longest_jump;
    }
  }
  // The first page has not been written, so it still gives the size that the file began with.
  return now.pages == journal.number_at(16);
}

}  // namespace ludus::inline storage
