#include "app/staff/server_note.h"

#include <fmt/core.h>

#include <fstream>

#include "storage/system/output.h"

namespace ludus::staff {
namespace {

std::filesystem::path note_file(const std::filesystem::path& study) {
  return real_path_of(study) += "-server";
}

}  // namespace

PostedNote::PostedNote(const std::filesystem::path& study, const ServerNote& note)
    : file_(note_file(study)) {
  StagedFile staged(file_, Readers::owner_only);
  staged.write(fmt::format("{}\n{}\n{}\n", note.port, note.secret, note.version));
  staged.publish();
  lock_.emplace(file_);
}

PostedNote::~PostedNote() {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

std::optional<ServerNote> read_server_note(const std::filesystem::path& study) {
  if (writer_of(study) != Writer::present || writer_of(note_file(study)) != Writer::present)
    return std::nullopt;
  ServerNote note;
  if (!(std::ifstream(note_file(study)) >> note.port >> note.secret >> note.version))
    return std::nullopt;
  return note;
}

void remove_server_note(const std::filesystem::path& study) {
  std::error_code ignored;
  std::filesystem::remove(note_file(study), ignored);
}

}  // namespace ludus::staff
