#include "engine/games/chance/pig/pig.h"

#include <fmt/core.h>

#include <algorithm>
#include "engine/solve/remembered.h"

namespace ludus::inline engine::pig {

std::uint64_t Position::key() const {
  std::uint64_t key = std::min(turn_points, std::max(0, needed[player - 1]));
  for (const int points : needed) key = key << 10 | std::max(0, points);
  return key << 4 | player << 1 | (dice_in_air ? 1 : 0);
}

Pig::Pig(const Options& options)
    : target(options.integer("target")),
      dice(options.integer("dice")),
      bust(options.integer("bust")),
      player_count_(options.integer("players")) {}

std::vector<Throw> Pig::scoring_throws() const {
  const Position in_air{.dice_in_air = true};
  std::vector<Move> moves;
  list_moves(in_air, moves);
  std::vector<Throw> throws;
  for (const Move& move : moves) {
    if (busts(move)) continue;
    auto same = std::ranges::find(throws, move.low + move.high, &Throw::points);
    if (same == throws.end()) same = throws.insert(same, {move.low + move.high, 0});
    same->probability += probability(in_air, move);
  }
  return throws;
}

Position Pig::start() const { return {{target, target, target, target}}; }

int Pig::to_move(const Position& position) const {
  return position.dice_in_air ? chance_player : position.player;
}

void Pig::list_moves(const Position& position, std::vector<Move>& moves) const {
  if (!position.dice_in_air) {
    moves.push_back({Move::roll});
    if (position.turn_points > 0) moves.push_back({Move::hold});
    return;
  }
  for (int low = 1; low <= 6; ++low) {
    if (dice == 1) moves.push_back({Move::dice, low});
    for (int high = low; high <= 6 && dice == 2; ++high) moves.push_back({Move::dice, low, high});
  }
}

double Pig::probability(const Position&, const Move& move) const {
  if (dice == 1) return 1.0 / 6;
  return (move.low == move.high ? 1.0 : 2.0) / 36;
}

Position Pig::play(Position position, const Move& move) const {
  position.dice_in_air = move.kind == Move::roll;
  if (move.kind == Move::roll) return position;
  if (move.kind == Move::dice && !busts(move)) {
    position.turn_points += move.low + move.high;
    return position;
  }
  if (move.kind == Move::hold) position.needed[position.player - 1] -= position.turn_points;
  position.turn_points = 0;
  position.player = position.player % player_count_ + 1;
  return position;
}

int Pig::outcome_winner(const Position& position) const {
  for (int player = 1; player <= player_count_; ++player) {
    if (position.needed[player - 1] <= 0) return player;
  }
  return 0;
}

Outcome Pig::outcome(const Position& position) const {
  Outcome result{outcome_winner(position)};
  for (int player = 1; player <= player_count_; ++player) {
    result.scores.push_back(banked(position, player));
  }
  return result;
}

std::string Pig::move_text(const Move& move) const {
  if (move.kind != Move::dice) return move.kind == Move::roll ? "roll" : "hold";
  return dice == 1 ? fmt::format("d{}", move.low) : fmt::format("d{}{}", move.low, move.high);
}

std::optional<Move> Pig::parse_move(std::string_view text) const {
  if (text == "roll") return Move{Move::roll};
  if (text == "hold") return Move{Move::hold};
  if (std::ssize(text) != 1 + dice || text[0] != 'd') return std::nullopt;
  if (dice == 1) return Move{Move::dice, text[1] - '0'};
  return Move{Move::dice, std::min(text[1], text[2]) - '0', std::max(text[1], text[2]) - '0'};
}

// Exact for two. With more, it is the chance of beating each rival in a race of their own.
double Pig::win_chance(const Position& position, int player) const {
  if (over(position)) return outcome_winner(position) == player ? 1 : 0;
  const auto chances = remembered(mix(mix(hash_text("pig"), target), mix(dice, bust)),
                                  [this] { return WinChances(target, scoring_throws()); });
  const auto turns_away = [&](int who) {
    return (who - position.player + player_count_) % player_count_;
  };
  const auto leader_wins = [&](int leader, int follower) {
    const int mine = position.needed[leader - 1];
    const int theirs = position.needed[follower - 1];
    const int points = leader == position.player ? position.turn_points : 0;
    const double rolling = chances->if_rolling(mine, theirs, points);
    if (points == 0 || position.dice_in_air) return rolling;
    return std::max(rolling, chances->if_holding(mine, theirs, points));
  };
  double chance = 1;
  for (int rival = 1; rival <= player_count_; ++rival) {
    if (rival == player) continue;
    chance *= turns_away(player) < turns_away(rival) ? leader_wins(player, rival)
                                                     : 1 - leader_wins(rival, player);
  }
  return chance;
}

Value Pig::judge(const Position& position, const Move& move) const {
  return {.worth = win_chance(play(position, move), position.dice_in_air ? 1 : position.player),
          .certainty = player_count_ == 2 ? Certainty::exact : Certainty::rough};
}

std::vector<Message> Pig::rules() const {
  return {dice == 1 ? msg("Roll the die as often as you dare. The spots add up.")
                    : msg("Roll the dice as often as you dare. The spots add up."),
          dice == 1 ? msg("Roll a {bust}, and your turn ends with nothing.", bust)
                    : msg("If either die shows a {bust}, your turn ends with nothing.", bust),
          msg("Hold to put this turn's points safely in your bank."),
          msg("The first to bank {target} wins.", target)};
}

Message Pig::narrate(const Position& position, const Move& move) const {
  if (move.kind == Move::roll) return msg("{player} rolled.");
  if (move.kind == Move::hold) {
    return msg("{player} held, and banked {points, plural, one {# point} other {# points}}.",
               position.turn_points);
  }
  const Message spots =
      dice == 1 ? Message::of_number(move.low) : msg("{low} and {high}", move.low, move.high);
  if (busts(move)) return msg("{spots}: bust! Nothing this turn.", spots);
  return msg("{spots}: that makes {points} this turn.", spots, play(position, move).turn_points);
}

}  // namespace ludus::inline engine::pig
