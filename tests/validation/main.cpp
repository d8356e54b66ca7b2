#include <fmt/core.h>

#include <cstdio>

#include "app/cli/layout.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "protocols/steps/play/play_step.h"
#include "tests/validation/validation.h"

namespace ludus::validation {

void Scorecard::show(const std::string& what, double share) {
  fmt::print("  {:<58}{:6.1f}%\n", what, 100 * share);
}

void Scorecard::judge(const std::string& what, double share, const char* bound, double target,
                      bool met) {
  fmt::print("  {:<58}{:6.1f}%  ({} {}){}\n", what, 100 * share, bound,
             decimal_text(100 * target) + "%", met ? "" : "  MISSED");
  all_met_ &= met;
}

Step play_step(const std::string& game, int plays) {
  return {"plays", "", PlayStep{{game}, plays, {"fallible", find_game(game).info.fallible_rate}}};
}

namespace {

void check_recovery(const std::string& game, const Trial& trial, Scorecard& card) {
  const auto recoveries = recover_strategies(play_step(game, 6), trial);
  fmt::print("\n{}: six plays, {} {} simulated pupils for each strategy\n{}", game, trial.pupils,
             trial.is_tidy ? "tidy" : "untidy", cli::aligned(recovery_rows(recoveries), 2));
  for (const auto& group : confused_groups(recoveries))
    fmt::print("  Often confused: {}\n", join(group, ", "));
  card.at_most("wrong level in " + game, mean_recovery(recoveries).level_wrong, 0.03);
  std::fflush(stdout);
}

// A game that is slow to judge gets a tenth of the pupils, if that is enough to say anything.
void check_catalogue(const Trial& trial, Scorecard& card) {
  for (const GameEntry& entry : catalogue()) {
    if (!entry.info.is_slow_to_judge) {
      check_recovery(entry.info.id, trial, card);
    } else if (trial.pupils >= 100) {
      check_recovery(entry.info.id, {.pupils = trial.pupils / 10, .seed = trial.seed}, card);
    } else {
      fmt::print("\n{}: slow to judge, so left out of a short run\n", entry.info.id);
    }
  }
}

}  // namespace
}  // namespace ludus::validation

int main(int argc, char** argv) {
  using namespace ludus;
  const std::string part = argc > 1 && !parse_int(argv[1]) ? argv[1] : "";
  if (part == "lessons" || part == "coach") {
    --argc;
    ++argv;
  }
  const auto argument = [&](int index, int otherwise) {
    return index < argc ? parse_int(argv[index]).value_or(0) : otherwise;
  };
  const int seed = argument(1, 1);
  const int pupils = argument(2, part.empty() ? 1000 : 100);
  const bool is_tidy = argc == 5 && argv[4] == std::string_view("tidy");
  if (argc > (is_tidy ? 5 : 4) || seed < 1 || pupils < 10) {
    fmt::print(stderr,
               "Usage: validate [lessons|coach] [SEED [PUPILS [GAME [tidy]]]], with a seed from 1, "
               "and 10 pupils or more.\n");
    return 2;
  }
  Trial trial{.pupils = pupils, .seed = static_cast<std::uint64_t>(seed), .is_tidy = is_tidy};
  validation::Scorecard card;
  try {
    if (!part.empty()) {
      const auto validate =
          part == "coach" ? validation::validate_coach : validation::validate_lessons;
      validate(trial, argc > 3 ? argv[3] : "", card);
    } else if (argc > 3) {
      validation::check_recovery(argv[3], trial, card);
    } else {
      validation::validate_untidy_century(trial, card);
      validation::validate_century(trial, card);
      trial.pupils /= 10;
      validation::check_catalogue(trial, card);
    }
  } catch (const Error& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
  return card.all_met() ? 0 : 1;
}
