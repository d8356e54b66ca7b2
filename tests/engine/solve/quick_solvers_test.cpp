// Solvers that have a quick form of the rules, against the rules themselves.

#include <gtest/gtest.h>

#include <algorithm>

#include "engine/games/board/wari/rows.h"
#include "engine/games/catalogue.h"
#include "engine/games/take_away/century/century.h"
#include "engine/solve/memo_search.h"
#include "tests/support/plays.h"

namespace ludus::testing {
namespace {

TEST(QuickSolvers, WarisRowsAreSownAsItsCupsAre) {
  Random random(1);
  for (const std::string size : {"cups=6 beads=6", "cups=6 beads=1", "cups=3", "cups=2 beads=6"}) {
    for (const bool is_abapa : {false, true}) {
      const wari::Wari game(options_for("wari", size + (is_abapa ? " rules=abapa" : "")));
      const wari::RowRules rules(game.cups, game.beads_in_all, is_abapa);
      wari::Layout layout = game.start();
      for (int ply = 0; ply < 20'000; ++ply) {
        std::vector<int> cups;
        game.list_moves(layout, cups);
        const int cup = random.pick(cups);
        const wari::Rows quick =
            rules.handed_over(rules.sown(rules.rows_of(layout), cup % game.cups));
        layout = game.after(layout, cup);
        const wari::Rows plain = rules.rows_of(layout);
        ASSERT_EQ(std::tie(quick.near, quick.far, quick.lead),
                  std::tie(plain.near, plain.far, plain.lead))
            << size << ", ply " << ply;
        if (game.over(layout) || ply % 500 == 0) layout = game.start();
      }
    }
  }
}

// Only grading takes the short cuts. The strongest opponent's search stops at its first win.
TEST(QuickSolvers, SmallHexBoardsAgreeWithTheProver) {
  Random random(1);
  for (int round = 0; round < 3; ++round) {
    const auto play = open_game("hex", "size=5")->start();
    for (; play->ply_count() < 12 && !play->over(); play->apply(play->random_move(random))) {
      if (play->ply_count() < 4) continue;
      const std::vector<Value> quick = play->values(Effort::grading);
      const std::vector<Value> proved = play->values(Effort::playing);
      for (std::size_t i = 0; i < quick.size(); ++i) {
        if (proved[i].certainty != Certainty::exact) continue;
        EXPECT_EQ(quick[i], proved[i]) << play->moves()[i];
      }
      EXPECT_EQ(std::ranges::max(quick, {}, &Value::worth).worth,
                std::ranges::max(proved, {}, &Value::worth).worth);
    }
  }
}

TEST(QuickSolvers, CenturysTableOfCopiesAgreesWithPlainSearch) {
  Random random(1);
  for (const std::string text :
       {"target=31 max=6 copies=4", "target=31 max=6 copies=4 misere=true",
        "target=50 min=3 max=7 copies=2", "target=29 min=4 max=9 copies=1 misere=true",
        "target=40 max=2 copies=15"}) {
    const century::Century game(options_for("century", text));
    const MemoSearch<century::Position, int> plain;
    for (int round = 0; round < 20; ++round) {
      for (century::Position position; !game.over(position);) {
        std::vector<int> numbers;
        game.list_moves(position, numbers);
        for (const int number : numbers)
          ASSERT_EQ(game.judge(position, number), plain.value_of_move(game, position, number))
              << text;
        position = game.play(position, random.pick(numbers));
      }
    }
  }
}

}  // namespace
}  // namespace ludus::testing
