// Every count that is put before a teacher, against a plain recount of the pupil's moves.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

#include "analysis/results/cohort.h"
#include "analysis/simulate/simulate_class.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "tests/support/every_game.h"
#include "tests/support/files.h"

namespace ludus::testing {
namespace {

using Tallied = std::pair<int, int>;  // hits and chances

struct Made {
  int game;
  std::shared_ptr<const Play> position;
  std::string move;
  Evidence evidence;

  bool can_win() const { return evidence.finishing.size < evidence.legal_count; }
  bool has_view(std::size_t strategy) const {
    return evidence.strategies[strategy].size < evidence.legal_count;
  }
};

// Whether the move was a hit; nothing if it was no chance.
using Rule = std::function<std::optional<bool>(const Made&)>;

std::optional<bool> among(const MoveTable& table, const Made& made,
                          const std::function<bool(std::size_t row)>& picks) {
  std::set<bool> seen;
  std::optional<bool> is_hit;
  for (std::size_t row = 0; row < table.ids.size(); ++row) {
    seen.insert(picks(row));
    if (table.ids[row] == made.evidence.move_id) is_hit = picks(row);
  }
  return seen.size() == 2 && !made.can_win() ? is_hit : std::nullopt;
}

std::string key_of(std::string words) {
  if (words.ends_with('.')) words.pop_back();
  return lower_ascii(words);
}

// All that may be said of a pupil in this game, by its words.
std::multimap<std::string, Rule> rules_for(const Game& game, const std::vector<Made>& moves) {
  std::multimap<std::string, Rule> rules;
  rules.emplace("takes a win that is one move away", [](const Made& made) {
    return made.can_win() ? std::optional(made.evidence.finishing.chosen) : std::nullopt;
  });
  std::optional<std::size_t> rung_below;
  for (std::size_t s = 0; s < game.strategies().size(); ++s) {
    const StrategyInfo& info = game.strategies()[s];
    const auto follows = [s](bool is_wanted, std::optional<std::size_t> below) -> Rule {
      return [=](const Made& made) -> std::optional<bool> {
        if (made.can_win() || !made.has_view(s) ||
            (below &&
             made.evidence.strategies[*below].signature == made.evidence.strategies[s].signature))
          return {};
        return made.evidence.strategies[s].chosen == is_wanted;
      };
    };
    rules.emplace(key_of(info.sentence), follows(true, {}));
    if (!info.lapse.empty()) rules.emplace(key_of(info.lapse), follows(false, {}));
    if (info.discovery.empty()) continue;
    rules.emplace(key_of(info.discovery), follows(true, rung_below));
    rung_below = s;
  }
  const std::size_t degrees = game.degrees().size();
  for (std::size_t c = 0; c < degrees + game.likings().size(); ++c) {
    const std::string& words =
        c < degrees ? game.degrees()[c].sentence : game.likings()[c - degrees].sentence;
    rules.emplace(key_of(words), [=](const Made& made) -> std::optional<bool> {
      const MoveTable& table = *made.evidence.scores;
      if (table.ids.empty()) return {};
      const double bar = c < degrees ? std::ranges::max(table.column(c)) - std::log(2) : 0;
      return among(table, made, [&](std::size_t row) { return table.column(c)[row] > bar; });
    });
  }
  std::set<std::pair<std::size_t, int>> values;
  for (const Made& made : moves) {
    const MoveTable table = made.position->features();
    const std::size_t row = std::ranges::find(table.ids, made.evidence.move_id) - table.ids.begin();
    for (std::size_t c = 0; c < game.features().size() && row < table.ids.size(); ++c) {
      if (game.features()[c].says) values.emplace(c, static_cast<int>(table.column(c)[row]));
    }
    rules.emplace("makes one favourite move", [id = made.evidence.move_id](const Made& other) {
      const MoveTable its = other.position->features();
      return among(its, other, [&](std::size_t at) { return its.ids[at] == id; });
    });
  }
  for (const std::pair<std::size_t, int>& value : values) {
    rules.emplace(key_of(game.features()[value.first].says(value.second)), [=](const Made& made) {
      const MoveTable table = made.position->features();
      return among(table, made,
                   [&](std::size_t row) { return table.column(value.first)[row] == value.second; });
    });
  }
  return rules;
}

std::vector<Made> moves_of(const PupilAnalysis& pupil) {
  std::vector<Made> moves;
  for (const SeatedPlay& play : pupil.plays) {
    const auto position = play.end->game().start();
    for (const Event* move : play.moves) {
      if (move->seat != 0)
        moves.push_back(
            {play.number, position->clone(), move->value, position->evidence(move->value)});
      position->apply(move->value, move->attachment);
    }
  }
  return moves;
}

// Returns how many counts it checked.
int check_sentence(const PupilAnalysis& pupil) {
  const StepResult& result = pupil.steps.at(0);
  SCOPED_TRACE(result.sentence);
  std::vector<Made> moves = moves_of(pupil);
  std::smatch match;
  // A simulated pupil who stops trying does not start again.
  if (std::regex_search(result.sentence, match, std::regex(R"(Stopped trying in games? (\d+))"))) {
    const auto first = moves.end() - result.found.moves_set_aside;
    EXPECT_EQ(first->game, std::stoi(match[1]));
    moves.erase(first, moves.end());
  }
  const int from_game = std::regex_search(result.sentence, match, std::regex(R"(about game (\d+))"))
                            ? std::stoi(match[1])
                            : 1;
  const auto rules = rules_for(*result.game, moves);
  static const std::regex claim(
      R"((earlier: )?(otherwise )?(?:(often|sometimes|nearly always|rarely|never|has not found|too soon to say about) )?)"
      R"(([^.:]+?) \((\d+) of (\d+) chances?\))");
  static const std::regex lead_in(R"((^|\. )(from about game \d+, |(?!earlier)[^.:]+: )+)");
  const std::string text = std::regex_replace(lower_ascii(result.sentence), lead_in, "$1");
  int checked = 0;
  for (const std::string& clause : split(text, '.')) {
    const std::string words(trim(clause));
    if (words.find(" chance") == std::string::npos || words.find('(') == std::string::npos)
      continue;
    if (!std::regex_match(words, match, claim)) {
      ADD_FAILURE() << "cannot read: " << words;
      continue;
    }
    const Tallied said{std::stoi(match[5]), std::stoi(match[6])};
    std::set<Tallied> recounts;
    for (auto [rule, end] = rules.equal_range(match[4]); rule != end; ++rule) {
      // A habit is counted where knowledge leaves it room; only the first has the word.
      for (const bool leaves_to_knowledge :
           {match[2].matched, text.find("otherwise") != text.npos}) {
        Tallied count;
        for (const Made& made : moves) {
          if ((made.game < from_game) != match[1].matched) continue;
          if (leaves_to_knowledge && made.has_view(*result.found.knowledge)) continue;
          if (const auto is_hit = rule->second(made))
            count = {count.first + *is_hit, count.second + 1};
        }
        recounts.insert(count);
      }
    }
    EXPECT_TRUE(recounts.contains(said)) << words << ": " << ::testing::PrintToString(recounts);
    const std::map<std::string, std::pair<double, double>> meanings = {
        {"", {0.8, 1}},
        {"nearly always", {0.8, 1}},
        {"often", {0.5, 0.8}},
        {"sometimes", {0, 0.8}},
        {"rarely", {0.001, 0.2}},
        {"never", {0, 0}},
        {"has not found", {0, 0.34}},
        {"too soon to say about", {0, 1}}};
    const auto [least, most] = meanings.at(match[3]);
    EXPECT_GE(said.first, least * said.second) << words;
    EXPECT_LE(said.first, most * said.second) << words;
    ++checked;
  }
  return checked;
}

class Sentences : public ::testing::TestWithParam<std::string> {};

TEST_P(Sentences, HaveTheCountsOfAPlainRecount) {
  const GameInfo& info = find_game(GetParam()).info;
  std::vector<std::string> options;
  // Cover Up's smallest board is over in one move each.
  const std::string small = info.id == "cover-up" ? "rows=4 cols=5" : info.small_options.front();
  for (const std::string& option : words(info.is_slow_to_judge ? small : "")) {
    const std::vector<std::string> sides = split(option, '=');
    options.push_back(fmt::format("{} = '{}'", sides[0], sides[1]));
  }
  const TempFolder folder;
  Study::create(
      folder / "s.ludus",
      ProtocolSource{"p", fmt::format("format = 1\ntitle = 'T'\n[[visit]]\nid = 'v'\n"
                                      "[[visit.step]]\nid = 's'\nkind = 'play'\nplays = 8\n"
                                      "game = '{}'\noptions = {{ {} }}\n",
                                      info.id, join(options, ", "))},
      1);
  Study study(folder / "s.ludus", Access::write);
  // Another --gtest_random_seed, with --gtest_shuffle, makes other pupils.
  const int seed = GTEST_FLAG_GET(shuffle) ? ::testing::UnitTest::GetInstance()->random_seed() : 1;
  simulate_class(study, {.pupils = info.is_slow_to_judge ? 10 : 24,
                         .seed = static_cast<std::uint64_t>(seed),
                         .slip = 0.15});
  int checked = 0;
  Cohort(study, true).analyse(TypedNames::kept, [&](const PupilAnalysis& pupil) {
    checked += check_sentence(pupil);
  });
  EXPECT_GT(checked, 0);
}

INSTANTIATE_TEST_SUITE_P(Property, Sentences, every_game(), named_by_game);

}  // namespace
}  // namespace ludus::testing
