#include "analysis/tags/reflections.h"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/export/csv.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace ludus::inline analysis {
namespace {

using LabelsByPupil = std::map<std::string, std::string>;

LabelsByPupil classifier_labels(const StudyResults& results, const Step& subject) {
  LabelsByPupil labels;
  for (const PupilResults& pupil : results.pupils()) {
    const StepResult* result = pupil.find_step(subject.id, subject.game()->id);
    if (result == nullptr) continue;
    if (result->found.verdict == Verdict::identified) labels[pupil.pupil.id] = result->strategy();
    if (result->found.verdict == Verdict::none_fits) labels[pupil.pupil.id] = other_strategy;
  }
  return labels;
}

TagAgreement compare(TagAgreement who, const LabelsByPupil& own, const LabelsByPupil& others) {
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const auto& [pupil, label] : own) {
    const auto other = others.find(pupil);
    if (other == others.end() || (who.other_coder.empty() && label == unclear_tag)) {
      ++who.left_out;
    } else {
      pairs.emplace_back(label, other->second);
    }
  }
  who.agreement = agreement_of(pairs);
  return who;
}

}  // namespace

std::string tagging_sheet(const StudyResults& results) {
  const Protocol& protocol = results.study().needed_protocol();
  std::string rows;
  for (const PupilResults& pupil : results.pupils()) {
    for (const Response& given : pupil.responses) {
      const Step* subject = subject_of(protocol, given.step);
      if (subject == nullptr || !given.counted || given.text.empty()) continue;
      rows += csv_line({pupil.pupil.id,
                        given.step,
                        subject->game()->id,
                        given.text,
                        {},
                        {},
                        join(allowed_tags(results.study(), *subject), " ")});
    }
  }
  if (rows.empty())
    fail("no pupil has written a reflection on a game yet, so there is nothing to tag.");
  // The byte-order mark makes Excel read accents rightly.
  return "\xEF\xBB\xBF" +
         csv_line({"pupil", "step", "game", "text", "strategy", "coder", "choices"}) + rows;
}

std::vector<Tag> tags_in(const Cohort& cohort) {
  std::vector<Tag> tags = all_tags(cohort.study());
  if (tags.empty()) return tags;
  std::set<std::string> covered;
  // A tag says what an answer means, so it is withheld with the words.
  std::set<std::pair<std::string, std::string>> withheld;
  cohort.for_each([&](const Pupil& pupil) {
    if (pupil.takes_part()) covered.insert(pupil.id);
    for (const WrittenAnswer& answer : written_answers_of(cohort.study(), pupil.id)) {
      if (answer.marks.is_withheld) withheld.emplace(pupil.id, answer.step);
    }
  });
  std::erase_if(tags, [&](const Tag& tag) {
    return !covered.contains(tag.pupil) || withheld.contains({tag.pupil, tag.step});
  });
  return tags;
}

std::vector<TagAgreement> tag_agreements(const StudyResults& results) {
  std::map<std::string, std::map<std::string, LabelsByPupil>> by_step_and_coder;
  for (const Tag& tag : tags_in(results))
    by_step_and_coder[tag.step][tag.coder][tag.pupil] = tag.strategy;
  std::vector<TagAgreement> agreements;
  for (const auto& [step, coders] : by_step_and_coder) {
    const Step* subject = subject_of(results.study().needed_protocol(), step);
    const LabelsByPupil classified =
        subject == nullptr ? LabelsByPupil{} : classifier_labels(results, *subject);
    for (const auto& [coder, labels] : coders)
      agreements.push_back(compare({step, coder}, labels, classified));
    for (auto one = coders.begin(); one != coders.end(); ++one) {
      for (auto other = std::next(one); other != coders.end(); ++other) {
        agreements.push_back(compare({step, one->first, other->first}, one->second, other->second));
      }
    }
  }
  return agreements;
}

}  // namespace ludus::inline analysis
