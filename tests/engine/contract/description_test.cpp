// How every game must describe its strategies and its moves to the classifier.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

#include "engine/play/shared_features.h"
#include "tests/engine/contract/game_contract.h"

namespace ludus::testing {
namespace {

bool has_match(const std::string& text, const std::regex& pattern) {
  return std::regex_search(text, pattern);
}

void expect_plain(const std::string& text) {
  static const std::regex claim(
      R"(\b(always|never|whenever|wherever|whatever|only|every (turn|time|move)|when possible|ignores|knows|no (further|plan)|has not)\b)",
      std::regex::icase);
  static const std::regex notation(R"([a-z]\d|\w-\d|[_`{}])");
  EXPECT_FALSE(has_match(text, claim)) << text;
  EXPECT_FALSE(has_match(text, notation)) << text;
}

// It can follow "Often", and be followed by a count.
void expect_countable(const std::string& sentence) {
  static const std::regex form(R"(^[A-Z][a-z]+s\b[^.:;?!]*\.$)");
  EXPECT_TRUE(has_match(sentence, form)) << sentence;
  expect_plain(sentence);
}

// It can follow "Rarely".
void expect_verb_phrase(const std::string& phrase) {
  static const std::regex form(R"(^[a-z]+s\b[^.:;?!]*$)");
  EXPECT_TRUE(phrase.empty() || has_match(phrase, form)) << phrase;
  expect_plain(phrase);
}

TEST_P(GameContract, EachSentenceCanStandWithACount) {
  for_each_form([](const Game& game) {
    for (const StrategyInfo& strategy : game.strategies()) {
      if (strategy.id == "random") continue;
      expect_countable(strategy.sentence);
      expect_verb_phrase(strategy.lapse);
      expect_plain(strategy.discovery);
      EXPECT_FALSE(strategy.discovery.ends_with('.')) << strategy.id;
    }
    for (const DegreeInfo& degree : game.degrees()) {
      if (!degree.sentence.empty()) expect_countable(degree.sentence);
    }
    for (const LikingInfo& liking : game.likings()) expect_countable(liking.sentence);
  });
}

std::vector<std::string> feature_names(const Game& game) {
  std::vector<std::string> names;
  for (const FeatureInfo& feature : game.features()) names.push_back(feature.name);
  return names;
}

TEST_P(GameContract, HasFeaturesOfItsOwnWhoseNamesAreFixed) {
  const std::vector<std::string> names = feature_names(*open_game(GetParam()));
  EXPECT_GE(names.size(), shared_feature_infos().size() + 4);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
  EXPECT_THAT(names, ::testing::Each(::testing::MatchesRegex("[a-z]+(_[a-z]+)*")));
  for_each_form([&](const Game& game) {
    EXPECT_EQ(feature_names(game), names);
    for (const FeatureInfo& feature : game.features())
      EXPECT_NE(feature.meaning, "") << feature.name;
  });
}

void expect_a_row_for_each_move(const Play& play, const MoveTable& table, std::size_t columns) {
  // A player who hides a secret has one kind of move, which is not classified.
  const bool is_hiding = play.game().keeps_secrets() && play.move_count() == 1 && table.ids.empty();
  const std::size_t rows =
      is_hiding || play.move_count() > most_tabled_moves ? 0 : play.move_count();
  ASSERT_EQ(table.ids.size(), rows);
  EXPECT_EQ(std::set(table.ids.begin(), table.ids.end()).size(), rows);
  EXPECT_EQ(table.cells.size(), rows * columns);
  EXPECT_TRUE(std::ranges::all_of(table.cells, [](double cell) { return std::isfinite(cell); }));
  if (rows == 0) return;
  for (const std::size_t row : {std::size_t{0}, rows - 1})
    EXPECT_EQ(play.evidence(play.tabled_move(row)).move_id, table.ids[row]);
}

TEST_P(GameContract, EachLegalMoveHasFiniteFeaturesAndScores) {
  std::set<std::string> phrases;
  for_each_position([&](const Play& play, Random&) {
    if (!awaits_player(play)) return;
    const Game& game = play.game();
    const MoveTable table = play.features();
    expect_a_row_for_each_move(play, table, game.features().size());
    for (std::size_t column = 0; column < game.features().size(); ++column) {
      const FeatureInfo::Wording& says = game.features()[column].says;
      if (!says) continue;
      for (const double value : table.column(column)) phrases.insert(says(static_cast<int>(value)));
    }
    if (const auto scores = play.scores())
      expect_a_row_for_each_move(play, *scores, game.degrees().size() + game.likings().size());
  });
  for (const std::string& phrase : phrases) expect_verb_phrase(phrase);
}

TEST_P(GameContract, EachDegreeCountsAsAStrategyWhateverTheOptions) {
  const auto usual = open_game(GetParam());
  const bool is_rough =
      std::set<std::string>{"chance", "search", "experiment"}.contains(info().family);
  EXPECT_EQ(!usual->degrees().empty(), is_rough) << info().family;
  for_each_form([&](const Game& game) {
    EXPECT_TRUE(std::ranges::equal(game.degrees(), usual->degrees(), {}, &DegreeInfo::strategy,
                                   &DegreeInfo::strategy));
    EXPECT_TRUE(std::ranges::equal(game.likings(), usual->likings(),
                                   [](const LikingInfo& one, const LikingInfo& other) {
                                     return one.id == other.id && one.strengths == other.strengths;
                                   }));
    for (const DegreeInfo& degree : game.degrees())
      EXPECT_TRUE(game.find_strategy(degree.strategy)) << degree.strategy;
    for (const LikingInfo& liking : game.likings())
      EXPECT_FALSE(liking.strengths.empty()) << liking.id;
  });
}

// The mean log of how much likelier than chance a degree finds random moves. It is never above
// zero, and is near zero for a degree that random play would pass for.
TEST_P(GameContract, RandomPlayDoesNotPassForADegree) {
  const auto game = open_game(GetParam());
  std::vector<double> gains(game->degrees().size());
  int turns = 0;
  Random random(1);
  while (!gains.empty() && turns < 100) {
    for (const auto play = game->start(); !play->over() && turns < 100;
         play->apply(play->random_move(random))) {
      if (!awaits_player(*play) || play->move_count() < 2) continue;
      ++turns;
      for (std::size_t degree = 0; degree < gains.size(); ++degree) {
        const auto scores = play->scores()->column(degree);
        const double most = std::ranges::max(scores);
        const auto moves = static_cast<double>(scores.size());
        double weights = 0;
        for (const double score : scores) weights += std::exp(score - most);
        for (const double score : scores)
          gains[degree] += (score - most - std::log(weights / moves)) / moves;
      }
    }
  }
  for (std::size_t degree = 0; degree < gains.size(); ++degree)
    EXPECT_LT(gains[degree] / turns, -0.1) << degree << ": " << game->degrees()[degree].sentence;
}

}  // namespace
}  // namespace ludus::testing
