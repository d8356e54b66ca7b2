#include "analysis/export/answer_tables.h"

#include "analysis/export/columns.h"
#include "analysis/results/fraction_figures.h"
#include "engine/core/text.h"
#include "engine/fractions/sum.h"

namespace ludus::inline analysis {
namespace {

using namespace columns;

const Column question_type{"type", string, "A fraction question's type: see `ludus bank`."};
const Column question_level{"level", integer,
                            "A fraction question's level, 1 to 3. Empty for answers from paper."};
const Column course{"course", string, "The course's name, or its file's."};
const Column course_number{"course_number", integer, "The course's place in its step, from 1."};

const Column attempt{"attempt", integer,
                     "Which of the pupil's runs of that course it was, from 1."};

// Numerator and denominator as written, so 2/4 stays 2 and 4; but 1 1/2 is 3 and 2.
std::optional<fractions::Fraction> written_fraction(std::string_view text) {
  const std::string plain = fractions::plain_signs(text);
  const bool is_negative = plain.starts_with('-');
  auto fraction = fractions::parse_fraction(plain.substr(is_negative ? 1 : 0));
  if (fraction) fraction = fraction->improper();
  if (fraction && is_negative) fraction->top = -fraction->top;
  return fraction;
}

void add_parts(Row& row, std::optional<fractions::Fraction> fraction) {
  if (!fraction) return row.resize(row.size() + 2);
  row.emplace_back(fraction->improper().top);
  row.emplace_back(fraction->bottom);
}

// Anything that was typed or written, and is not a number.
bool is_free_text(const FractionAnswer& answer) {
  return answer.options == 0 && !written_fraction(answer.answer) && !parse_decimal(answer.answer);
}

// A test's answers share the table with those to fraction questions.
FractionAnswer in_common_form(const MarkedAnswer& marked) {
  FractionAnswer answer{{marked.sitting, marked.counted, marked.visit, marked.step},
                        "test",
                        marked.form,
                        marked.item->id,
                        "",
                        std::nullopt,
                        marked.item->prompt,
                        marked.text,
                        marked.correct};
  answer.think_ms = marked.think_ms;
  answer.options = static_cast<int>(marked.item->choices.size());
  return answer;
}

AddPupil open_answers(TableSet& set) {
  OutputTable& table = set.open(
      "answers", "a test or fraction question answered or skipped",
      {pupil,
       step,
       {"question", string, "The question's wording, with any figure in brackets."},
       {"answer", string, "What was typed or written, or the choice's wording. Empty if skipped."},
       {"correct", boolean, "Whether it was right. A skipped or unreadable answer is not."},
       {"misconception", string,
        "Every misconception that gives this wrong answer, joined by |. An option that stands for "
        "none is a near-miss. Otherwise empty."},
       {"help_used", boolean, "Whether the pupil opened the help before answering."},
       think_ms,
       visit,
       {"item", string, "The item's or the question's id. Empty for answers from paper."},
       {"form", string, "The form of the test, if it has forms."},
       sitting,
       columns::counted,
       {"source",
        string,
        "The kind of step, or paper for an import.",
        "",
        {"test", "course", "drill", "diagnostic", "paper"}},
       question_type,
       question_level,
       {"could_show", string, "The misconceptions that had a chance to show, joined by |."},
       {"answer_numerator", integer,
        "Where the answer is a fraction or a whole number: not reduced, and with any whole part "
        "taken in."},
       {"answer_denominator", integer, "Its denominator; 1 for a whole number."},
       {"left_numerator", integer,
        "Where the question is one operation on two numbers: the first's."},
       {"left_denominator", integer, "Its denominator."},
       {"right_numerator", integer, "The second number's."},
       {"right_denominator", integer, "Its denominator."},
       columns::extra,
       {"in_world", boolean, "Whether it was asked in a course's world, and not on a screen."},
       {"chosen_as",
        string,
        "In an adaptive step, a wrong answer is followed at once by an easier question, and its "
        "kind comes again later. Any other question is planned.",
        "",
        {std::begin(Quiz::Reason::names), std::end(Quiz::Reason::names)}},
       {"follows_item", string, "The question whose wrong answer led to this one."}});
  return [&](const PupilAnalysis& one) {
    const auto add = [&](const FractionAnswer& answer) {
      const bool is_left_out = !set.options().keeps_free_text && is_free_text(answer);
      Row row = {one.pupil.id,
                 answer.step,
                 answer.question,
                 is_left_out ? Cell() : Cell(answer.answer),
                 answer.correct,
                 join(answer.shown, "|"),
                 answer.help_used,
                 answer.think_ms,
                 answer.visit,
                 answer.id,
                 answer.form,
                 id_text('s', answer.sitting),
                 answer.counted,
                 answer.source,
                 answer.type,
                 answer.level,
                 join(answer.possible, "|")};
      add_parts(row, written_fraction(answer.answer));
      const auto sum = fractions::parse_sum(answer.question);
      add_parts(row, sum ? std::optional(sum->left) : std::nullopt);
      add_parts(row, sum ? std::optional(sum->right) : std::nullopt);
      row.insert(row.end(), {is_extra(answer.step), answer.in_world,
                             Quiz::Reason::names[static_cast<int>(answer.reason.kind)],
                             answer.reason.follows});
      table.add(row);
    };
    for (const MarkedAnswer& marked : one.answers) add(in_common_form(marked));
    for (const FractionAnswer& answer : one.fractions->answers) add(answer);
  };
}

AddPupil open_pupil_figures(TableSet& set) {
  OutputTable& types = set.open(
      "question_types", "a pupil, step, and type and level of fraction question",
      {pupil,
       visit,
       step,
       question_type,
       question_level,
       {"questions", integer, "How many were answered or skipped."},
       {"correct", integer, "How many were right."},
       {"accuracy", number,
        "The share of those that were right. Questions not reached are in no row.", "0 to 1"},
       {"helped", integer, "On how many the help was opened."},
       {"think_ms", number, "The median time to answer.", "ms"}});
  OutputTable& findings = set.open(
      "misconceptions", "a pupil, step and misconception that had a chance to show",
      {pupil,
       visit,
       {"step", string, "The step's id. Empty in the rows that pool all of the pupil's steps."},
       {"misconception", string, "Its name: see `ludus bank --misconceptions`."},
       {"chances", integer, "Answers at which it could have shown itself."},
       {"shown", integer, "Those at which it did."},
       {"probability", number, "That the pupil holds it.", "0 to 1"},
       {"verdict",
        string,
        "It needs three chances, and a probability of 0.9 or more, or 0.1 or less.",
        "",
        {"held", "not-held", "too-little-evidence"}},
       {"planted", boolean, "For a simulated pupil: whether it is in truth held."}});
  return [&](const PupilAnalysis& one) {
    const std::string& id = one.pupil.id;
    const auto add_findings = [&](const std::string& visit_id, const std::string& step_id) {
      for (const MisconceptionFinding& found :
           misconceptions_in(one.fractions->answers_in(step_id))) {
        findings.add({id, visit_id, step_id, found.id, found.chances, found.shown,
                      found.probability, found.verdict(),
                      one.pupil.simulated ? Cell(found.id == one.fractions->planted_misconception)
                                          : Cell()});
      }
    };
    add_findings("", "");
    for (const std::string& step_id : one.fractions->steps()) {
      const FractionAnswers answers = one.fractions->answers_in(step_id);
      if (answers.empty()) continue;
      add_findings(answers.front()->visit, step_id);
      for (const TypeTally& tally : tallies_by_type(answers)) {
        types.add({id, answers.front()->visit, step_id, tally.type, tally.level, tally.questions,
                   tally.right, tally.accuracy(), tally.helped, tally.median_ms});
      }
    }
  };
}

AddPupil open_runs(TableSet& set) {
  OutputTable& runs = set.open(
      "course_runs", "a pupil's go at a course of Fraction Run",
      {pupil,
       visit,
       step,
       course_number,
       course,
       {"result",
        string,
        "How it ended. Unfinished: it was broken off, or a teacher moved on.",
        "",
        {"finished", "gave-up", "time-up", "unfinished"}},
       {"score", integer, "Points, by replaying the key presses."},
       {"questions", integer, "Questions asked, with those that follow skipping the course."},
       {"correct", integer, "Those answered rightly."},
       {"falls", integer, "Times sent back to a checkpoint by a pit, trap or monster."},
       {"last_column", integer, "Where it ended, as a column of the course's file."},
       {"running_ms", integer, "Time spent running, without questions and pauses.", "ms"},
       {"assisted_ms", integer, "The part of that with wings.", "ms"},
       sitting,
       columns::counted,
       attempt});
  OutputTable& falls =
      set.open("course_falls", "a fall in a course of Fraction Run",
               {pupil,
                visit,
                step,
                course_number,
                course,
                {"column", integer, "Where, as a column of the course's file."},
                {"cause", string, "What it was.", "", {"pit", "spikes", "pool", "fire", "monster"}},
                sitting,
                columns::counted,
                attempt});
  return [&](const PupilAnalysis& one) {
    for (const CourseRun& run : one.fractions->runs) {
      const Quiz::Progress& progress = run.progress;
      const std::string& name = run.course->file_name;
      runs.add({one.pupil.id, run.visit, run.step, run.number, name, run.result(),
                progress.run.score, progress.asked, progress.right, progress.run.falls,
                run.last_column() + 1, run.running_ms(),
                std::int64_t{progress.winged_ticks} * 1000 / fractions::ticks_per_second,
                id_text('s', run.sitting), run.counted, run.attempt});
      for (const Quiz::Fall& fall : progress.falls) {
        falls.add({one.pupil.id, run.visit, run.step, run.number, name, fall.column + 1,
                   fractions::mishap_names[static_cast<int>(fall.mishap)],
                   id_text('s', run.sitting), run.counted, run.attempt});
      }
    }
  };
}

}  // namespace

std::vector<AddPupil> open_answer_tables(TableSet& set) {
  return {open_answers(set), open_pupil_figures(set), open_runs(set)};
}

}  // namespace ludus::inline analysis
