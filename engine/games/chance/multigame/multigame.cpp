#include "engine/games/chance/multigame/multigame.h"

namespace ludus::inline engine::multigame {
namespace {

digits::WrittenSum sum_at(int level) {
  return {level == 1 ? "bc" : "abc", level == 3 ? "ed" : "d", true};
}

constexpr digits::Preferences tables_1986[] = {
    {"cbd", "cbd", "cbd", "bcd", "bcd", "bcd", "dbc", "dbc", "dbc"},
    {"cbad", "cbad", "bcad", "bcad", "bcad", "adbc", "adbc", "dabc", "dabc"},
    {"cbdae", "cbdae", "bcdae", "bcdae", "dbcae", "aedbc", "aedbc", "eadbc", "eadbc"}};

}  // namespace

Multigame::Multigame(const Options& options)
    : Digits(sum_at(options.integer("level")), options), level_(options.integer("level")) {}

std::vector<Multigame::Strategy> Multigame::strategies() const {
  const auto biggest_leftmost = [this](const Turn& turn) {
    const int lean = digit_as_if_high(turn) - 5;
    return turn.moves_with_most([&](Move move) { return lean * sum.column_of(move.box); });
  };
  return {{{"biggest-leftmost", Level::habit,
            aims_low ? msg("Puts small digits as far left as possible, and big ones in the units.")
                     : msg("Puts big digits as far left as possible, and small ones in the units."),
            msg("Work out 92 × 5 and 52 × 9. What is special about the bottom number?")},
           biggest_leftmost},
          table_1986(tables_1986[level_ - 1]),
          roughly_best(),
          optimal()};
}

}  // namespace ludus::inline engine::multigame
