#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <tuple>
#include <vector>

#include "app/host/shared_study.h"
#include "app/views/overview.h"
#include "storage/study/names_file.h"

namespace ludus::staff {

// A study's classes and names, as lately read. Consoles look many times a second, and pupils' moves
// wait while the study is read. Any thread may use it.
class ClassCache {
 public:
  // What pupils do shows within `lifetime`. What staff do shows once `forget` has been called.
  ClassCache(SharedStudy& study, std::chrono::milliseconds lifetime)
      : study_(study), lifetime_(lifetime) {}

  views::Overview heading();
  std::vector<views::ClassName> classes();
  std::optional<views::ClassRow> row(const views::ClassName& group);
  void forget();

  // Call these while using the study. There are no people if the names file is missing.
  const People& people_of(const Study& study);
  void forget_names() { names_stamp_.reset(); }

 private:
  template <class Value>
  struct Kept {
    Value value;
    std::chrono::steady_clock::time_point until;
  };
  template <class Value, class Read>
  Value fresh(Kept<Value>& kept, const Read& read);

  SharedStudy& study_;
  std::chrono::milliseconds lifetime_;
  std::mutex mutex_;  // taken after the study's lock
  Kept<views::Overview> heading_;
  Kept<std::vector<views::ClassName>> classes_;
  std::map<std::int64_t, Kept<std::optional<views::ClassRow>>> rows_;  // never erased from

  // The file's time, its count of commits and the number of pupils. The time alone is not enough,
  // since it is coarse on Windows, and a USB stick keeps it to two seconds only.
  using Stamp = std::tuple<std::filesystem::file_time_type, std::uint32_t, std::int64_t>;
  std::optional<Stamp> names_stamp_;
  People people_;
};

}  // namespace ludus::staff
