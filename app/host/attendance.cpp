#include "app/host/attendance.h"

#include "app/host/going_on.h"
#include "app/host/stopping.h"
#include "app/host/who_reads.h"

namespace ludus::inline host {

Screen closing_screen(Dismissal why, const Phrases& phrases) {
  // Lower than any id of a check-in or a sitting, so that no input for those matches it.
  constexpr int id = -1000;
  const auto screen = [&](Phrase title, Phrase text) {
    return Screen{.id = id,
                  .kind = Screen::Kind::finished,
                  .title = phrases(title),
                  .share_done = why == Dismissal::finished ? 1.0 : 0.0,
                  .paragraphs = {phrases(text)},
                  .asks_code = title == Phrase::sign_in_again_title};
  };
  switch (why) {
    case Dismissal::stopped: return screen(Phrase::stopped_title, Phrase::stopped);
    case Dismissal::left: return screen(Phrase::left_title, Phrase::stopped);
    case Dismissal::moved: return screen(Phrase::sign_in_again_title, Phrase::moved_away);
    case Dismissal::card_changed: return screen(Phrase::sign_in_again_title, Phrase::card_mended);
    case Dismissal::lesson_over: return screen(Phrase::lesson_over_title, Phrase::lesson_over);
    default: return screen(Phrase::finished_title, Phrase::finished);
  }
}

Attendance::Attendance(SharedStudy& study, Device& device, const std::string& pupil,
                       const SittingRecord* had)
    : study_(study), device_(device) {
  study_.use([&](Study& locked) {
    protocol_ = &locked.protocol_in(device_.language);
    phrases_ = &protocol_->phrases;
    Coming coming{device_.is_served()};
    if (had != nullptr) coming = {true, had->id, had->completed};
    check_in_.emplace(locked, *protocol_, pupil, coming);
    claim_pupils();
  });
}

// With the study locked. Any other device that has them is dismissed, so that the log cannot grow
// between being read and being continued.
void Attendance::claim_pupils() const {
  if (device_.on_seated) device_.on_seated(check_in_->party());
}

void Attendance::begin_sitting() {
  sitting_.emplace(study_, check_in_->party(), device_);
  if (sitting_->look([](const Conductor& conductor) { return conductor.meets_partners(); }))
    partner_step_.emplace(study_, device_, *sitting_, check_in_->party().pupils.front());
  const auto undo = [this] {
    partner_step_.reset();
    sitting_.reset();
  };
  try {
    if (!sitting_->begin(device_)) undo();
  } catch (const NotYetSaved&) {
    throw;
  } catch (...) {
    undo();
    throw;
  }
}

// None once the pupils are seated or dismissed. A dismissal may come while the lock is waited for.
std::optional<Screen> Attendance::check_in_screen() {
  std::optional<Screen> screen = study_.use([&](Study&) -> std::optional<Screen> {
    if (is_dismissed() || check_in_->is_done()) return std::nullopt;
    return check_in_->screen();
  });
  if (!screen && !is_dismissed()) begin_sitting();
  return screen;
}

Screen Attendance::screen() {
  if (!sitting_) {
    if (const std::optional<Screen> checking_in = check_in_screen()) return *checking_in;
  }
  if (is_dismissed()) {
    const Dismissal why = device_.dismissal;
    Screen screen = closing_screen(why, *phrases_);
    if (why == Dismissal::left && check_in_->party().pupils.size() > 1) {
      screen.title = (*phrases_)(Phrase::partner_left_title);
      screen.paragraphs = {(*phrases_)(Phrase::partner_left)};
      screen.asks_code = true;
    }
    return screen;
  }
  const std::optional<Screen> with_partner = partner_step_ ? partner_step_->screen() : std::nullopt;
  Screen screen =
      with_partner ? *with_partner
                   : sitting_->look([](const Conductor& conductor) { return conductor.screen(); });
  if (screen.kind == Screen::Kind::finished) return with_ways_on(std::move(screen));
  screen.can_stop = true;
  screen.sitting = id_text('s', sitting_->id());
  // Stop's questions speak of the pupil's own sitting, whatever becomes of games with a partner.
  screen.is_recorded =
      sitting_->is_recorded() && (screen.is_recorded || asking_ != Asking::nothing);
  const Keeping keeping = study_.is_preview    ? Keeping::preview
                          : screen.is_recorded ? Keeping::recorded
                                               : Keeping::not_recorded;
  if (asking_ == Asking::nothing) return with_who_reads(std::move(screen), *protocol_, keeping);
  return study_.use([&](Study& study) {
    const auto question = asking_ == Asking::how_to_stop ? stop_screen : who_leaves_screen;
    return question(study, *phrases_, check_in_->party(), screen);
  });
}

void Attendance::take(const Input& input) {
  if (input.is_about_stopping()) return take_stop_input(input);
  if (is_dismissed()) return;
  if (input.kind == Input::Kind::button && input.value == button::carry_on) {
    asking_ = Asking::nothing;
  } else if (!sitting_) {
    study_.use([&](Study&) {
      if (is_dismissed() || check_in_->is_done()) return;
      check_in_->take(input);
      claim_pupils();
    });
  } else if (input.kind == Input::Kind::button && input.value == button::extension) {
    take_extension(input.screen);
  } else if (asking_ == Asking::nothing && !(partner_step_ && partner_step_->take(input))) {
    sitting_->change(device_, [&](Conductor& conductor) { conductor.take(input); });
  }
}

void Attendance::advance(int screen_id) {
  if (!is_playing() || asking_ != Asking::nothing) return;
  if (partner_step_ && partner_step_->advance(screen_id)) return;
  sitting_->change(device_, [&](Conductor& conductor) { conductor.advance(screen_id); });
}

void Attendance::move_on() {
  if (is_playing()) sitting_->change(device_, [](Conductor& conductor) { conductor.move_on(); });
}

// Without a server the study is let go at the finish, and nobody knows if the lesson is running.
bool Attendance::can_go_on() const {
  if (!device_.is_served()) return false;
  return study_.use([&](Study& study) {
    return may_go_on(study, check_in_->party(),
                     sitting_->is_recorded() ? std::optional(sitting_->id()) : std::nullopt);
  });
}

// A client that knows nothing of extensions draws neither a finished screen's message nor its
// buttons.
Screen Attendance::with_ways_on(Screen finished) const {
  if (can_go_on() && has_extension(*protocol_, check_in_->party())) {
    finished.message = (*phrases_)(Phrase::extension_offer);
    finished.buttons = {{std::string(button::extension), (*phrases_)(Phrase::extension), true}};
  }
  return finished;
}

void Attendance::take_extension(int screen_id) {
  const Screen shown = screen();
  if (shown.id != screen_id || shown.kind != Screen::Kind::finished || shown.buttons.empty())
    return;
  const Extra extension = extension_for(study_, check_in_->party(), sitting_->id());
  sitting_->change(device_, [&](Conductor& conductor) { conductor.extend(extension); });
}

void Attendance::read_directions() {
  if (!is_playing()) return;
  sitting_->change(device_, [&](Conductor& conductor) {
    if (conductor.sitting().phase() == Phase::finished && !can_go_on()) return;
    conductor.direct(study_.use([&](Study& study) {
      return directions_for(study, check_in_->party(), device_.is_served());
    }));
  });
}

std::optional<StepReached> Attendance::place() const {
  if (!sitting_) return std::nullopt;
  return sitting_->look([](const Conductor& conductor) { return conductor.sitting().place(); });
}

// An answer to "Do you want to stop?" counts even if a restart has lost the question.
void Attendance::take_stop_input(Input input) {
  study_.use([&](Study& study) {
    int seat = 0;
    for (const Pupil& pupil : check_in_->party().pupils) {
      if (input.value != stop_button(++seat)) continue;
      input.value = study.needed_protocol().consent ? leave_button(study, pupil.id)
                                                    : std::string(stop_today_button);
    }
  });
  if (record_leaving(study_, input)) device_.dismissal = Dismissal::left;
  if (is_dismissed()) return;
  if (input.value == stop_today_button) device_.dismissal = Dismissal::stopped;
  if (sitting_ && input.value == button::stop) asking_ = Asking::how_to_stop;
  if (sitting_ && input.value == who_leaves_button) asking_ = Asking::who_leaves;
}

}  // namespace ludus::inline host
