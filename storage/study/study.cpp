#include "storage/study/study.h"

#include <algorithm>
#include <thread>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/version.h"
#include "engine/games/catalogue.h"
#include "protocols/retelling.h"
#include "storage/copies/backup_folder.h"
#include "storage/copies/recovery.h"
#include "storage/study/log.h"
#include "storage/study/own_strategies.h"
#include "storage/study/schema.h"
#include "storage/system/clock.h"
#include "storage/system/crypto.h"
#include "storage/system/output.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

fs::path names_path_of(const fs::path& study) { return study.string() + "-names"; }

void check_exists(const fs::path& file) {
  if (!fs::exists(file) && !own_copies(file).empty()) {
    fail(
        msg("{file}: there is no such study, but {folder} has backups of it. `ludus restore` puts "
            "one back.",
            file.string(), backup_folder(file).string()));
  }
  if (!fs::exists(file)) {
    fail(Problem{.file = file.string(),
                 .cause = msg("there is no such study."),
                 .advice = msg("It may have been moved or renamed."),
                 .terminal_advice = "Check the name, or make it with `ludus new`."});
  }
  if (!fs::is_regular_file(file))
    fail_at(file.string(), 0, msg("this is not a file."), msg("Give the study itself."));
}

[[noreturn]] void fail_as_replaced(const fs::path& file) {
  fail_at(file.string(), 0, msg("it was replaced while a Ludus program had it open."),
          msg("Look at that program, then try again."));
}

// A server puts its own file back within a second.
Writer writer_once_in_place(const fs::path& file) {
  for (int tries = 0; tries < 500; ++tries) {
    if (const Writer writer = writer_of(file); writer != Writer::lost_its_file) return writer;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  fail_as_replaced(file);
}

// Makes the file safe for SQLite to open, and gives a writer's lock.
std::optional<WriteLock> prepare(const fs::path& file, const fs::path& real_path, Access access) {
  const bool is_alone = access == Access::write || writer_once_in_place(file) == Writer::none;
  if (is_alone && needs_recovery(real_path)) {
    const WriteLock lock(file);
    recover(real_path);
  }
  check_exists(file);
  if (access == Access::read) return std::nullopt;
  WriteLock lock(file);
  remove_abandoned_scratch(folder_of(real_path));
  return lock;
}

void add_protocol(Database& database, const ProtocolSource& source, const Protocol& protocol) {
  // The rest of a path may hold the researcher's name.
  database.run("INSERT INTO protocol_versions (name, source, sha256) VALUES (?, ?, ?)",
               {fs::path(source.name).filename().string(), source.text, sha256_hex(source.text)});
  for (const auto& [name, content] : source.files) {
    database.run(
        "INSERT INTO protocol_files SELECT max(version), ?, CAST(? AS BLOB) FROM protocol_versions",
        {name, content});
  }
  for (const Step* step : protocol.steps_and_variants()) {
    if (step->game() != nullptr) fix_strategy_list(database, step->game()->id);
  }
  keep_own_strategies(database, protocol.strategies);
}

}  // namespace

void check_name_is_free(const fs::path& study) {
  // A stray journal would be rolled back into the new file.
  for (const std::string_view ending : {"", "-names", "-staff", "-journal", "-wal"}) {
    const std::string taken = study.string().append(ending);
    if (fs::exists(taken))
      fail(msg("{file} already exists. Choose another name, or move it away.", taken));
  }
}

void Study::create(const fs::path& file, const std::optional<ProtocolSource>& source,
                   std::uint64_t seed) {
  const Protocol protocol = source ? source->parse() : Protocol{};
  check_name_is_free(file);
  StagedFile staged(file, study_format().readers);
  {
    Database database(staged.staging_path(), file.string());
    study_format().create(database);
    Transaction transaction(database);
    database.run(
        "INSERT INTO study VALUES (?, 'master', ?, ?, ?)",
        {new_secret(), static_cast<std::int64_t>(seed), wall_clock_ms(), software_version()});
    if (source) add_protocol(database, *source, protocol);
    transaction.commit();
  }
  staged.publish();
}

Study::Study(const fs::path& file, Access access)
    : path_(file),
      real_path_(real_path_of(file)),
      lock_(prepare(file, real_path_, access)),
      database_(file) {
  study_format().open(database_, file, access);
  const Writer other_writer = lock_ ? Writer::none : writer_of(file);
  if (other_writer == Writer::lost_its_file) fail_as_replaced(file);
  if (other_writer == Writer::none) drop_hard_links(real_path_);
  if (access == Access::read)
    database_.run_script("PRAGMA query_only = ON; PRAGMA cache_size = -16000; BEGIN;");

  Query study = database_.query("SELECT id, seed, role FROM study");
  if (!study.next()) fail_at(file.string(), 0, msg("the file is damaged: it has no study id."));
  id_ = study.text(0);
  seed_ = study.integer(1);
  is_pack_ = study.text(2) == "pack";
  read_protocols();
}

// A server that stops while someone is reading leaves it to the last reader to settle the file.
Study::~Study() {
  try {
    if (!lock_) database_.run_script("PRAGMA query_only = OFF; ROLLBACK");
    settle_unless_served(database_, real_path_, lock_ ? Access::write : Access::read);
  } catch (const std::exception&) {
    // The next program to open the study will settle it.
  }
}

void Study::read_protocols() {
  Query versions = database_.query("SELECT version, name, source, sha256 FROM protocol_versions");
  while (versions.next()) {
    // A loaded version is never replaced, because sittings under way hold pointers into it.
    if (protocols_.contains(versions.small(0))) continue;
    ProtocolSource source{versions.text(1), versions.text(2)};
    Query files = database_.query("SELECT name, content FROM protocol_files WHERE version = ?",
                                  {versions.integer(0)});
    while (files.next()) source.files[files.text(0)] = files.text(1);
    if (sha256_hex(source.text) != versions.text(3)) {
      fail_at(path_.string(), 0, msg("the protocol inside has been altered."),
              msg("Work from a backup."));
    }
    try {
      ProtocolVersion parsed{source, versions.text(3), source.parse()};
      const std::lock_guard lock(protocols_mutex_);
      protocols_[versions.small(0)] = std::move(parsed);
    } catch (const Error& error) {
      fail_at(path_.string(), 0,
              msg("its protocol needs a newer Ludus. {reason}", message_of(error)));
    }
  }
}

void Study::need_master(const Message& rule) const {
  if (is_pack_) fail(sentences({msg("{file} is a pack.", path_.string()), rule}));
}

bool Study::amend(const ProtocolSource& source, std::optional<int> outcomes_so_far) {
  need_master(msg("Only the master study, which it was made from, can be amended."));
  const Protocol amended = source.parse();
  if (protocol() != nullptr) {
    const ProtocolSource& last = protocols_.rbegin()->second.source;
    if (last.text == source.text && last.files == source.files) return false;
  }
  const bool is_allocated =
      database_.integer(
          "SELECT count(*) FROM allocations JOIN pupils ON id = pupil WHERE NOT simulated") > 0;
  if (is_allocated && amended.design != (protocol() ? protocol()->design : Design{})) {
    fail(
        "{}: its [design] differs, but pupils already have their conditions. Put it back as it "
        "was.",
        source.name);
  }
  Transaction transaction(database_);
  add_protocol(database_, source, amended);
  database_.run(
      "UPDATE protocol_versions SET amended_ms = ?, outcomes_before = ? WHERE version = ?",
      {wall_clock_ms(), outcomes_so_far, protocol_version() + 1});
  log_staff_action(*this, "amend", fmt::format("version {}", protocol_version() + 1));
  transaction.commit();
  read_protocols();
  return true;
}

fs::path Study::names_path() const { return names_path_of(path_); }

int Study::protocol_version() const {
  const std::lock_guard lock(protocols_mutex_);
  return protocols_.empty() ? 0 : protocols_.rbegin()->first;
}

const Protocol* Study::protocol() const {
  const int version = protocol_version();
  return version == 0 ? nullptr : &protocol_at(version).protocol;
}

const Study::ProtocolVersion& Study::protocol_at(int version) const {
  const std::lock_guard lock(protocols_mutex_);
  const auto found = protocols_.find(version);
  if (found == protocols_.end()) {
    fail_at(path_.string(), 0,
            msg("the file is damaged: version {version} of the protocol is missing.", version));
  }
  return found->second;
}

const Protocol& Study::protocol_in(const std::string& language, int version) const {
  const Protocol& own = version == 0 ? needed_protocol() : protocol_at(version).protocol;
  if (own.is_trial() || language == own.phrases.language().code() ||
      std::ranges::count(Language::shipped_codes(), language) == 0)
    return own;
  if (version == 0) return protocol_in(language, protocol_version());
  const ProtocolSource& written = protocol_at(version).source;
  const std::lock_guard lock(protocols_mutex_);
  const auto [kept, is_new] = retold_.try_emplace({version, language}, own);
  if (!is_new) return kept->second;
  try {
    const std::string text =
        retold(written.text, own.phrases.language(), Language::shipped(language));
    kept->second = ProtocolSource{written.name, text, written.files}.parse();
  } catch (const Error&) {
    // Two choices of a question have become one, say. The lesson must go on.
  }
  return kept->second;
}

const Protocol& Study::needed_protocol() const {
  if (protocol() == nullptr) {
    fail(
        msg("{file} has no protocol, so it only takes imports. Make a study with `ludus new "
            "--protocol`.",
            path_.string()));
  }
  return *protocol();
}

std::vector<std::string> Study::strategy_list(const std::string& game) const {
  std::vector<std::string> ids;
  Query rows =
      database_.query("SELECT strategy FROM strategy_lists WHERE game = ? ORDER BY place", {game});
  while (rows.next()) ids.push_back(rows.text(0));
  return ids;
}

std::vector<Message> share_warning(const fs::path& study) {
  if (!is_on_network_share(study)) return {};
  return {
      msg("Warning: {study} is on a network share. File locks are unreliable there, so two "
          "computers that write to it can destroy it. Keep it on one computer's own disk, and "
          "either run `ludus serve` there, or give each computer a copy from `ludus pack` and "
          "bring them back with `ludus merge`.",
          study.string())};
}

Protocol protocol_in(const std::string& name_or_file) {
  return is_database(name_or_file) ? Study(name_or_file, Access::read).needed_protocol()
                                   : ProtocolSource::load(name_or_file).parse();
}

void fix_strategy_list(Database& study, const std::string& game) {
  if (study.integer("SELECT count(*) FROM strategy_lists WHERE game = ?", {game}) > 0) return;
  int place = 0;
  for (const std::string& strategy : open_game(game)->strategy_ids()) {
    study.run("INSERT INTO strategy_lists VALUES (?, ?, ?)", {game, ++place, strategy});
  }
}

}  // namespace ludus::inline storage
