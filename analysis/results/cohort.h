#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analysis/results/outline.h"

namespace ludus::inline analysis {

enum class TypedNames { masked, kept };

// The pupils whom a result covers. It keeps only their ids, so it suits a study of any size. The
// study must outlive it.
class Cohort {
 public:
  // Covers the real pupils, or the simulated ones if they are asked for or there are no others.
  // `only_pupil` is an id, or empty for all. `own` takes the place of the protocol's own
  // strategies.
  Cohort(const Study& study, bool want_simulated, const std::string& only_pupil = "",
         const std::optional<OwnStrategies>& own = {});
  Cohort(const Cohort&) = delete;
  Cohort& operator=(const Cohort&) = delete;

  // Replays everyone. `each` sees a pupil's whole log, which is then let go. It is called for one
  // pupil at a time, in order, but on any thread, and must not read the study.
  void analyse(TypedNames names, const std::function<void(PupilAnalysis&)>& each);

  const Study& study() const { return study_; }
  bool is_simulated() const { return is_simulated_; }
  const OwnStrategies& own_strategies() const { return own_; }
  std::size_t size() const { return ids_.size(); }
  // Reads them from the study again, in the same order.
  void for_each(const std::function<void(const Pupil&)>& visit) const;
  // This and the coverage are empty until everyone has been analysed.
  const Outline& outline() const { return outline_; }

  int unread_answers() const { return unread_answers_; }
  int withheld_answers() const { return withheld_answers_; }

  Message title() const;
  // "24 pupils: 20 finished, 4 started." A second line says if they are simulated, or if simulated
  // ones were left out.
  std::vector<Message> coverage() const;
  // The same, with warnings of free text that is unread, or in which names could not be masked.
  std::vector<Message> coverage_of_texts(bool keeps_text = true) const;

 private:
  Message headline() const;
  // Lessons were added to it one by one, so its title and its end are those of no single lesson.
  bool is_a_term() const;

  const Study& study_;
  bool is_simulated_;
  OwnStrategies own_;
  bool has_unmasked_texts_ = false;
  int doubtful_words_ = 0;
  int unread_answers_ = 0;
  int withheld_answers_ = 0;
  std::vector<std::string> ids_;
  Outline outline_;
};

}  // namespace ludus::inline analysis
