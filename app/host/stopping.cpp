#include "app/host/stopping.h"

#include <fmt/core.h>

#include "storage/trial/consent.h"

namespace ludus::inline host {
namespace {

constexpr std::string_view leave_prefix = "stop-leave-";

Screen question_over(const Screen& behind, const Phrases& phrases,
                     std::vector<std::string> paragraphs, std::vector<Screen::Button> buttons) {
  buttons.push_back({std::string(button::carry_on), phrases(Phrase::stop_no)});
  return {.id = behind.id,
          .title = phrases(Phrase::stop),
          .share_done = behind.share_done,
          .paragraphs = std::move(paragraphs),
          .buttons = std::move(buttons),
          .sitting = behind.sitting,
          .is_recorded = behind.is_recorded};
}

}  // namespace

std::string stop_button(int seat) { return fmt::format("{}-{}", button::stop, seat); }

std::string leave_button(const Study& study, const std::string& pupil) {
  Query card = study.database().query("SELECT hash FROM codes WHERE pupil = ?", {pupil});
  return std::string(leave_prefix) + (card.next() ? card.text(0) : "");
}

// Leaving the study is offered only where pupils were asked to join it.
Screen stop_screen(const Study& study, const Phrases& phrases, const Party& party,
                   const Screen& behind) {
  if (!study.needed_protocol().consent) {
    return question_over(behind, phrases, {phrases(Phrase::stop_question)},
                         {{stop_button(1), phrases(Phrase::stop_yes)}});
  }
  const auto explained = [&](Phrase label, Phrase meaning) {
    return phrases(Phrase::turn_of, {phrases(label), phrases(meaning)});
  };
  return question_over(
      behind, phrases,
      {phrases(Phrase::stop_question),
       explained(Phrase::stop_today,
                 behind.is_recorded ? Phrase::stop_today_means : Phrase::stop_today_unrecorded),
       explained(Phrase::leave, Phrase::leave_means)},
      {{std::string(stop_today_button), phrases(Phrase::stop_today)},
       {party.pupils.size() == 1 ? leave_button(study, party.pupils.front().id)
                                 : std::string(who_leaves_button),
        phrases(Phrase::leave)}});
}

Screen who_leaves_screen(const Study& study, const Phrases& phrases, const Party& party,
                         const Screen& behind) {
  std::vector<Screen::Button> buttons;
  for (const Pupil& pupil : party.pupils)
    buttons.push_back({leave_button(study, pupil.id), party.names[buttons.size()]});
  return question_over(behind, phrases, {phrases(Phrase::who_stops)}, std::move(buttons));
}

std::optional<std::string> record_leaving(SharedStudy& study, const Input& input) {
  if (!input.is_about_stopping() || !input.value.starts_with(leave_prefix)) return std::nullopt;
  const auto pupil = study.use([&](Study& locked) {
    Query card = locked.database().query("SELECT pupil FROM codes WHERE hash = ?",
                                         {input.value.substr(leave_prefix.size())});
    return card.next() ? std::optional(card.text(0)) : std::nullopt;
  });
  if (pupil) study.commit([&](Study& locked) { record_stop(locked, *pupil); });
  return pupil;
}

}  // namespace ludus::inline host
