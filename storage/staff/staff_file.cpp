#include "storage/staff/staff_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/schema.h"
#include "storage/system/crypto.h"
#include "storage/system/output.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

constexpr std::int64_t hour_ms = 3'600'000;
constexpr std::int64_t invitation_ms = hour_ms * 24 * invitation_days;
constexpr std::int64_t session_ms = hour_ms * session_hours;

std::filesystem::path made_if_missing(const Study& study) {
  std::filesystem::path file = StaffFile::path_for(study);
  if (std::filesystem::exists(file)) return file;
  StagedFile staged(file, staff_format().readers);
  {
    Database database(staged.staging_path(), file.string());
    staff_format().create(database);
    database.run("INSERT INTO study VALUES (?, '')", {study.id()});
  }
  staged.publish();
  return file;
}

std::optional<Account> first_of(std::vector<Account> accounts) {
  if (accounts.empty()) return std::nullopt;
  return std::move(accounts.front());
}

void check_password(const std::string& password, const Account& account) {
  if (character_count(password) < least_password_characters) {
    fail(msg("a password needs at least {count} characters. Three or four words make a good one.",
             least_password_characters));
  }
  if (name_key(password) == name_key(account.name))
    fail(msg("the password must not be the name that you sign in with."));
}

}  // namespace

std::filesystem::path StaffFile::path_for(const Study& study) {
  return std::filesystem::path(study.real_path()) += "-staff";
}

StaffFile::StaffFile(const Study& study) : database_(made_if_missing(study)) {
  staff_format().open(database_, path_for(study), Access::write);
  if (database_.integer("SELECT count(*) FROM study WHERE id = ?", {study.id()}) == 0) {
    fail_at(database_.label(), 0, msg("it belongs to another study."),
            msg("Move it away, and invite this study's staff."));
  }
}

std::string StaffFile::public_url() const {
  const std::lock_guard lock(mutex_);
  Query row = database_.query("SELECT public_url FROM study");
  return row.next() ? row.text(0) : "";
}

void StaffFile::set_public_url(const std::string& url) {
  const std::lock_guard lock(mutex_);
  database_.run("UPDATE study SET public_url = ?1 WHERE public_url != ?1", {url});
}

std::string StaffFile::invite(const std::string& name, const Remit& remit, std::int64_t now) {
  std::string secret = new_secret();
  const std::lock_guard lock(mutex_);
  Transaction transaction(database_);
  sessions_.clear();
  database_.run("DELETE FROM accounts WHERE name_key = ?", {name_key(name)});
  database_.run(
      "INSERT INTO accounts (name, name_key, role, school, classes, is_blind, invitation,"
      " invited_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      {name, name_key(name), staff_role_names[static_cast<int>(remit.role)], remit.school,
       join(remit.classes, "\n"), remit.is_blind ? 1 : 0, sha256_hex(secret), now});
  transaction.commit();
  return secret;
}

void StaffFile::revoke(const std::string& name) {
  const std::lock_guard lock(mutex_);
  const auto id = database_.integer("SELECT id FROM accounts WHERE name_key = ?", {name_key(name)});
  if (id == 0) fail(msg("nobody has been invited as {name}.", in_quotes(name)));
  Transaction transaction(database_);
  database_.run(
      "UPDATE accounts SET is_revoked = 1, invitation = NULL, password = NULL WHERE id = ?", {id});
  sessions_.clear();
  database_.run("DELETE FROM sessions WHERE account = ?", {id});
  transaction.commit();
}

std::vector<Account> StaffFile::accounts_where(std::string_view condition, const SqlValue& value,
                                               std::int64_t now) const {
  const std::lock_guard lock(mutex_);
  Query rows = database_.query(
      fmt::format("SELECT id, name, role, school, classes, is_blind, is_revoked, password IS NOT"
                  " NULL, invited_ms, signed_in_ms FROM accounts WHERE {} ORDER BY name_key",
                  condition),
      {value});
  std::vector<Account> found;
  while (rows.next()) {
    using enum Account::State;
    const auto* role = std::ranges::find(staff_role_names, rows.text(2));
    if (role == std::end(staff_role_names))
      fail_at(database_.label(), 0, msg("a role in it needs a newer Ludus."));
    found.push_back({{static_cast<StaffRole>(role - staff_role_names), rows.text(3),
                      rows.text(4).empty() ? std::vector<std::string>() : split(rows.text(4), '\n'),
                      rows.small(5) != 0},
                     rows.integer(0),
                     rows.text(1),
                     rows.small(6) != 0                      ? revoked
                     : rows.small(7) != 0                    ? active
                     : now < rows.integer(8) + invitation_ms ? Account::State::invited
                                                             : expired,
                     rows.maybe_integer(9)});
  }
  return found;
}

std::vector<Account> StaffFile::accounts(std::int64_t now) const {
  return accounts_where("?", 1, now);
}

std::optional<Account> StaffFile::invited(const std::string& secret, std::int64_t now) const {
  const auto account = first_of(accounts_where("invitation = ?", sha256_hex(secret), now));
  return account && account->state == Account::State::invited ? account : std::nullopt;
}

std::string StaffFile::begin_session(std::int64_t account, std::int64_t now) {
  std::string token = new_secret();
  database_.run("DELETE FROM sessions WHERE began_ms <= ?", {now - session_ms});
  database_.run("INSERT INTO sessions VALUES (?, ?, ?)", {sha256_hex(token), account, now});
  database_.run("UPDATE accounts SET signed_in_ms = ? WHERE id = ?", {now, account});
  return token;
}

std::optional<std::string> StaffFile::accept(const std::string& secret, const std::string& password,
                                             std::int64_t now) {
  const std::optional<Account> account = invited(secret, now);
  if (!account) return std::nullopt;
  check_password(password, *account);
  const std::lock_guard hashing(hashing_);
  const std::string hash = hash_password(password);
  const std::lock_guard lock(mutex_);
  // It may have been used or revoked meanwhile.
  if (!invited(secret, now)) return std::nullopt;
  Transaction transaction(database_);
  database_.run("UPDATE accounts SET invitation = NULL, password = ? WHERE id = ?",
                {hash, account->id});
  std::string token = begin_session(account->id, now);
  transaction.commit();
  return token;
}

std::optional<std::string> StaffFile::sign_in(const std::string& name, const std::string& password,
                                              std::int64_t now) {
  const auto stored = [&] {
    const std::lock_guard lock(mutex_);
    Query row = database_.query(
        "SELECT id, password FROM accounts WHERE name_key = ? AND password IS NOT NULL",
        {name_key(name)});
    return row.next() ? std::pair(row.integer(0), row.text(1))
                      : std::pair<std::int64_t, std::string>();
  };
  const std::lock_guard hashing(hashing_);
  const auto before = stored();
  // An unknown name takes as long, so that the time does not tell who has an account.
  if (before.first == 0) hash_password(password);
  if (before.first == 0 || !is_password_of(before.second, password)) return std::nullopt;
  const std::lock_guard lock(mutex_);
  if (stored() != before) return std::nullopt;
  Transaction transaction(database_);
  std::string token = begin_session(before.first, now);
  transaction.commit();
  return token;
}

std::optional<Account> StaffFile::signed_in(const std::string& token, std::int64_t now) const {
  const std::lock_guard lock(mutex_);
  const std::string hash = sha256_hex(token);
  if (!sessions_.contains(hash)) {
    Query row = database_.query("SELECT account, began_ms FROM sessions WHERE hash = ?", {hash});
    if (!row.next()) return std::nullopt;
    sessions_[hash] = {accounts_where("id = ?", row.integer(0), now).at(0), row.integer(1)};
  }
  const auto& [account, began_ms] = sessions_.at(hash);
  return now < began_ms + session_ms ? std::optional(account) : std::nullopt;
}

void StaffFile::sign_out(const std::string& token) {
  const std::lock_guard lock(mutex_);
  sessions_.erase(sha256_hex(token));
  database_.run("DELETE FROM sessions WHERE hash = ?", {sha256_hex(token)});
}

std::int64_t StaffFile::add_to_record(const RecordEntry& entry) {
  const std::lock_guard lock(mutex_);
  database_.run("INSERT INTO record VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                {entry.wall_ms, entry.who, entry.deed, entry.action, entry.subject,
                 join(entry.pupils, " "), entry.outcome});
  return database_.integer("SELECT last_insert_rowid()");
}

void StaffFile::set_outcome(std::int64_t entry, std::string_view outcome) {
  const std::lock_guard lock(mutex_);
  database_.run("UPDATE record SET outcome = ? WHERE id = ?", {outcome, entry});
}

std::vector<RecordEntry> StaffFile::record(std::int64_t most) const {
  const std::lock_guard lock(mutex_);
  std::vector<RecordEntry> entries;
  for (Query rows = database_.query("SELECT who, deed, action, subject, pupils, outcome, wall_ms"
                                    " FROM record ORDER BY id DESC LIMIT ?",
                                    {most});
       rows.next();) {
    entries.push_back({rows.text(0), rows.text(1), rows.text(2), rows.text(3), words(rows.text(4)),
                       rows.text(5), rows.integer(6)});
  }
  std::ranges::reverse(entries);
  return entries;
}

void StaffFile::copy_to(const std::filesystem::path& file) const {
  StagedFile staged(file, staff_format().readers);
  {
    const std::lock_guard lock(mutex_);
    database_.copy_to(staged.staging_path(), file.string());
  }
  staged.publish();
}

}  // namespace ludus::inline storage
