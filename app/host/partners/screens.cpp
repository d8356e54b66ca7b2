#include "app/host/partners/screens.h"

namespace ludus::inline host {
namespace {

Screen::Button computer_offer(const Phrases& phrases) {
  return {std::string(computer_button), phrases(Phrase::play_computer)};
}

std::vector<Screen::Button> ways_on(const Phrases& phrases) {
  return {{std::string(new_partner_button), phrases(Phrase::new_partner)}, computer_offer(phrases)};
}

}  // namespace

Screen screen_without_partner(const Meeting& meeting, const Phrases& phrases) {
  // Apart from the ids of a check-in, a closing screen, the waiting room and a vote.
  const int id = -1200 - static_cast<int>(meeting.stage);
  const auto notice = [&](Phrase title, Phrase text, std::vector<Screen::Button> buttons = {}) {
    return Screen{.id = id,
                  .title = phrases(title),
                  .paragraphs = {phrases(text)},
                  .buttons = std::move(buttons)};
  };
  if (meeting.stage == Meeting::Stage::left)
    return notice(Phrase::partner_has_gone_title, Phrase::partner_has_gone, ways_on(phrases));
  if (meeting.stage == Meeting::Stage::awaiting)
    return notice(Phrase::awaiting_partner_title, Phrase::partner_is_elsewhere, ways_on(phrases));
  if (meeting.way == Pairing::teacher)
    return notice(Phrase::finding_partner_title, Phrase::teacher_pairs);
  if (meeting.way == Pairing::choice) {
    return {.id = id,
            .kind = Screen::Kind::question,
            .title = phrases(Phrase::choose_partner_title),
            .question = Question{.kind = Question::Kind::number,
                                 .prompt = phrases(Phrase::choose_partner,
                                                   {std::to_string(meeting.number)}),
                                 .whole = true},
            .buttons = {computer_offer(phrases)}};
  }
  // The computer is not offered at once, or the hasty would never get a partner.
  return meeting.has_waited_long
             ? notice(Phrase::finding_partner_title, Phrase::nobody_free, {computer_offer(phrases)})
             : notice(Phrase::finding_partner_title, Phrase::finding_partner);
}

Screen with_news_of_partner(Screen screen, Contact partner, const Phrases& phrases) {
  if (screen.waiting_for.empty() || screen.wait_ms > 0) return screen;
  const bool is_here = partner == Contact::here;
  if (!is_here) {
    screen.waiting_for =
        phrases(partner == Contact::away ? Phrase::partner_is_away : Phrase::partner_is_slow);
    screen.buttons = ways_on(phrases);
  }
  const bool has_read =
      screen.kind != Screen::Kind::board || screen.result != PlayResult::unfinished;
  if (!has_read) return screen;
  // A page that stayed as it was would look as if Next had not worked.
  return {.id = screen.id,
          .title = phrases(Phrase::awaiting_partner_title),
          .share_done = screen.share_done,
          .paragraphs = {is_here ? phrases(Phrase::partner_is_reading) : screen.waiting_for},
          .buttons = screen.buttons,
          .waiting_for = screen.waiting_for,
          .is_recorded = screen.is_recorded};
}

}  // namespace ludus::inline host
