#include <fmt/core.h>

#include <algorithm>

#include "analysis/results/fraction_record.h"
#include "analysis/results/scores.h"
#include "analysis/results/transfer.h"
#include "app/pages/fraction_sections.h"
#include "app/pages/pages.h"
#include "app/views/charts.h"
#include "engine/core/text.h"
#include "engine/core/version.h"

namespace ludus::pages {
namespace {

using views::GameSummary;

Html pupils_table(const GameSummary& game, const Listings& listings) {
  std::vector<std::vector<Html>> rows;
  rows.reserve(game.rows.size());
  for (const GameSummary::Row& row : game.rows) {
    rows.push_back({listings.link(row.pupil), verdict_badge(row.badge), row.sentence,
                    Html::tag("span", row.tally.in_brief(), "number")});
  }
  return Html::table({"Pupil", "Level", "What the moves show", "Best moves"}, rows);
}

Html questions_table(const GameSummary& game) {
  std::vector<std::vector<Html>> rows;
  rows.reserve(game.groups.size());
  for (const GameSummary::Group& group : game.groups) {
    rows.push_back({Html::tag("strong", group.question) + Html::tag("p", group.finding, "ask"),
                    join(group.names, ", ")});
  }
  return Html::table({"What to ask next", "Pupils"}, rows);
}

// With several classes, each one's pupils are on its own page.
Html game_section(const GameSummary& game, const Listings* listings) {
  const Html section =
      Html::tag("h2", game.title) + Html::tag("p", game.tally.in_words()) + game_figures(game);
  return listings == nullptr ? section
                             : section + questions_table(game) + pupils_table(game, *listings);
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
      links += Html(count++ == 0 ? "" : ", ") +
               listings.link(views::named(pupil->pupil, listings.people));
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

}  // namespace

Html Listings::link(const views::NamedPupil& pupil) const {
  return pages.contains(pupil.id) ? Html::link(pages.at(pupil.id), pupil.shown()) : pupil.shown();
}

Html game_figures(const GameSummary& game) {
  Html figures = Html::figure(views::levels_chart(game.levels), "Pupils at each level.");
  std::vector<views::NamedCurve> curves = game.condition_curves;
  if (curves.empty()) curves.push_back({"Everyone", game.curve});
  if (game.curve.size() > 1) {
    figures +=
        Html::figure(views::curves_chart(curves),
                     "Mean accuracy in each play, with 95% intervals. The thin line is chance.");
  }
  if (const Shares& shares = game.shares; shares.pupils > 1) {
    figures += Html::figure(
        views::shares_chart(shares),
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

Html verdict_badge(const views::Badge& badge) {
  return Html::tag(
      "span", badge.label,
      badge.level ? fmt::format("badge level-{}", static_cast<int>(*badge.level)) : "badge doubt");
}

Html class_page(const StudyResults& results, const Listings& listings,
                const std::string& class_label) {
  const std::vector<const PupilResults*> pupils = views::pupils_of(results, class_label);
  Html page = Html::tag("nav", Html::link("index.html", "← Everyone")) +
              Html::tag("h1", class_heading(class_label)) +
              Html::tag("p", counted(std::ssize(pupils), "pupil") + ". " + results.title());
  if (results.is_simulated()) page += Html::tag("p", results.coverage().back(), "notice");
  const views::ClassResults shown =
      views::class_results(results.study().protocol(), pupils, listings.people);
  for (const GameSummary& game : shown.games) page += game_section(game, &listings);
  return page + fractions_overview(shown.fractions, listings) +
         pupils_without_plays(pupils, listings) + method(results);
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
  const std::vector<const PupilResults*> pupils = views::pupils_of(results);
  const views::ClassResults shown =
      views::class_results(results.study().protocol(), pupils, listings.people);
  for (const GameSummary& game : shown.games)
    page += game_section(game, class_pages.empty() ? &listings : nullptr);
  if (const auto lines = transfer_summary(results); !lines.empty()) {
    page += Html::tag("h2", "The same game in a new form") + Html::list(lines);
  }
  page += fractions_overview(shown.fractions, listings) + courses_overview(results);
  if (const Protocol* protocol = results.study().protocol())
    page += questionnaires(results, *protocol);
  if (class_pages.empty()) page += pupils_without_plays(pupils, listings);
  return page + method(results);
}

}  // namespace ludus::pages
