#include "engine/solve/remembered.h"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <thread>

#include "engine/games/catalogue.h"
#include "tests/support/value_stores.h"

namespace ludus::testing {
namespace {

TEST(Remembering, WorksAThingOutOnceAndHoldsUpNoOtherKey) {
  forget_remembered();
  std::atomic<int> times = 0;
  std::latch begun(1);
  std::latch may_end(1);
  const auto ask = [&] {
    EXPECT_EQ(*remembered(1,
                          [&] {
                            if (++times == 1) begun.count_down();
                            may_end.wait();
                            return 89;
                          }),
              89);
  };
  {
    std::vector<std::jthread> pupils(8);
    for (std::jthread& pupil : pupils) pupil = std::jthread(ask);
    begun.wait();
    EXPECT_EQ(*remembered(2, [] { return 78; }), 78);
    may_end.count_down();
  }
  EXPECT_EQ(times, 1);
}

TEST(Remembering, TriesAgainAfterAFailure) {
  forget_remembered();
  EXPECT_THROW(remembered(1, []() -> int { throw std::bad_alloc(); }), std::bad_alloc);
  EXPECT_EQ(*remembered(1, [] { return 67; }), 67);
}

TEST(Remembering, FreesTheOldestTablesPastItsLimit) {
  struct Table {
    std::size_t bytes() const { return 30'000'000; }
  };
  forget_remembered();
  std::vector<std::weak_ptr<const Table>> tables;
  for (std::uint64_t key = 0; key < 5; ++key)
    tables.push_back(remembered(key, [] { return Table{}; }));
  // Two of them fit in 80 MB.
  for (int key = 0; key < 5; ++key) EXPECT_EQ(tables[key].expired(), key < 3) << key;
}

// Every value, best move and strategy's set along the start of one game.
std::vector<double> findings_in(const std::string& game, const std::string& options) {
  std::vector<double> found;
  Random random(1);
  for (const auto play = open_game(game, options)->start();
       !play->over() && play->ply_count() < 12;) {
    const std::string move = play->random_move(random);
    if (play->to_move() != chance_player) {
      for (const auto& [text, value, is_best, probability] : play->solve().moves) {
        found.insert(found.end(),
                     {static_cast<double>(hash_text(text)), value.worth, 1.0 * value.plies_to_end,
                      static_cast<double>(value.certainty), 1.0 * value.contradicts_clues,
                      1.0 * value.already_answered, 1.0 * value.needs_doing, 1.0 * is_best});
      }
      for (const Evidence::Support& support : play->evidence(move).strategies)
        found.push_back(static_cast<double>(support.signature));
    }
    play->apply(move);
  }
  return found;
}

TEST(StoredValues, AreThoseOfTheJudgeAndSpareEverySearch) {
  const std::vector<std::pair<std::string, std::string>> games = {
      {"wari", "cups=3 beads=2"},
      {"wari", "cups=3 beads=2 rules=abapa"},
      {"hex", "size=3"},
      {"hex", "size=4"},
      {"fleet", "pieces=LT size=6"},
      {"fleet", "pieces=FT size=6"},
      {"black-box", "preset=starter"}};
  const auto judge_all = [&] {
    std::vector<std::vector<double>> found;
    for (const auto& [game, options] : games) {
      forget_remembered();
      found.push_back(findings_in(game, options));
    }
    return found;
  };
  const auto without_store = judge_all();
  const WithTestStore store;
  EXPECT_EQ(judge_all(), without_store);
  const int searches = store->searches();
  EXPECT_GT(searches, 50);
  EXPECT_EQ(judge_all(), without_store);
  EXPECT_EQ(store->searches(), searches);
}

}  // namespace
}  // namespace ludus::testing
