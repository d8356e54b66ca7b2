#include <fmt/core.h>

#include <algorithm>

#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "app/staff/send.h"
#include "app/staff/writing/writing_actions.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

struct MarkFlag {
  const char* name;
  AnswerMark mark;
  bool is_on;
  const char* help;
  const char* done;
};

constexpr MarkFlag mark_flags[] = {
    {"read", AnswerMark::read, true, "you have read them, so reports may show them",
     "Marked as read"},
    {"unread", AnswerMark::read, false, "undo --read", "Marked as unread"},
    {"flag", AnswerMark::flagged, true, "to follow up; kept out of reports, but not exports",
     "Flagged"},
    {"unflag", AnswerMark::flagged, false, "undo --flag", "Unflagged"},
    {"withhold", AnswerMark::withheld, true, "keep them out of every report and export",
     "Withheld"},
    {"release", AnswerMark::withheld, false, "undo --withhold", "Released"}};

// As many as can be read at one go, and named in one command.
constexpr std::size_t most_unread_listed = 200;

void put_marks(const Call& call, const MarkFlag& flag) {
  staff::MarkAnswers action{.mark = flag.mark, .is_on = flag.is_on};
  for (const std::string& id : split(call.text(flag.name), ',')) action.ids.emplace_back(trim(id));
  const int changed = staff::send(call.text("STUDY"), action).changed;
  call.out << fmt::format("{}: {}.\n", flag.done, counted(changed, "answer"));
}

std::string answer_lines(const views::ClassWriting::Answer& answer) {
  const auto [is_unread, is_flagged, is_withheld] = answer.marks;
  return fmt::format("  {}  {}  {}{}{}\n    {}\n", answer.id, answer.name,
                     is_unread ? "unread" : "read", is_flagged ? ", flagged" : "",
                     is_withheld ? ", withheld" : "", join(split(answer.text, '\n'), "\n    "));
}

void list_writing(const Call& call) {
  const Study study(call.text("STUDY"), Access::read);
  std::vector<views::ClassRow> classes =
      views::overview_of(study, call.has("names") ? read_people(study) : People{}).classes;
  if (call.has("class")) {
    const std::string label = views::find_class(study, {.name = call.text("class")}).label();
    std::erase_if(classes, [&](const views::ClassRow& one) { return one.label != label; });
  }
  int unread = 0;
  std::vector<std::string> listed_unread;
  for (const views::ClassRow& group : classes) {
    const views::ClassWriting writing = views::class_writing(study, group);
    unread += writing.counts.unread;
    for (const auto& [visit, prompt, answers] : writing.questions) {
      std::string lines;
      for (const views::ClassWriting::Answer& answer : answers) {
        const bool is_next = answer.marks.is_unread && listed_unread.size() < most_unread_listed;
        if (is_next) listed_unread.push_back(answer.id);
        if (is_next || answer.marks.is_flagged || call.has("all")) lines += answer_lines(answer);
      }
      if (!lines.empty())
        call.out << fmt::format("{}, {}: {}\n{}\n", group.label, visit, prompt, lines);
    }
  }
  if (unread == 0) return call.note({"No written answer is unread."});
  call.note({fmt::format("{} unread. When you have read {}, say so:\n  ludus writing {} --read {}",
                         counted(unread, "answer is", "answers are"),
                         unread > std::ssize(listed_unread)
                             ? fmt::format("the first {}", most_unread_listed)
                         : unread == 1 ? "it"
                                       : "them",
                         shell_word(call.text("STUDY")), join(listed_unread, ","))});
}

void run_writing(const Call& call) {
  const auto is_given = [&](const MarkFlag& flag) { return call.has(flag.name); };
  const auto given = std::ranges::count_if(mark_flags, is_given);
  if (given > 1) throw UsageError("give one kind of mark at a time.");
  if (given == 0) return list_writing(call);
  put_marks(call, *std::ranges::find_if(mark_flags, is_given));
}

}  // namespace

Command writing_command() {
  std::vector<Flag> flags = {{"class", "NAME", "list only this class's"},
                             {"all", "", "list every answer, and not only the unread and flagged"},
                             names_flag};
  for (const MarkFlag& flag : mark_flags) flags.push_back({flag.name, "ID,...", flag.help});
  return {
      "writing", "Read what pupils wrote, and flag or withhold it", {"STUDY"}, flags, run_writing};
}

}  // namespace ludus::cli
