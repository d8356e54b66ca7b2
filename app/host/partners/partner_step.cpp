#include "app/host/partners/partner_step.h"

#include <algorithm>

#include "analysis/results/pupil_analysis.h"
#include "app/host/partners/screens.h"
#include "engine/core/text.h"

namespace ludus::inline host {
namespace {

// Added to a paired sitting's screen ids, since clients time a screen by its id.
constexpr int paired_ids = 100'000'000;

}  // namespace

const Phrases& PartnerStep::phrases() const {
  return study_.protocol_in(device_.language, own_.protocol_version()).phrases;
}

// The two may have chosen different languages.
Conductor::Wording PartnerStep::wording() const {
  const Phrases& own = phrases();
  return {own, std::vector(2, own(Phrase::your_partner))};
}

std::optional<Arrival> PartnerStep::arrival() const {
  return own_.look([&](const Conductor& conductor) -> std::optional<Arrival> {
    if (!conductor.needs_partner()) return std::nullopt;
    const Sitting& sitting = conductor.sitting();
    Arrival at{pupil_,
               own_.id(),
               &sitting.visit(),
               own_.protocol_version(),
               sitting.step().id,
               sitting.step().facts().plays};
    at.pupil.condition = sitting.condition();
    return at;
  });
}

// From the pupil's latest step that showed one, with this game if there is such a step.
std::optional<int> PartnerStep::level() const {
  const std::string game =
      own_.look([](const Conductor& conductor) { return conductor.sitting().step().game()->id; });
  std::optional<PupilAnalyser> analyser;
  PupilAnalysis analysis =
      study_.use([&](Study& study) { return analyser.emplace(study).read(pupil_); });
  analyser->replay(analysis);
  std::optional<int> in_any;
  std::optional<int> in_this;
  for (const StepResult& step : analysis.steps) {
    if (!step.found.level) continue;
    in_any = static_cast<int>(*step.found.level);
    if (step.game_id() == game) in_this = in_any;
  }
  return in_this ? in_this : in_any;
}

// It also brings the pupil's own sitting up to date with whatever the pair has done.
std::optional<Meeting> PartnerStep::meet() {
  using enum Meeting::Stage;
  Partners& partners = *device_.partners;
  while (device_.dismissal == Dismissal::none) {
    const std::optional<Arrival> at = arrival();
    if (!at) {
      partners.depart(pupil_.id);
      break;
    }
    const Meeting meeting = partners.arrive(*at);
    if (meeting.lacks_level) partners.set_level(pupil_.id, level());
    own_.change(device_, [&](Conductor& conductor) {
      if (meeting.stage == playing) conductor.note_paired();
      if (meeting.stage == done) conductor.end_paired_step();
      if (meeting.stage == alone) conductor.play_alone(meeting.games_played);
    });
    if (meeting.stage != done && meeting.stage != alone) return meeting;
  }
  return std::nullopt;
}

Screen PartnerStep::screen_of(const Meeting& meeting) const {
  const auto share_done = [&](double of_step) {
    return own_.look([&](const Conductor& own) { return own.sitting().share_done(of_step); });
  };
  if (!meeting.sitting) {
    Screen screen = screen_without_partner(meeting, phrases());
    screen.share_done = share_done(0);
    return screen;
  }
  const Conductor::Wording words = wording();
  Screen screen = meeting.sitting->look(
      [&](const Conductor& paired) { return paired.screen(meeting.seat, &words); });
  screen.title = own_.look(
      [&](const Conductor& own) { return words.phrases.from_game(own.sitting().step().title); });
  screen.id += paired_ids;
  screen.share_done = share_done(screen.share_done);
  screen.is_recorded = meeting.sitting->is_recorded();
  return with_news_of_partner(std::move(screen), meeting.partner, phrases());
}

std::optional<Screen> PartnerStep::screen() {
  while (const std::optional<Meeting> meeting = meet()) {
    Screen screen = screen_of(*meeting);
    // Or the partner has ended their games since the meeting, and the next one moves this pupil on.
    if (screen.kind != Screen::Kind::finished) return screen;
  }
  return std::nullopt;
}

void PartnerStep::change_together(const Meeting& meeting,
                                  const std::function<void(Conductor&)>& action) {
  meeting.sitting->change(device_, action);
  device_.partners->notify(meeting.sitting->pupils().at(meeting.seat.has(1) ? 1 : 0));
}

void PartnerStep::choose(const Meeting& meeting, const std::string& typed) {
  const std::optional<int> number = parse_int(trim(typed));
  if (!number) throw Refusal(phrases()(Phrase::type_number));
  if (number == meeting.number) throw Refusal(phrases()(Phrase::own_number));
  if (!device_.partners->choose(pupil_.id, *number))
    throw Refusal(phrases()(Phrase::no_such_number));
}

bool PartnerStep::take(const Input& input) {
  const std::optional<Meeting> meeting = meet();
  if (!meeting) return false;
  if (input.kind == Input::Kind::button &&
      (input.value == new_partner_button || input.value == computer_button)) {
    // It is no longer on offer if the partner has just come back.
    const Screen shown = screen_of(*meeting);
    if (std::ranges::count(shown.buttons, input.value, &Screen::Button::id) == 0) return true;
    input.value == computer_button ? device_.partners->play_alone(arrival()->visit->id, pupil_.id)
                                   : device_.partners->seek_another(pupil_.id);
  } else if (meeting->sitting) {
    Input moved = input;
    moved.screen -= paired_ids;
    const Conductor::Wording words = wording();
    change_together(*meeting,
                    [&](Conductor& paired) { paired.take(moved, meeting->seat, &words); });
  } else if (input.kind == Input::Kind::answer && screen_of(*meeting).question) {
    choose(*meeting, input.value);
  }
  return true;
}

bool PartnerStep::advance(int screen_id) {
  const std::optional<Meeting> meeting = meet();
  if (meeting && meeting->sitting && screen_id > paired_ids)
    change_together(*meeting, [&](Conductor& paired) { paired.advance(screen_id - paired_ids); });
  return meeting.has_value();
}

}  // namespace ludus::inline host
