#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/message.h"
#include "storage/sqlite/format.h"
#include "storage/study/protocol_source.h"
#include "storage/system/locks.h"

namespace ludus::inline storage {

// An open study file. A reader sees one snapshot for as long as it lives, and a writer is the only
// one. The functions that read and change its tables are in the files beside this one.
class Study {
 public:
  struct ProtocolVersion {
    ProtocolSource source;
    std::string sha256;
    Protocol protocol;
  };

  // Never replaces a file.
  static void create(const std::filesystem::path& file,
                     const std::optional<ProtocolSource>& protocol, std::uint64_t seed);

  Study(const std::filesystem::path& file, Access access);
  ~Study();

  const std::filesystem::path& path() const { return path_; }
  // With links followed. SQLite's logs and our backups are beside this one.
  const std::filesystem::path& real_path() const { return real_path_; }
  std::filesystem::path names_path() const;
  const std::string& id() const { return id_; }
  std::uint64_t seed() const { return seed_; }
  bool is_pack() const { return is_pack_; }
  // Throws an Error in a pack. `rule` is the sentence that says what only the master study can do.
  void need_master(const Message& rule) const;

  // Zero, and null, for a study that only takes imports. Any thread may call these four at any
  // time.
  int protocol_version() const;
  const Protocol* protocol() const;
  const ProtocolVersion& protocol_at(int version) const;
  // Throws an Error if there is none.
  const Protocol& needed_protocol() const;
  // As a pupil reads it who asks for this language: unchanged in a trial, or if there is no such
  // language. Zero is the newest version. Any thread may call it.
  const Protocol& protocol_in(const std::string& language, int version = 0) const;

  // Records a new version, unless it is the same as the last; then it returns false. A design
  // cannot change once anyone has been allocated under it. `outcomes_so_far` is for a change to the
  // analysis plan.
  bool amend(const ProtocolSource& source, std::optional<int> outcomes_so_far = {});
  // Takes up any versions that have been added to the table.
  void read_protocols();

  // The strategies among which this study classifies plays of a game.
  std::vector<std::string> strategy_list(const std::string& game) const;

  Database& database() { return database_; }
  const Database& database() const { return database_; }
  // A writer's.
  WriteLock& lock() { return lock_.value(); }

 private:
  std::filesystem::path path_;
  std::filesystem::path real_path_;
  std::optional<WriteLock> lock_;
  Database database_;
  std::string id_;
  std::uint64_t seed_ = 0;
  bool is_pack_ = false;
  mutable std::mutex protocols_mutex_;
  std::map<int, ProtocolVersion> protocols_;
  mutable std::map<std::pair<int, std::string>, Protocol> retold_;
};

// Throws an Error if a new study of this name would replace or pick up any file.
void check_name_is_free(const std::filesystem::path& study);

// What to tell the user if a study is on a network share; else nothing.
std::vector<Message> share_warning(const std::filesystem::path& study);

// A study's newest protocol, a protocol file, or a shipped one.
Protocol protocol_in(const std::string& name_or_file);

// Fixes a game's list of strategies to this version's, unless the study has one already.
void fix_strategy_list(Database& study, const std::string& game);

}  // namespace ludus::inline storage
