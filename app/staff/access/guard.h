#pragma once

// Who may run which action, and the record of those that were run.

#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "app/host/shared_study.h"
#include "app/staff/action.h"
#include "app/staff/class_cache.h"
#include "engine/core/problem.h"

namespace ludus::staff {

class NotAllowed : public ProblemError {
 public:
  using ProblemError::ProblemError;
};

// What one call of an action asks for.
struct Demand {
  std::string_view name;
  Right needs = Right::research;
  bool takes_paths = false;
  std::optional<Reach> reach;
};

// For a class that need not exist yet. Throws NotAllowed unless it would be the actor's.
void need_class(const Actor& actor, const views::ClassName& group);

// Any thread may use it. Only a study that has a staff file has a record.
class Guard {
 public:
  Guard(SharedStudy& study, ClassCache& classes);

  // Makes the file if there is none.
  StaffFile& staff_file();
  bool has_staff_file() const;
  // Why the actor lacks the right, or nothing.
  Message refusal(const Actor& actor, Right right);

  // Lasts while an action runs. The action is on the record before it begins, and so a crash cannot
  // keep it off.
  class Pass {
   public:
    // Throws NotAllowed.
    Pass(Guard& guard, const Actor& actor, const Demand& demand);
    ~Pass();
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

   private:
    Guard& guard_;
    bool may_change_;
    std::int64_t entry_ = 0;
    int exceptions_before_ = std::uncaught_exceptions();
  };

 private:
  Message refusal(const Actor& actor, const Demand& demand);
  bool owns(const Actor& actor, const Reach& reach);
  std::int64_t add_to_record(const Actor& actor, const Demand& demand, std::string_view outcome);
  bool is_on_record_lately(const std::string& key);

  SharedStudy& study_;
  ClassCache& classes_;
  mutable std::mutex mutex_;  // taken after the study's lock
  std::unique_ptr<StaffFile> file_;
  std::map<std::string, std::chrono::steady_clock::time_point> lately_;
};

}  // namespace ludus::staff
