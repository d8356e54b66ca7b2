#include "app/views/writing/written_answers.h"

#include <algorithm>

#include "storage/study/name_mask.h"

namespace ludus::views {
namespace {

struct Written {
  const PupilRow* writer;
  WrittenAnswer answer;
  std::string prompt;
  std::string about;
};

// The oldest first, with each question from the version of the protocol that its pupil had.
std::vector<Written> written_by(const Study& study, const ClassRow& group) {
  std::vector<Written> all;
  for (const PupilRow& row : group.pupils) {
    for (WrittenAnswer& answer : written_answers_of(study, row.pupil.id)) {
      const Step* step = study.protocol_at(answer.protocol_version).protocol.find_step(answer.step);
      const ItemList* asked = step ? step->under(row.pupil.condition).questions() : nullptr;
      Written& one = all.emplace_back(Written{&row, std::move(answer)});
      if (asked == nullptr) continue;
      one.about = asked->about;
      const auto item = std::ranges::find(asked->items, one.answer.item, &Item::id);
      if (item != asked->items.end()) one.prompt = item->prompt;
    }
  }
  std::ranges::stable_sort(all, {}, [](const Written& one) { return one.answer.wall_ms; });
  return all;
}

void count_marks(const AnswerMarks& marks, WritingCounts& counts) {
  counts.unread += marks.is_unread ? 1 : 0;
  counts.flagged += marks.is_flagged ? 1 : 0;
}

}  // namespace

WritingCounts writing_counts(const Study& study, const std::string& pupil) {
  WritingCounts counts;
  for (const WrittenAnswer& answer : written_answers_of(study, pupil))
    count_marks(answer.marks, counts);
  return counts;
}

std::vector<ShowableAnswer> showable_answers(const Study& study, const ClassRow& group,
                                             const std::string& visit) {
  std::vector<ShowableAnswer> shown;
  for (const auto& [writer, answer, prompt, about] : written_by(study, group)) {
    if (answer.visit == visit && answer.marks.may_be_shown() && writer->pupil.takes_part())
      shown.push_back({answer.id, answer.pupil, answer.step, about, prompt, answer.text});
  }
  if (shown.empty()) return shown;
  const NameMask mask(study, read_people_if_there(study));
  for (ShowableAnswer& answer : shown) answer.text = mask(answer.text);
  return shown;
}

ClassWriting class_writing(const Study& study, const ClassRow& group) {
  ClassWriting writing;
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (const auto& [writer, answer, prompt, about] : written_by(study, group)) {
    const auto [place, is_new] = places.try_emplace({answer.visit, prompt}, places.size());
    if (is_new) writing.questions.push_back({answer.visit, prompt});
    writing.questions[place->second].answers.push_back({answer.id, writer->name,
                                                        writer->pupil.takes_part(), answer.text,
                                                        answer.wall_ms, answer.marks});
    count_marks(answer.marks, writing.counts);
  }
  std::ranges::reverse(writing.questions);
  return writing;
}

}  // namespace ludus::views
