#include <fmt/core.h>

#include <cmath>

#include "analysis/results/measures.h"
#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/cli/position.h"
#include "engine/core/text.h"

namespace ludus::cli {
namespace {

Json number(double value) {
  return value == std::trunc(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json solution_json(const Play& play) {
  const GameInfo& info = play.game().info();
  Json json = {{"game", info.id}, {"options", play.game().options()}, {"over", play.over()}};
  if (play.over()) {
    json["winner"] = play.outcome().winner;
    for (const double score : play.outcome().scores) json["scores"].push_back(number(score));
    json["moves"] = Json::array();
    return json;
  }
  const Solution solution = play.solve();
  json.update({{"to_move", play.to_move()},
               {"unit", unit_name(info.unit)},
               {"value", number(solution.value.worth)},
               {"exact", solution.value.certainty == Certainty::exact},
               {"complete", solution.complete}});
  for (const ValuedMove& move : solution.moves) {
    Json row = {{"move", move.move}, {"value", number(move.value.worth)}, {"best", move.best}};
    if (move.value.plies_to_end > 0) row["moves_to_end"] = move.value.plies_to_end;
    if (move.probability > 0) row["probability"] = move.probability;
    if (info.unit == Unit::bits) row["contradicts_clues"] = move.value.contradicts_clues;
    if (is_inquiry(info.unit)) row["already_answered"] = move.value.already_answered;
    json["moves"].push_back(std::move(row));
  }
  return json;
}

std::string value_words(const Value& value, Unit unit) {
  if (unit != Unit::outcome) return decimal_text(value.worth);
  const std::string result = value.worth > 0 ? "win" : value.worth < 0 ? "loss" : "draw";
  if (value.worth == 0 || value.plies_to_end == 0) return result;
  return result + " in " + counted(value.plies_to_end, "move");
}

void print_solution(const Play& play, std::ostream& out) {
  if (play.over()) {
    const int winner = play.outcome().winner;
    if (play.game().players() == 1) {
      out << (winner == 0 ? "The game is over, unsolved.\n" : "The game is over: solved.\n");
    } else {
      out << (winner == 0 ? "The game is over: a draw.\n"
                          : fmt::format("The game is over: player {} won.\n", winner));
    }
    return;
  }
  const Unit unit = play.game().info().unit;
  const Solution solution = play.solve();
  out << fmt::format(
      "{}. Value ({}, {}): {}.\n\n",
      play.to_move() == chance_player ? "Chance moves next, so values are player 1's"
                                      : fmt::format("Player {} to move", play.to_move()),
      unit_name(unit), solution.value.certainty == Certainty::exact ? "exact" : "estimated",
      value_words(solution.value, unit));
  std::vector<std::vector<std::string>> rows;
  for (const ValuedMove& move : solution.moves) {
    const char* doubt = move.value.certainty == Certainty::exact ? "" : " (estimated)";
    rows.push_back({move.move, value_words(move.value, unit) + doubt, move.best ? "best" : ""});
  }
  out << aligned(rows, 2);
  if (!solution.complete)
    out << fmt::format("\nThis is a sample of {} moves.\n", play.move_count());
}

void run_solve(const Call& call) {
  const auto play = position_of(call);
  if (call.has("json")) {
    call.out << solution_json(*play).dump() << '\n';
  } else {
    print_solution(*play, call.out);
  }
}

}  // namespace

Command solve_command() {
  return {"solve",
          "Give the value of each move in a position",
          {"GAME"},
          position_flags({{"json", "", "write one JSON object"}}),
          run_solve};
}

}  // namespace ludus::cli
