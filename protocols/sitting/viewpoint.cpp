#include "protocols/sitting/viewpoint.h"

#include "engine/core/text.h"
#include "engine/play/move_list.h"

namespace ludus::inline protocols {
namespace {

// The example avoids a best move, which would be a hint, and an experiment's end, which can
// reveal its answer.
bool gives_away(const Play& play, const std::string& move) {
  if (play.to_move() == chance_player) return false;
  const auto next = play.clone();
  next->apply(move);
  return play.grade(move).grade == Grade::best || (play.game().keeps_secrets() && next->over());
}

}  // namespace

std::string names_together(const std::vector<std::string>& names, const Phrases& phrases) {
  if (names.size() == 1) return names.front();
  return phrases(Phrase::pair_of_names,
                 {join({names.begin(), names.end() - 1}, ", "), names.back()});
}

std::string Viewpoint::name_of(int player) const {
  std::vector<std::string> names;
  for (const int seat : start.seats_of(player))
    names.push_back(seat <= std::ssize(seat_names) ? seat_names[seat - 1] : "");
  if (has_one_side() && player == start.first_player_in(shown)) return phrases(own_name);
  if (!names.empty()) return names_together(names, phrases);
  const std::string name = phrases(start.is_probe ? Phrase::other_player : Phrase::computer);
  return play.game().players() == 2 ? name
                                    : phrases.language()(msg("{name} {number}", name, player));
}

std::string Viewpoint::subject(int player) const {
  if (!start.seats_of(player).empty() || play.game().players() > 2) return name_of(player);
  return phrases(start.is_probe ? Phrase::the_other_player : Phrase::the_computer);
}

Scene Viewpoint::scene(std::string_view draft, bool is_still) const {
  std::vector<std::string> names;
  for (int player = 1; player <= play.game().players(); ++player) names.push_back(name_of(player));
  Scene drawn =
      phrases.from_game(play.scene(viewer, names, draft, {start.first_player_in(shown), is_still}));
  if (!has_one_side() && !drawn.prompt.empty())
    drawn.prompt = phrases(Phrase::turn_of, {name_of(viewer), drawn.prompt});
  return drawn;
}

std::string Viewpoint::told(const Remark& remark) const {
  if (remark.player == chance_player) return phrases.from_game(remark.words);
  using enum Message::Person;
  const bool is_you = has_one_side() && remark.player == start.first_player_in(shown);
  const bool is_team = start.seats_of(remark.player).size() > 1;
  return phrases.narrate(remark.words, subject(remark.player),
                         is_you    ? you
                         : is_team ? several
                                   : other);
}

std::string Viewpoint::last_move() const {
  if (const int ply = play.ply_count() - 1; ply >= 0) {
    const Remark move{play.narration(ply), play.player_of(ply)};
    if (ply >= set_moves || start.seats_of(move.player).empty()) return told(move);
    return phrases.narrate(move.words, phrases(Phrase::probe_beginner), Message::Person::several);
  }
  if (play.game().players() == 1 || play.over() || play.to_move() == chance_player) return "";
  if (has_one_side() && play.to_move() == viewer) return phrases(Phrase::you_start);
  return phrases(Phrase::someone_starts, {subject(play.to_move())});
}

std::string Viewpoint::ending() const {
  std::vector<std::string> said;
  for (const Remark& remark : play.ending(viewer)) said.push_back(told(remark));
  std::vector<std::string> scores;
  for (const double score : play.outcome().scores) {
    const std::string name = name_of(static_cast<int>(scores.size()) + 1);
    scores.push_back(name + " " + phrases.language()(Message::of_number(score)));
  }
  if (scores.size() > 1) said.push_back(phrases(Phrase::final_scores, {join(scores, ", ")}));
  return join(said, " ");
}

std::string Viewpoint::what_happened() const {
  return play.over() ? last_move() + " " + ending() : last_move();
}

std::string Viewpoint::verdict(PlayResult result) const {
  // A game that is played for its score ends on any answer, so finishing is not solving it.
  const bool is_for_score = play.game().info().unit == Unit::expected_answer;
  if (result == PlayResult::solved)
    return phrases(is_for_score ? Phrase::answer_made : Phrase::solved);
  if (result == PlayResult::draw) return phrases(Phrase::draw);
  if (result == PlayResult::win && has_one_side()) return phrases(Phrase::you_win);
  const int winner = play.over() ? play.outcome().winner : 0;
  return winner == 0 ? phrases(Phrase::unsolved) : phrases(Phrase::someone_wins, {subject(winner)});
}

std::vector<Screen::Frame> worked_example(const Game& game, const Phrases& phrases) {
  const auto play = game.start();
  const PlayStart start{.sides = {{first_player(game), 1}}};
  const std::vector<std::string> no_names;
  const Viewpoint view{*play, start, start.sides.front().player, phrases, no_names};
  Random random(6);
  std::vector<Screen::Frame> frames;
  // The buttons look enabled, as they will in the game, but nothing can be tapped.
  const auto add_frame = [&](std::string caption) {
    frames.emplace_back(Screen::Frame{view.scene(), std::move(caption)}).scene.remove_inputs();
  };
  add_frame(phrases(Phrase::example_begins));
  while (frames.size() < 5 && !play->over()) {
    // A move that would give something away is drawn again, but not for ever: some positions have
    // no other.
    std::string move = play->random_move(random);
    for (int draw = 0; draw < 20 && gives_away(*play, move); ++draw) {
      move = play->random_move(random);
    }
    play->apply(move);
    add_frame(view.last_move());
  }
  return frames;
}

}  // namespace ludus::inline protocols
