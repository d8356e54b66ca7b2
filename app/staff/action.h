#pragma once

// An action is something that a teacher or researcher does to a study, as plain data. It has
//
//   name    its route, under /staff/v1/
//   needs   the right without which it is refused
//   Result  what it gives back, also plain data
//   run     the work, which a StudyService calls, with the Actor too if it takes one
//
// A new one also needs JSON forms, and a place in one of the groups that actions.def lists.

#include <string>

#include "engine/language/language.h"
#include "storage/table/table.h"

namespace ludus::staff {

class StudyService;

constexpr std::string_view staff_prefix = "/staff/v1/";

enum class Role { teacher, researcher };

struct Actor {
  Role role = Role::teacher;
};

enum class Right { teach, see_results, research };

// The language of whoever this thread is acting for. It is English unless a SpokenTo says another.
const Language& staff_language();

class SpokenTo {
 public:
  explicit SpokenTo(Language language);
  ~SpokenTo();
  SpokenTo(const SpokenTo&) = delete;
  SpokenTo& operator=(const SpokenTo&) = delete;

 private:
  Language before_;
};

// The result of an action that has nothing to tell.
struct Done {};

// A table, as the bytes of its file.
struct TableFile {
  std::string name;
  std::string bytes;
  TableOptions options;

  static TableFile load(const std::filesystem::path& file, TableOptions options = {});
  Table read() const { return table_from_bytes(bytes, name, options); }
};

}  // namespace ludus::staff
