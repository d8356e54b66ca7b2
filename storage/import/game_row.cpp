#include "storage/import/game_row.h"

#include <algorithm>
#include <cmath>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "storage/table/damage.h"

namespace ludus::inline storage {
namespace {

// Takes `resign` off the end of the written moves, and says whether it was there.
bool take_resign(std::vector<std::string>& written) {
  const auto word = std::ranges::find(written, "resign", lower_ascii);
  if (word == written.end()) return false;
  if (word + 1 != written.end()) {
    fail({.cause = fmt::format("move {} is 'resign', but more moves follow.",
                               word - written.begin() + 1),
          .advice = "Write it once, as the last word, and give each play a row of its own."});
  }
  written.pop_back();
  return true;
}

// Zero where the word adds nothing: some programs write it for the loser of a finished game.
int resigner_of(const Play& play) {
  const int players = play.game().players();
  const auto refuse = [](std::string_view why) {
    fail({.cause = fmt::format("the moves end in 'resign', but {}.", why),
          .advice = "Check the moves, or leave that word out."});
  };
  if (players > 2) refuse(fmt::format("with {} players that does not say who won", players));
  if (play.over()) {
    if (players == 2 && play.outcome().winner == play.player_of(play.ply_count() - 1)) return 0;
    refuse("the game was already over");
  }
  if (play.to_move() == chance_player) refuse("chance moves next, so it is nobody's turn");
  return play.to_move();
}

void choose_sides(GameRow& read, std::string_view starts_cell) {
  const std::string starts = lower_ascii(starts_cell);
  const bool pupil_starts = starts.empty() || starts == "pupil";
  if (!pupil_starts && starts != "opponent" && starts != "computer") {
    fail({.cause = fmt::format("starts is '{}'.", starts_cell),
          .advice = "Write pupil or opponent."});
  }
  const int players = read.game->players();
  if (players == 1 && (!pupil_starts || !read.opponent.empty())) {
    fail({.cause = "this game has one player.", .advice = "Leave opponent and starts empty."});
  }
  const auto first_listed = std::ranges::find_if(read.moves, [](const ListedMove& move) {
    return move.player != chance_player && move.written_index >= 0;
  });
  const int first =
      first_listed == read.moves.end() ? first_player(*read.game) : first_listed->player;
  const int second = first % players + 1;
  read.pupil_player = pupil_starts ? first : second;
  if (!read.opponent.empty()) read.opponent_player = pupil_starts ? second : first;
}

void read_times(GameRow& read, const Records& records, const TableRow& row,
                std::size_t written_count, bool resigns) {
  std::vector<std::string> times = words(records.optional_cell(row, "think_ms"));
  if (resigns && times.size() == written_count + 1) times.pop_back();
  if (!times.empty() && times.size() != written_count) {
    fail({.cause = fmt::format("there are {} but {} in think_ms.",
                               counted(static_cast<int>(written_count), "move"),
                               counted(std::ssize(times), "time")),
          .advice = "Give one for each move, or NA."});
  }
  for (const ListedMove& move : read.moves) {
    auto& think_ms = read.think_ms.emplace_back();
    if (times.empty() || move.written_index < 0 || records.is_missing(times[move.written_index]))
      continue;
    const std::string& time = times[move.written_index];
    const auto number = parse_decimal(time);
    if (!number || std::abs(*number) > 1e12)
      fail("'{}' in think_ms is not a number of milliseconds.", time);
    // 1,500 and 1.500 are each a second and a half in one country and 1.5 ms in another.
    if (may_mark_thousands(time)) {
      fail({.cause = fmt::format("'{}' in think_ms may have a thousands separator.", time),
            .advice = "Write whole milliseconds, like 1500."});
    }
    if (*number < 0) ++read.negative_times;
    if (*number >= 0) think_ms = std::llround(*number);
  }
}

}  // namespace

GameRow GameRow::read(const Records& records, const TableRow& row, PupilFinder& finder) {
  GameRow read{.step = std::string(records.optional_cell(row, "step"))};
  if (read.step.empty()) read.step = "imported";
  read.game =
      open_game(lower_ascii(records.cell(row, "game")), records.optional_cell(row, "options"));
  std::vector<std::string> written = words(records.cell(row, "moves"));
  if (written.empty()) fail("the moves cell is empty.");
  const bool resigns = take_resign(written);
  const std::unique_ptr<Play> play = read.game->start();
  try {
    read.moves = apply_written_moves(*play, written);
  } catch (const Error&) {
    if (const auto damage = spreadsheet_damage(records.cell(row, "moves"))) fail(*damage);
    throw;
  }
  if (resigns) read.resigner = resigner_of(*play);
  read_times(read, records, row, written.size(), resigns);

  read.pupil = finder.find(row);
  const std::string opponent = lower_ascii(records.optional_cell(row, "opponent"));
  if (!opponent.empty() && opponent != "computer") read.opponent = finder.find_opponent(row);
  if (read.opponent == read.pupil) fail("the pupil and the opponent are the same.");
  choose_sides(read, records.optional_cell(row, "starts"));
  return read;
}

std::string GameRow::normalised() const {
  std::vector<std::string> parts = {"games", pupil,           opponent,
                                    step,    game->info().id, std::to_string(pupil_player)};
  // Defaults are left out, so that a row keeps its identity when a game gains an option.
  const std::vector<std::string> defaults = words(open_game(game->info().id)->options());
  for (const std::string& option : words(game->options())) {
    if (std::ranges::count(defaults, option) == 0) parts.push_back(option);
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    parts.push_back(moves[i].text + " " + (think_ms[i] ? std::to_string(*think_ms[i]) : ""));
  }
  if (resigner != 0) parts.emplace_back("resign");
  return join(parts, "\x1f");
}

}  // namespace ludus::inline storage
