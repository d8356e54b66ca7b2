#include <algorithm>

#include "app/pages/ethics.h"
#include "app/views/album.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

Html question_html(const Question& question) {
  Html html = Html::tag("p", Html::tag("strong", question.prompt));
  if (question.picture)
    html += Html::picture(*question.picture->bytes, question.picture->description);
  if (question.figure) html += Html::figure(*question.figure, "");
  if (!question.choices.empty())
    return html + Html::list({question.choices.begin(), question.choices.end()});
  return html + Html::tag("p",
                          question.kind == Question::Kind::text ? "The pupil writes freely."
                                                                : "The pupil types a number.",
                          "method");
}

Html screen_html(const Screen& screen, const std::string& when) {
  Html html = when.empty() ? Html::tag("h4", screen.title) : Html::tag("p", when, "method");
  const auto say = [&](const std::string& text) {
    if (!text.empty()) html += Html::tag("p", text, "words");
  };
  if (screen.kind != Screen::Kind::board) std::ranges::for_each(screen.paragraphs, say);
  if (screen.picture) html += Html::picture(*screen.picture->bytes, screen.picture->description);
  for (const Screen::Frame& frame : screen.example)
    html += Html::figure(frame.scene, frame.caption);
  if (screen.scene) html += Html::figure(*screen.scene, "");
  if (screen.run)
    html += Html::tag("p", "The pupil runs and jumps through a platform course.", "method");
  if (screen.question) html += question_html(*screen.question);
  say(screen.verdict);
  say(screen.message);
  std::vector<std::string> buttons;
  for (const Screen::Button& button : screen.buttons) buttons.push_back(button.label);
  if (!buttons.empty()) html += Html::tag("p", "Buttons: " + join(buttons, " · "), "method");
  return Html::tag("div", html, "screen");
}

}  // namespace

Html arm_screens(const Protocol& protocol, const std::string& condition) {
  Html html =
      Html::tag("p",
                "These are the words and pictures that one simulated pupil met, after typing the "
                "code on a card. "
                "Every screen of a visit also has a Stop button. Each game is shown at its start "
                "and end. Boards and generated questions differ from pupil to pupil.");
  for (const auto& [kind, text, screen] : views::album_of(protocol, condition)) {
    using Kind = views::AlbumItem::Kind;
    html += kind == Kind::screen ? screen_html(screen, text)
            : kind == Kind::note ? Html::tag("p", text, "method")
                                 : Html::tag(kind == Kind::visit ? "h2" : "h3", text);
  }
  return html;
}

}  // namespace ludus::pages
