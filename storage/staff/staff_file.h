#pragma once

// The third file, beside a hosted study: who may sign in, and the record of what they did. It is
// apart so that a study can be handed over without it, and so that restoring a backup cannot bring
// back someone who has been revoked.

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage/study/study.h"

namespace ludus::inline storage {

enum class StaffRole { teacher, analyst, researcher };
constexpr std::string_view staff_role_names[] = {"teacher", "analyst", "researcher"};

// What someone may do.
struct Remit {
  StaffRole role = StaffRole::teacher;
  std::string school;                // a teacher's
  std::vector<std::string> classes;  // in that school; none means all of them
  bool is_blind = false;             // an analyst, until the plan is frozen
};

struct Account : Remit {
  enum class State { invited, expired, active, revoked };
  static constexpr std::string_view state_names[] = {"invited", "expired", "active", "revoked"};

  std::int64_t id = 0;
  std::string name;
  State state = State::invited;
  std::optional<std::int64_t> signed_in_ms;
};

struct RecordEntry {
  std::string who;
  std::string deed;
  std::string action;
  std::string subject;
  std::vector<std::string> pupils;  // by their tombstones
  std::string outcome;
  std::int64_t wall_ms = 0;
};

constexpr int invitation_days = 7;
constexpr int session_hours = 12;
constexpr int least_password_characters = 12;

// Any thread may use it. Each function that takes `now` takes a wall time.
class StaffFile {
 public:
  static std::filesystem::path path_for(const Study& study);
  // Makes the file if there is none.
  explicit StaffFile(const Study& study);

  std::string public_url() const;
  void set_public_url(const std::string& url);

  // Returns the link's secret. It takes the place of any account of that name, whose password and
  // sessions end.
  std::string invite(const std::string& name, const Remit& remit, std::int64_t now);
  // Throws an Error if nobody has that name.
  void revoke(const std::string& name);
  std::vector<Account> accounts(std::int64_t now) const;

  // None if the link has been used, or has expired.
  std::optional<Account> invited(const std::string& secret, std::int64_t now) const;
  // These two give a session's token, or none. The first throws an Error for a poor password.
  std::optional<std::string> accept(const std::string& secret, const std::string& password,
                                    std::int64_t now);
  std::optional<std::string> sign_in(const std::string& name, const std::string& password,
                                     std::int64_t now);
  std::optional<Account> signed_in(const std::string& token, std::int64_t now) const;
  void sign_out(const std::string& token);

  // Returns its id.
  std::int64_t add_to_record(const RecordEntry& entry);
  void set_outcome(std::int64_t entry, std::string_view outcome);
  // The latest ones, oldest first.
  std::vector<RecordEntry> record(std::int64_t most) const;

  // In place of any file that is there.
  void copy_to(const std::filesystem::path& file) const;

 private:
  std::vector<Account> accounts_where(std::string_view condition, const SqlValue& value,
                                      std::int64_t now) const;
  std::string begin_session(std::int64_t account, std::int64_t now);

  mutable std::recursive_mutex mutex_;
  Database database_;
  // Those that have been asked about, with when each began. Only the study's writer changes them.
  mutable std::map<std::string, std::pair<Account, std::int64_t>> sessions_;
  // One password at a time, for the memory that each takes. The other mutex is not held meanwhile.
  std::mutex hashing_;
};

}  // namespace ludus::inline storage
