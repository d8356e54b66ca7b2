#include "engine/games/search/hurkle/hurkle.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace ludus::inline engine::hurkle {
namespace {

int sign(int value) { return (value > 0) - (value < 0); }

void narrow(Span& span, int guessed, int direction) {
  if (direction >= 0) span.low = std::max(span.low, guessed + direction);
  if (direction <= 0) span.high = std::min(span.high, guessed + direction);
}

}  // namespace

Moves Area::guesses() const {
  return {.described = {{static_cast<std::uint64_t>(across.size()) * up.size(),
                         [*this](const Move& move) { return holds(spot_of(move.code)); },
                         [*this](Random& random) {
                           return guess_at({random.between(across.low, across.high),
                                            random.between(up.low, up.high)});
                         }}}};
}

Hurkle::Hurkle(const Options& options)
    : Hurkle(msg("the Hurkle"), {options.integer("across"), options.integer("up")},
             options.text("clues") == "warmth", options.integer("guesses")) {}

Hurkle::Hurkle(Message secret_name, Spot top_right, bool warmth, int guesses)
    : Mystery({std::move(secret_name)}),
      last(top_right),
      by_warmth(warmth),
      most_guesses(guesses) {}

int Hurkle::reach(int warmth) const {
  const int hot_steps = std::max(1, (last.x + last.y + 4) / 10);
  return warmth == hot ? hot_steps : 2 * hot_steps + 1;
}

int Hurkle::answer(Code secret, Move move) const {
  const int east = spot_of(secret).x - spot_of(move.code).x;
  const int north = spot_of(secret).y - spot_of(move.code).y;
  if (!by_warmth || secret == move.code) return 3 * (sign(east) + 1) + sign(north) + 1;
  const int steps = std::abs(east) + std::abs(north);
  return steps <= reach(hot) ? hot : steps <= reach(warm) ? warm : cold;
}

Standing Hurkle::standing(const Clues& clues) const {
  const bool is_found = !clues.empty() && clues.back().answer == found;
  return {is_found || std::ssize(clues) >= most_guesses, is_found,
          static_cast<double>(clues.size())};
}

std::optional<std::uint64_t> Hurkle::kind_of(const Clues&, Move move) const {
  return whole().holds(spot_of(move.code)) ? std::optional(move.code) : std::nullopt;
}

// Each guess in the middle of n values leaves at most half of the other n - 1.
std::optional<int> Hurkle::goes_needed() const {
  if (by_warmth) return std::nullopt;
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(last.x, last.y) + 1)));
}

Area Hurkle::area_left(const Clues& clues) const {
  Area area = whole();
  for (const Clue& clue : clues) {
    narrow(area.across, spot_of(clue.move.code).x, step_of(clue.answer).x);
    narrow(area.up, spot_of(clue.move.code).y, step_of(clue.answer).y);
  }
  return area;
}

std::vector<Move> Hurkle::every_move() const {
  std::vector<Move> points;
  for (int y = 0; y <= last.y; ++y) {
    for (int x = 0; x <= last.x; ++x) points.push_back(guess_at({x, y}));
  }
  return points;
}

Moves Hurkle::candidates(const Clues& clues) const {
  if (!by_warmth) return area_left(clues).guesses();
  return {*warmth_candidates_.find_or(clues, [&] {
    std::vector<Move> points = every_move();
    std::erase_if(points, [&](Move point) { return !fits(*this, clues, point.code); });
    return points;
  })};
}

std::string Hurkle::move_text(Move move) const {
  const Spot spot = spot_of(move.code);
  return is_line() ? fmt::format("x{}", spot.x) : spot_text(spot);
}

std::optional<Move> Hurkle::parse_move(std::string_view text) const {
  auto spot = parse_spot(text);
  if (!spot && is_line()) spot = parse_spot(std::string(text) + "y0");
  return spot && whole().holds(*spot) ? std::optional(guess_at(*spot)) : std::nullopt;
}

std::string Hurkle::place_words(Spot spot) const {
  return is_line() ? std::to_string(spot.x) : spot_words(spot);
}

Message Hurkle::clue_words(int answer) const {
  if (answer == found) return msg("found");
  if (answer >= hot) return answer == hot ? msg("hot") : answer == warm ? msg("warm") : msg("cold");
  const auto [east, north] = step_of(answer);
  if (is_line()) return east > 0 ? msg("higher") : msg("lower");
  if (north == 0) return east > 0 ? msg("east") : msg("west");
  if (east == 0) return north > 0 ? msg("north") : msg("south");
  if (north > 0) return east > 0 ? msg("north-east") : msg("north-west");
  return east > 0 ? msg("south-east") : msg("south-west");
}

std::vector<Message> Hurkle::rules() const {
  Message clues = is_line() ? msg("After each guess you are told to go higher or lower.")
                            : msg("An arrow shows the way. North means straight up. North-east "
                                  "means somewhere up and to the right.");
  if (by_warmth) {
    clues =
        msg("Hot means at most {steps, plural, one {# step} other {# steps}} away along the lines. "
            "Warm means at most {further}. Cold is further.",
            reach(hot), reach(warm));
  }
  return {msg("{secret} is hiding at one point from {first} to {last}.",
              capitalised(form.secret_name), place_words({}), place_words(last)),
          is_line() ? msg("Guess where it is.")
                    : msg("Guess a point: first how far across, then how far up."),
          clues,
          msg("Find it in as few guesses as you can. You may have up to {most_guesses}.",
              most_guesses)};
}

Message Hurkle::narrate(const Clue& clue) const {
  const std::string place = place_words(spot_of(clue.move.code));
  if (clue.answer == found)
    return msg("{player} found {secret} at {place}!", form.secret_name, place);
  return by_warmth ? msg("{player} tried {place}. That is {clue}.", place, clue_words(clue.answer))
                   : msg("{player} tried {place}. Go {clue}.", place, clue_words(clue.answer));
}

Message Hurkle::tell_secret(Code secret) const {
  return msg("It was at {place}.", place_words(spot_of(secret)));
}

}  // namespace ludus::inline engine::hurkle
