#pragma once

// A file beside a study, which tells its owner's other programs where to send their actions.

#include <filesystem>
#include <optional>
#include <string>

#include "storage/system/locks.h"

namespace ludus::staff {

struct ServerNote {
  int port = 0;
  std::string secret;
  std::string version;
};

// The file is there, and locked, while this lives. So one that a crash left is never believed, and
// the secret is never sent to whatever has the port by now.
class PostedNote {
 public:
  // The caller must be the study's writer.
  PostedNote(const std::filesystem::path& study, const ServerNote& note);
  ~PostedNote();
  PostedNote(const PostedNote&) = delete;
  PostedNote& operator=(const PostedNote&) = delete;

 private:
  std::filesystem::path file_;
  std::optional<WriteLock> lock_;
};

// None unless a program that takes actions is writing the study.
std::optional<ServerNote> read_server_note(const std::filesystem::path& study);
// For the study's writer, to clear up after a crash.
void remove_server_note(const std::filesystem::path& study);

}  // namespace ludus::staff
