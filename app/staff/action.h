#pragma once

// An action is something that a teacher or researcher does to a study, as plain data. It has
//
//   name    its route, under /staff/v1/
//   needs   the right without which it is refused
//   Result  what it gives back, also plain data
//   reach   what it touches, for the record. Without it, no teacher of a hosted study may run it.
//   run     the work, which a StudyService calls, with the Actor too if it takes one
//
// One that is given a path says `takes_paths`, and is then for the study's own computer alone. A
// new one also needs JSON forms, a place in one of the groups that actions.def lists, and a row in
// tests/app/console/hosted_rights_test.cpp.

#include <string>
#include <vector>

#include "engine/language/language.h"
#include "storage/staff/staff_file.h"
#include "storage/table/table.h"

namespace ludus::staff {

class StudyService;

constexpr std::string_view staff_prefix = "/staff/v1/";

using Role = StaffRole;

struct Actor : Remit {
  std::int64_t account = 0;  // zero for whoever is at the study's own computer
  std::string name;

  bool is_remote() const { return account != 0; }
  // To some classes of one school.
  bool is_limited() const { return is_remote() && role == Role::teacher; }
  bool has_class(const std::string& in_school, const std::string& class_name) const;
};

// The researcher has them all. A teacher has the first, and the second if the protocol allows. An
// analyst has the next two, but while blind only the first of those.
enum class Right { teach, see_results, analyse, see_conditions, research };

enum class Deed { viewed, changed, exported };
constexpr std::string_view deed_names[] = {"viewed", "changed", "exported"};

// A teacher of a hosted study must own all of these, and name them by their labels and ids.
struct Reach {
  Deed deed = Deed::changed;
  std::vector<std::string> classes;
  std::vector<std::string> pupils;
  std::string detail;  // for the record, so never a pupil's name
  std::vector<std::string> answers;
};

// For the fields of an action that may be left empty.
std::vector<std::string> those_given(std::vector<std::string> texts);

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

// A file that comes from a browser, or goes to one.
struct SentFile {
  std::string name;
  std::string bytes;
};

// A table, as the bytes of its file.
struct TableFile {
  std::string name;
  std::string bytes;
  TableOptions options;

  static TableFile load(const std::filesystem::path& file, TableOptions options = {});
  Table read() const { return table_from_bytes(bytes, name, options); }
};

}  // namespace ludus::staff
