#pragma once

// A class's results, kept up to date during a lesson.

#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "app/host/shared_study.h"
#include "app/views/pupil_view.h"

namespace ludus::views {

struct LiveResults {
  ClassResults results;
  // By id.
  std::map<std::string, std::shared_ptr<const PupilView>> pupils;
};

// Replays only those whose logs have changed, and holds the study only to read them. One thread at
// a time may use it.
class ClassAnalyser {
 public:
  explicit ClassAnalyser(SharedStudy& study) : study_(study) {}

  LiveResults analyse(const ClassRow& group);
  // With no figures for the class as a whole, which take longer. A pupil who was replayed less than
  // `lag` ago is not replayed again.
  LiveResults analyse_pupils(const ClassRow& group, std::chrono::milliseconds lag = {});

 private:
  // The protocol's version, and how many corrections the researcher has made.
  using Basis = std::pair<int, std::int64_t>;

  struct Known {
    std::string log_stamp;
    std::shared_ptr<const PupilView> view;
    std::chrono::steady_clock::time_point replayed = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point wanted = replayed;
  };

  SharedStudy& study_;
  std::optional<PupilAnalyser> analyser_;
  Basis basis_;
  std::map<std::string, Known> known_;
};

}  // namespace ludus::views
