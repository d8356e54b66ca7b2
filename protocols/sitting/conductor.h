#pragma once

#include <string>
#include <vector>

#include "protocols/sitting/screen.h"
#include "protocols/sitting/sitting.h"

namespace ludus::inline protocols {

// The same on resuming, so that a restart cannot re-roll the dice.
std::uint64_t sitting_seed(std::uint64_t study_seed, std::string_view pupil, const Visit& visit);

// Moves a sitting on: turns inputs into events, rolls the dice and plays the computer's side. It
// only adds to its own log. Whoever owns it saves the new events before showing the screen, and can
// keep a copy to fall back on.
//
// It knows seats, and no devices. Its owner says which seats each screen is for and each input is
// from, and never takes a client's word for that.
class Conductor {
 public:
  using Setup = SittingSetup;
  using Seat = SittingSetup::Seat;
  // For a device whose language is not the sitting's.
  struct Wording {
    const Phrases& phrases;
    std::vector<std::string> names;
  };

  // Replays the events so far, then adds a sign-in.
  Conductor(const Visit& visit, std::vector<Event> earlier, Setup setup);

  // An input for another screen is ignored, so a double click counts once. One that cannot be
  // taken, or comes out of turn, throws a Refusal and changes nothing.
  void take(const Input& input, Seats from = Seats::all(), const Wording* own = nullptr);
  // Ends a pause, if it is still that screen's.
  void advance(int screen_id);
  // Ends the step wherever it has got to, at a teacher's word.
  void move_on();
  // In place of the earlier ones. They take effect now if they can, or else as steps end.
  void direct(Directions directions);
  // Does nothing unless the sitting has finished.
  void extend(const Extra& extension);

  bool meets_partners() const { return setup_.meets_partners; }
  // While this is true, the sitting takes no input. The three that follow are for that time.
  bool needs_partner() const { return setup_.meets_partners && sitting_.is_before_partner_games(); }
  // From then on the step counts as begun, so no hold or follow-up breaks into it.
  void note_paired();
  void end_paired_step();
  // The step's other games are played here, against the computer.
  void play_alone(int games_played);

  // The taps so far of a move that takes several. They are no event, so the owner keeps them.
  const std::string& draft() const { return draft_; }
  void restore_draft(std::string draft) { draft_ = std::move(draft); }

  // It holds only what these seats may know.
  Screen screen(Seats shown = Seats::all(), const Wording* own = nullptr) const;
  const Sitting& sitting() const { return sitting_; }
  const std::vector<Event>& log() const { return log_; }
  // Lets go of the events that it will not need again, once they are stored.
  void trim_log();

 private:
  const Protocol& protocol() const;
  Viewer viewer_at(Seats seats, const Wording* own) const;
  Screen screen_for(const Viewer& viewer) const;
  StepContext context() const;
  Reaction reaction_to(const Input& input, const Viewer& viewer) const;

  void apply(const Event& event);
  void record(Event event);
  void record_in_step(std::vector<Event> events);
  // Does whatever needs no screen of its own.
  void settle();
  // Records one event, if the directions call for one.
  bool follow_directions();
  void record_extra(const Extra& extra, std::string_view why);
  void record_plan();
  void record_games_played(int games);

  Sitting sitting_;
  std::vector<Event> log_;
  std::optional<Phrase> news_;  // why the screen changed by itself, until a pupil next acts
  Setup setup_;
  std::vector<std::string> names_;
  // One for the sitting, since only the side to move has one, and a team makes its move together.
  std::string draft_;
};

}  // namespace ludus::inline protocols
