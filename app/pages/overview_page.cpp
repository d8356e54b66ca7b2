#include <fmt/core.h>

#include <algorithm>

#include "analysis/results/transfer.h"
#include "app/pages/pages.h"
#include "app/pages/quiz_sections.h"
#include "app/views/charts.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "storage/system/clock.h"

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
  return Html::table({msg("Pupil"), msg("Level"), msg("What the moves show"), msg("Best moves")},
                     rows);
}

Html questions_table(const GameSummary& game) {
  std::vector<std::vector<Html>> rows;
  rows.reserve(game.groups.size());
  for (const GameSummary::Group& group : game.groups) {
    rows.push_back({Html::tag("strong", group.question) + Html::tag("p", group.finding, "ask"),
                    join(group.names, ", ")});
  }
  return Html::table({msg("What to ask next"), msg("Pupils")}, rows);
}

Html game_figures(const GameSummary& game) {
  Html figures;
  for (const auto& [scene, caption] : game_charts(game)) figures += Html::figure(scene, caption);
  return Html::tag("div", figures, "figures");
}

// With several classes, each one's pupils are on its own page.
Html game_section(const GameSummary& game, const Listings* listings) {
  const Html section =
      Html::tag("h2", game.title) + Html::tag("p", game.tally.in_words()) + game_figures(game);
  return listings == nullptr ? section
                             : section + questions_table(game) + pupils_table(game, *listings);
}

Html lessons_table(const std::vector<views::LessonCount>& lessons) {
  if (lessons.size() < 2) return {};
  std::vector<std::vector<Html>> rows;
  rows.reserve(lessons.size());
  for (const views::LessonCount& one : lessons) {
    rows.push_back({one.title, one.day_ms ? local_date(*one.day_ms) : "–",
                    std::to_string(one.finished), std::to_string(one.unfinished),
                    std::to_string(one.absent)});
  }
  return Html::table(
      {msg("Lesson"), msg("Date"), msg("Finished"), msg("Unfinished"), msg("Not begun")}, rows);
}

Html pupils_without_plays(const std::vector<const PupilResults*>& pupils,
                          const Listings& listings) {
  Html links;
  int count = 0;
  for (const PupilResults* pupil : pupils) {
    if (pupil->pupil.takes_part() && pupil->steps.empty() && pupil->quizzes.empty())
      links += Html(count++ == 0 ? "" : ", ") +
               listings.link(views::named(pupil->pupil, listings.people));
  }
  return count == 0 ? Html() : Html::tag("h2", msg("No plays yet")) + Html::tag("p", links);
}

Html method(const StudyResults& results) {
  const Message stamp = stamp_of(results.study());
  if (results.steps().empty()) return Html::tag("p", stamp, "stamp");
  return Html::tag("h2", msg("How to read this")) +
         Html::list(
             {msg("Each move is compared with best play. Accuracy counts only the moves at which "
                  "the "
                  "choice mattered, and chance is what random play would score at the same "
                  "positions."),
              msg("A level is given only when at least eight moves could tell strategies apart and "
                  "its "
                  "probability is 90% or more. Where it is partly clear, the least that is sure is "
                  "said."),
              msg("A chance is a turn at which a way of playing picks some of the moves but not "
                  "all. "
                  "Turns at which a move would win at once are counted apart."),
              msg("A strategy describes the moves, not the mind. A pupil may know more than the "
                  "games "
                  "gave a chance to show, so ask.")}) +
         Html::tag("p", stamp, "stamp");
}

// All that these pupils did. They are listed only if `lists_pupils`.
Html findings(const StudyResults& results, const std::vector<const PupilResults*>& pupils,
              const Listings& listings, bool lists_pupils) {
  const Protocol* protocol = results.study().protocol();
  const Listings* listed = lists_pupils ? &listings : nullptr;
  const views::ClassResults shown = views::class_results(protocol, pupils, listings.people);
  Html page = lessons_table(views::lesson_counts(protocol, pupils));
  for (const GameSummary& game : shown.games) page += game_section(game, listed);
  if (const auto lines = transfer_summary(pupils); !lines.empty())
    page += Html::tag("h2", msg("The same game in a new form")) + Html::list(lines);
  for (const views::QuizSummary& quiz : shown.quizzes) page += quiz_section(quiz, listed);
  page += courses_overview(pupils);
  if (protocol != nullptr) page += questionnaires(*protocol, pupils);
  if (lists_pupils) page += pupils_without_plays(pupils, listings);
  return page + method(results);
}

Message class_heading(const std::string& label) {
  return label.empty() ? msg("No class") : Message(label);
}

}  // namespace

Html Listings::link(const views::NamedPupil& pupil) const {
  return pages.contains(pupil.id) ? Html::link(pages.at(pupil.id), pupil.shown()) : pupil.shown();
}

std::vector<std::pair<Scene, Message>> game_charts(const GameSummary& game) {
  std::vector<std::pair<Scene, Message>> charts;
  charts.emplace_back(views::levels_chart(game.levels), msg("Pupils at each level."));
  std::vector<views::NamedCurve> curves = game.condition_curves;
  if (curves.empty()) curves.push_back({msg("Everyone"), game.curve});
  if (game.curve.size() > 1) {
    charts.emplace_back(
        views::curves_chart(curves),
        msg("Mean accuracy in each play, with 95% intervals. The thin line is chance."));
  }
  if (const Shares& shares = game.shares; shares.pupils > 1) {
    Message caption =
        msg("The estimated share of {pupils, plural, one {# pupil} other {# pupils}} using each "
            "strategy, with 95% intervals.",
            shares.pupils);
    if (shares.unknown > 0) caption.add_sentence(shares.doubt());
    charts.emplace_back(views::shares_chart(shares), caption);
  }
  return charts;
}

Message stamp_of(const Study& study) {
  Message stamp =
      msg("Ludus {version}, analysis version {analysis}.", software_version(), analysis_version);
  if (study.protocol())
    stamp.add_sentence(
        msg("Protocol SHA-256: {hash}", study.protocol_at(study.protocol_version()).sha256));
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
  Html page =
      Html::tag("nav", Html::link("index.html", msg("← Everyone"))) +
      Html::tag("h1", class_heading(class_label)) +
      Html::tag("p",
                sentences({msg("{pupils, plural, one {# pupil} other {# pupils}}.", pupils.size()),
                           results.title()}));
  if (results.is_simulated()) page += Html::tag("p", results.coverage().back(), "notice");
  return page + findings(results, pupils, listings, true);
}

Html overview_page(const StudyResults& results, const Listings& listings,
                   const std::map<std::string, std::string>& class_pages) {
  const std::vector<Message> coverage = results.coverage();
  Html page = Html::tag("h1", results.title()) + Html::tag("p", coverage.front());
  if (coverage.size() > 1) page += Html::tag("p", coverage.back(), "notice");
  Html links;
  for (const auto& [label, file] : class_pages)
    links += Html::link(file, class_heading(label)) + " · ";
  page += Html::tag("nav", links + Html::link(trial_page_name, msg("For researchers")));
  if (const int unread = results.unread_answers(); unread > 0) {
    page += Html::tag("p",
                      msg("{count, plural, one {# written answer has not been read, so it is} "
                          "other {# written answers have not been read, so they are}} left out.",
                          unread),
                      "notice");
  }
  return page + findings(results, views::pupils_of(results), listings, class_pages.empty());
}

}  // namespace ludus::pages
