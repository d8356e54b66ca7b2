#include "analysis/results/fit.h"

#include <fmt/core.h>

#include "analysis/export/csv.h"
#include "analysis/stats/summary.h"
#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "engine/language/language.h"
#include "storage/system/output.h"

namespace ludus::cli {
namespace {

std::string part_of(int part, int whole) {
  return fmt::format("{} of {}{}", part, whole,
                     whole < handful ? "" : " (" + percent(ratio(part, whole)) + ")");
}

void print_fit(const GameFit& fit, std::ostream& out) {
  const auto bits = [&](double total) {
    return fmt::format("{:.3f} bits a move", total / fit.moves);
  };
  out << fmt::format("\n{}: {} by {}\n", find_game(fit.game).info.title, counted(fit.moves, "move"),
                     counted(fit.pupils, "pupil"))
      << aligned({{"Each pupil's own model", bits(fit.own_bits)},
                  {"One model for everybody", bits(fit.common_bits)},
                  {"Chance", bits(fit.chance_bits)}},
                 2);
  if (fit.splits == 0) {
    out << "  Nobody played twice in a step, so odd and even plays cannot be compared.\n";
    return;
  }
  out << fmt::format("  Odd and even plays both give a level for {}.\n",
                     part_of(fit.both_have_level, fit.splits));
  if (fit.both_have_level > 0)
    out << fmt::format("  It is the same level for {}; by chance it would be for {:.0f}.\n",
                       part_of(fit.same_level, fit.both_have_level), fit.same_by_chance);
}

void print_fits(const Cohort& cohort, const std::vector<GameFit>& fits, const Call& call) {
  if (call.has("json")) {
    auto games = Json::array();
    for (const GameFit& fit : fits) {
      games.push_back({{"game", fit.game},
                       {"pupils", fit.pupils},
                       {"moves", fit.moves},
                       {"bits", fit.own_bits / fit.moves},
                       {"bits_one_model", fit.common_bits / fit.moves},
                       {"bits_chance", fit.chance_bits / fit.moves},
                       {"splits", fit.splits},
                       {"both_have_level", fit.both_have_level},
                       {"same_level", fit.same_level},
                       {"same_by_chance", fit.same_by_chance}});
    }
    call.note(in_english(cohort.coverage()));
    call.out << indented(games);
    return;
  }
  call.out << cohort.title() << '\n' << joined(cohort.coverage(), "\n") << '\n';
  for (const GameFit& fit : fits) print_fit(fit, call.out);
  call.out << '\n'
           << wrapped(fits.empty()
                          ? "Nobody has played yet."
                          : "Fewer bits are better. A pupil's own model forecasts each move "
                            "from that pupil's earlier ones. The model for everybody is "
                            "chosen with hindsight.");
}

void run_fit(const Call& call) {
  with_own_strategies(call, [&](const Study& study, const OwnStrategies& own) {
    Cohort cohort(study, call.has("simulated"), "", own);
    std::optional<StagedFile> file;
    if (call.has("out")) {
      file.emplace(call.text("out"), Readers::anyone);
      file->write(
          csv_line({"pupil", "step", "play_number", "ply", "probability", "visit", "game"}));
    }
    const std::vector<GameFit> fits = fit_of(cohort, [&](const MoveForecast& move) {
      if (!file) return;
      const Event& begun = *move.play.begun;
      // A cell's own decimals would round a very unlikely move to zero.
      file->write(
          csv_line({move.pupil, begun.step, move.play.number, static_cast<int>(move.ply) + 1,
                    decimal_text(move.probability, 15), begun.visit, begun.start->game}));
    });
    if (file) file->publish();
    print_fits(cohort, fits, call);
  });
}

}  // namespace

Command fit_command() {
  return {"fit",
          "Say how well the model predicts each move before seeing it",
          {"STUDY"},
          {{"out", "FILE", "write each move's probability as CSV"},
           {"json", "", "write an array of JSON objects"},
           strategies_flag,
           simulated_flag},
          run_fit};
}

}  // namespace ludus::cli
