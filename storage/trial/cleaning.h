#pragma once

// What a researcher sets aside or puts right, and why. Nothing is taken off this record: a later
// entry overrules an earlier one.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "storage/study/log.h"

namespace ludus::inline storage {

struct Cleaning {
  enum class Kind {
    exclude,  // a pupil, or one of a pupil's sittings
    include,  // undoes that
    choose,   // which of two sittings of a visit counts
    enter,    // a step's score from paper; no value takes it back
    replace,  // an imported score
    retract,  // one step of an imported sitting, which a corrected file has replaced
    rescore   // every earlier answer, by a version's keys
  };
  static constexpr std::string_view kind_names[] = {"exclude", "include", "choose", "enter",
                                                    "replace", "retract", "rescore"};

  Kind kind = Kind::exclude;
  std::string pupil;
  Id sitting = 0;
  std::string subject;          // a measure, or the step that is retracted
  std::optional<double> value;  // a score, or the version that is rescored by
  std::optional<double> was;    // the score before
  std::string reason;
  std::int64_t wall_ms = 0;  // filled in on reading

  std::string_view name() const { return kind_names[static_cast<int>(kind)]; }
};

// As one staff action, inside the caller's transaction. Any pupil's name in a reason is masked.
void record_cleanings(Study& study, const std::vector<Cleaning>& entries);

// In order.
std::vector<Cleaning> all_cleanings(const Study& study);

// What one pupil's entries come to.
struct Cleaned {
  std::optional<std::string> why_excluded;
  std::map<Id, bool> is_excluded;  // by sitting
  std::multimap<Id, std::string> retracted_steps;
  std::map<std::string, std::optional<double>> scores;  // by measure

  Cleaned() = default;
  Cleaned(const Study& study, const std::string& pupil);
  bool excludes(Id sitting) const;
  bool retracts(Id sitting, const std::string& step) const;
};

// The latest version of the protocol by whose keys earlier answers are marked, or zero.
int rescoring_version(const Study& study);
// As "post.q3", the items that some sitting has marked by another key than the newest.
std::vector<std::string> keys_not_rescored(const Study& study);

}  // namespace ludus::inline storage
