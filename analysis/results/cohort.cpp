#include "analysis/results/cohort.h"

#include <mutex>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "storage/study/name_mask.h"
#include "storage/system/parallel.h"

namespace ludus::inline analysis {

Cohort::Cohort(const Study& study, bool want_simulated, const std::string& only_pupil,
               const std::optional<OwnStrategies>& own)
    : study_(study),
      is_simulated_(!only_pupil.empty() ? pupil_with_id(study, only_pupil).simulated
                                        : count_pupils(study, true) > 0 &&
                                              (want_simulated || count_pupils(study, false) == 0)),
      own_(own.value_or(own_strategies_of(study))) {
  if (want_simulated && !is_simulated_) {
    fail("{} has no simulated pupils. Add some with `ludus simulate`.", study.path().string());
  }
  ids_.reserve(only_pupil.empty() ? count_pupils(study, is_simulated_) : 1);
  for_each_pupil(study, [&](const Pupil& pupil) {
    if (pupil.simulated == is_simulated_ && (only_pupil.empty() || pupil.id == only_pupil))
      ids_.push_back(pupil.id);
  });
}

void Cohort::analyse(TypedNames names, const std::function<void(PupilAnalysis&)>& each) {
  if (ids_.size() > 1) study_.database().read_ahead();
  PupilAnalyser analyser(study_, own_);
  const bool lacks_names = names_are_out_of_reach(study_);
  const NameMask mask(study_,
                      names == TypedNames::kept || lacks_names ? People{} : read_people(study_));
  std::mutex reading;
  const auto read = [&](const std::string& id) {
    const std::lock_guard lock(reading);
    PupilAnalysis analysis = analyser.read(pupil_with_id(study_, id));
    for (SittingRecord& sitting : analysis.sittings) {
      for (Event& event : sitting.events) {
        // An imported answer is free text too, and may hold a name.
        if (sitting.origin == Origin::imported && event.kind == EventKind::answer)
          event.value = mask(event.value, &doubtful_words_);
        if (!event.text) continue;
        event.text = mask(*event.text, &doubtful_words_);
        has_unmasked_texts_ = lacks_names && !is_simulated_;
      }
    }
    return analysis;
  };
  outline_ = {};
  unread_answers_ = withheld_answers_ = 0;
  parallel_in_order(ids_.size(), [&](std::size_t index) -> Conclusion {
    const auto analysis = std::make_shared<PupilAnalysis>(read(ids_[index]));
    analyser.replay(*analysis);
    return [&, analysis] {
      outline_.add(study_.protocol(), *analysis);
      for (const Response& given : analysis->responses) {
        unread_answers_ += given.marks.is_unread && !given.marks.is_withheld ? 1 : 0;
        withheld_answers_ += given.marks.is_withheld ? 1 : 0;
      }
      each(*analysis);
    };
  });
}

void Cohort::for_each(const std::function<void(const Pupil&)>& visit) const {
  for (const std::string& id : ids_) visit(pupil_with_id(study_, id));
}

bool Cohort::is_a_term() const {
  const Protocol* now = study_.protocol();
  if (now == nullptr || now->consent || !now->design.conditions.empty()) return false;
  const Protocol& first = study_.protocol_at(1).protocol;
  return now->visits.size() > first.visits.size() && now->title == first.title;
}

Message Cohort::title() const {
  if (is_a_term()) {
    return msg("Maths games: {lessons, plural, one {# lesson} other {# lessons}}",
               study_.protocol()->visits.size());
  }
  return study_.protocol() ? Message(study_.protocol()->title) : msg("Imported records");
}

Message Cohort::headline() const {
  if (ids_.empty()) return msg("There are no pupils yet.");
  std::vector<Message> counts;
  const auto add = [&](PupilStatus status, const FeatureInfo::Wording& words) {
    const auto count = outline_.pupils_by_status.find(status);
    if (count != outline_.pupils_by_status.end()) counts.push_back(words(count->second));
  };
  if (is_a_term()) {
    std::map<PupilStatus, int> count = outline_.pupils_by_status;
    const int begun = count[PupilStatus::finished] + count[PupilStatus::started];
    if (begun > 0) counts.push_back(msg("{pupils} took part", begun));
  } else {
    add(PupilStatus::finished, said_with_number("{pupils} finished"));
    add(PupilStatus::started, said_with_number("{pupils} started"));
  }
  add(PupilStatus::enrolled, said_with_number("{pupils} not yet in a lesson"));
  add(PupilStatus::no_consent, said_with_number("{pupils} no-consent"));
  add(PupilStatus::withdrawn, said_with_number("{pupils} withdrawn"));
  return is_simulated_ ? msg("{pupils, plural, one {# simulated pupil} other {# simulated "
                             "pupils}}: {counts}.",
                             ids_.size(), joined(counts, ", "))
                       : msg("{pupils, plural, one {# pupil} other {# pupils}}: {counts}.",
                             ids_.size(), joined(counts, ", "));
}

std::vector<Message> Cohort::coverage() const {
  if (is_simulated_)
    return {headline(), msg("These pupils are simulated. Nothing here is about real children.")};
  const int left_out = count_pupils(study_, true);
  if (left_out == 0) return {headline()};
  return {headline(), msg("{pupils, plural, one {# simulated pupil is} other {# simulated pupils "
                          "are}} left out; --simulated shows only those.",
                          left_out)};
}

std::vector<Message> Cohort::coverage_of_texts(bool keeps_text) const {
  std::vector<Message> lines = coverage();
  if (keeps_text && unread_answers_ > 0)
    lines.push_back(
        msg("Warning: {count, plural, one {# written answer has} other {# written answers have}} "
            "not been read. Reports leave such answers out, but an export or a tagging sheet does "
            "not. Read them in the console, or with `ludus writing`.",
            unread_answers_));
  if (withheld_answers_ > 0)
    lines.push_back(
        msg("{count, plural, one {# written answer is} other {# written answers are}} withheld.",
            withheld_answers_));
  if (has_unmasked_texts_)
    lines.push_back(
        msg("Warning: {file} cannot be read, so any names that pupils typed into their answers "
            "are not masked.",
            study_.names_path().string()));
  if (doubtful_words_ > 0 && !is_simulated_)
    lines.push_back(
        msg("Warning: pupils' answers have {count, plural, one {# place} other {# places}} that "
            "may be a name or an ordinary word. "
            "Before you share them, decide with `ludus mask`.",
            doubtful_words_));
  return lines;
}

}  // namespace ludus::inline analysis
