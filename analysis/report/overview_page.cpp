#include <fmt/core.h>

#include <algorithm>

#include "analysis/report/charts.h"
#include "analysis/report/fraction_sections.h"
#include "analysis/report/pages.h"
#include "analysis/results/fraction_record.h"
#include "analysis/results/next_questions.h"
#include "analysis/results/scores.h"
#include "analysis/results/transfer.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "storage/table/names.h"

namespace ludus {
namespace {

using Listings = std::map<std::string, Listing>;

Html pupil_link(const Listing& listing) {
  return listing.page.empty() ? Html(listing.label) : Html::link(listing.page, listing.label);
}

Html step_table(const StepGroup& step, const Listings& listings) {
  std::vector<StepGroup::Member> members = step.members;
  std::ranges::stable_sort(members, [&](const auto& one, const auto& other) {
    if (stands_above(*one.result, *other.result)) return true;
    if (stands_above(*other.result, *one.result)) return false;
    return name_before(listings.at(one.pupil->pupil.id).label,
                       listings.at(other.pupil->pupil.id).label);
  });
  std::vector<std::vector<Html>> rows;
  for (const auto& [pupil, result] : members) {
    rows.push_back({pupil_link(listings.at(pupil->pupil.id)), verdict_badge(result->found),
                    result->sentence,
                    Html::tag("span", result->measures.tally.in_brief(), "number")});
  }
  return Html::table({"Pupil", "Level", "What the moves show", "Best moves"}, rows);
}

Html questions_table(const StepGroup& step, const Listings& listings) {
  std::vector<std::vector<Html>> rows;
  for (const QuestionGroup& group : question_groups(step)) {
    std::vector<std::string> names;
    for (const PupilResults* pupil : group.pupils)
      names.push_back(listings.at(pupil->pupil.id).label);
    std::ranges::sort(names, name_before);
    rows.push_back({Html::tag("strong", group.question) + Html::tag("p", group.finding, "ask"),
                    join(names, ", ")});
  }
  return Html::table({"What to ask next", "Pupils"}, rows);
}

// With several classes, each one's pupils are on its own page.
Html step_section(const StepGroup& step, const Listings* listings) {
  const Html section = Html::tag("h2", step.any().title) + Html::tag("p", step.tally().in_words()) +
                       step_figures(step, false);
  return listings == nullptr
             ? section
             : section + questions_table(step, *listings) + step_table(step, *listings);
}

Html answer_counts(const StudyResults& results, const Step& step, const Item& item) {
  std::vector<double> values;
  for (const PupilResults& pupil : results.pupils()) {
    for (const Response& given : pupil.responses) {
      if (given.counted && given.value && given.step == step.id && given.item->id == item.id)
        values.push_back(*given.value);
    }
  }
  if (values.empty()) return "No answers yet.";
  if (item.choices.empty()) {
    return fmt::format(
        "Median {}, from {}.{}", decimal_text(*quantile(values, 0.5)),
        counted(std::ssize(values), "answer"),
        item.true_value ? fmt::format(" The true figure is {}.", *item.true_value) : "");
  }
  std::vector<std::string> counts;
  for (const std::string& choice : item.choices) {
    counts.push_back(fmt::format(
        "{}: {}", choice, std::ranges::count(values, static_cast<double>(counts.size() + 1))));
  }
  return join(counts, " · ");
}

Html questionnaires(const StudyResults& results, const Protocol& protocol) {
  std::vector<std::vector<Html>> rows;
  for (const Step* step : protocol.steps()) {
    for (const Item* item : numeric_items(*step))
      rows.push_back({item->prompt, answer_counts(results, *step, *item)});
  }
  return rows.empty()
             ? Html()
             : Html::tag("h2", "Questionnaire") + Html::table({"Question", "Answers"}, rows);
}

Html pupils_without_plays(const std::vector<const PupilResults*>& pupils,
                          const Listings& listings) {
  Html links;
  int count = 0;
  for (const PupilResults* pupil : pupils) {
    if (pupil->pupil.takes_part() && pupil->steps.empty() && pupil->fractions->steps().empty())
      links += Html(count++ == 0 ? "" : ", ") + pupil_link(listings.at(pupil->pupil.id));
  }
  return count == 0 ? Html() : Html::tag("h2", "No plays yet") + Html::tag("p", links);
}

Html method(const StudyResults& results) {
  const std::string stamp = stamp_of(results.study());
  if (results.steps().empty()) return Html::tag("p", stamp, "stamp");
  return Html::tag("h2", "How to read this") +
         Html::list(
             {"Each move is compared with best play. Accuracy counts only the moves at which the "
              "choice mattered, and chance is what random play would score at the same positions.",
              "A level is given only when at least eight moves could tell strategies apart and its "
              "probability is 90% or more. Where it is partly clear, the least that is sure is "
              "said.",
              "A chance is a turn at which a way of playing picks some of the moves but not all. "
              "Turns at which a move would win at once are counted apart.",
              "A strategy describes the moves, not the mind. A pupil may know more than the games "
              "gave a chance to show, so ask."}) +
         Html::tag("p", stamp, "stamp");
}

std::string class_heading(const std::string& label) { return label.empty() ? "No class" : label; }

// Everyone, if there is no label.
std::vector<const PupilResults*> pupils_of(const StudyResults& results,
                                           const std::optional<std::string>& class_label) {
  std::vector<const PupilResults*> pupils;
  for (const PupilResults& pupil : results.pupils()) {
    if (!class_label || pupil.pupil.class_label() == class_label) pupils.push_back(&pupil);
  }
  return pupils;
}

}  // namespace

Html step_figures(const StepGroup& step, bool with_shares) {
  Html figures = Html::figure(levels_chart(count_levels(step)), "Pupils at each level.");
  std::vector<NamedCurve> curves;
  const StepFigures gathered(step);
  for (const Subgroup& subgroup : gathered.subgroups()) {
    if (subgroup.kind == Subgroup::Kind::condition)
      curves.push_back({subgroup.name, gathered.curve_to_draw(subgroup)});
  }
  if (curves.empty()) curves.push_back({"Everyone", gathered.curve_to_draw()});
  if (gathered.curve_to_draw().size() > 1) {
    figures +=
        Html::figure(curves_chart(curves),
                     "Mean accuracy in each play, with 95% intervals. The thin line is chance.");
  }
  if (const Shares shares = with_shares ? gathered.shares() : Shares{}; shares.pupils > 1) {
    figures += Html::figure(
        shares_chart(shares),
        fmt::format("The estimated share of {} using each strategy, with 95% intervals.",
                    counted(shares.pupils, "pupil")));
  }
  return Html::tag("div", figures, "figures");
}

std::string stamp_of(const Study& study) {
  std::string stamp =
      fmt::format("Ludus {}, analysis version {}.", software_version(), analysis_version);
  if (study.protocol())
    stamp += " Protocol SHA-256: " + study.protocol_at(study.protocol_version()).sha256;
  return stamp;
}

Html verdict_badge(const Classification& found) {
  return Html::tag(
      "span", verdict_label(found),
      found.level ? fmt::format("badge level-{}", static_cast<int>(*found.level)) : "badge doubt");
}

Html class_page(const StudyResults& results, const Listings& listings,
                const std::string& class_label) {
  const std::vector<const PupilResults*> pupils = pupils_of(results, class_label);
  Html page = Html::tag("nav", Html::link("index.html", "← Everyone")) +
              Html::tag("h1", class_heading(class_label)) +
              Html::tag("p", counted(std::ssize(pupils), "pupil") + ". " + results.title());
  if (results.is_simulated()) page += Html::tag("p", results.coverage().back(), "notice");
  for (const StepGroup& step : group_by_step(results.study().protocol(), pupils))
    page += step_section(step, &listings);
  return page + pupils_without_plays(pupils, listings) + method(results);
}

Html overview_page(const StudyResults& results, const Listings& listings,
                   const std::map<std::string, std::string>& class_pages) {
  const std::vector<std::string> coverage = results.coverage();
  Html page = Html::tag("h1", results.title()) + Html::tag("p", coverage.front());
  if (coverage.size() > 1) page += Html::tag("p", coverage.back(), "notice");
  Html links;
  for (const auto& [label, file] : class_pages)
    links += Html::link(file, class_heading(label)) + " · ";
  page += Html::tag("nav", links + Html::link(trial_page_name, "For researchers"));
  for (const StepGroup& step : results.steps())
    page += step_section(step, class_pages.empty() ? &listings : nullptr);
  if (const auto lines = transfer_summary(results); !lines.empty()) {
    page += Html::tag("h2", "The same game in a new form") + Html::list(lines);
  }
  page += fractions_overview(results, listings) + courses_overview(results);
  if (const Protocol* protocol = results.study().protocol())
    page += questionnaires(results, *protocol);
  if (class_pages.empty()) page += pupils_without_plays(pupils_of(results, std::nullopt), listings);
  return page + method(results);
}

}  // namespace ludus
