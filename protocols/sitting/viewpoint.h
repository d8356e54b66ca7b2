#pragma once

#include <string>
#include <vector>

#include "protocols/model/phrases.h"
#include "protocols/sitting/event.h"
#include "protocols/sitting/screen.h"

namespace ludus::inline protocols {

// A play in the words of the pupils at one device.
struct Viewpoint {
  const Play& play;
  const PlayStart& start;
  int viewer;
  const Phrases& phrases;
  const std::vector<std::string>& seat_names;
  Seats shown = Seats::all();
  int set_moves = 0;  // the first moves of a probe or an ending, which nobody here made
  Phrase own_name = Phrase::you;

  // False where the pupils at the device play each other, and so have to be called by name.
  bool has_one_side() const { return start.is_one_side(shown); }
  std::string name_of(int player) const;
  // The same, to begin a sentence with.
  std::string subject(int player) const;

  Scene scene(std::string_view draft = {}, bool is_still = false) const;
  Scene still_scene() const { return scene({}, true); }
  // A whole sentence, with its player's name.
  std::string told(const Remark& remark) const;
  std::string last_move() const;
  // Why a play that is over has ended, and everyone's score.
  std::string ending() const;
  // The last move, and the ending if it was the last of all.
  std::string what_happened() const;
  std::string verdict(PlayResult result) const;
};

// "Sam", "Sam and Zoë", "Sam, Zoë and Åsa"
std::string names_together(const std::vector<std::string>& names, const Phrases& phrases);

// A few moves of a game, the same for everyone.
std::vector<Screen::Frame> worked_example(const Game& game, const Phrases& phrases);

}  // namespace ludus::inline protocols
