// Every game, in a language that has no Latin letters.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/error.h"
#include "engine/fractions/bank/bank.h"
#include "engine/fractions/bank/figure.h"
#include "engine/fractions/misconceptions.h"
#include "engine/games/catalogue.h"
#include "locale/template.h"
#include "protocols/model/game_phrases.h"
#include "tests/locale/pseudo_language.h"
#include "tests/support/every_game.h"

namespace ludus::testing {
namespace {

using ::testing::IsEmpty;
using Messages = std::map<std::string, Message>;  // by their English

void add(Messages& all, const Message& message) { all.emplace(message, message); }

void add(Messages& all, Scene scene) {
  // A move's notation may look like a word, as Sprouts' "bb" does.
  for (Target& target : scene.targets) {
    if (target.name.parts() == std::vector<Message>{target.move})
      target.name = Message(target.name.pattern(), std::vector<Message>{"1"});
  }
  for_each_text(scene, [&](const Message& text) { add(all, text); });
}

// The usual game, its presets and small forms, and each other choice of each option.
std::vector<std::shared_ptr<const Game>> forms_of(const GameInfo& info) {
  std::vector<std::string> options = info.small_options;
  options.emplace_back();
  for (const Preset& preset : info.presets) options.push_back("preset=" + preset.id);
  for (const OptionSpec& option : info.options) {
    for (const std::string& choice : option.choices) options.push_back(option.name + "=" + choice);
    if (option.kind == OptionSpec::Kind::flag)
      options.push_back(option.name + (option.default_value == "true" ? "=false" : "=true"));
  }
  std::map<std::string, std::shared_ptr<const Game>> games;
  for (const std::string& text : options) {
    try {
      const auto game = open_game(info.id, text);
      games.emplace(game->options(), game);
    } catch (const Error&) {
      continue;  // this choice does not go with the other options' defaults
    }
  }
  std::vector<std::shared_ptr<const Game>> forms;
  for (const auto& [text, game] : games) forms.push_back(game);
  return forms;
}

void add_play(Messages& all, const Game& game, Random& random) {
  const std::vector<std::string> names = {"李", "王", "张", "刘", "陈", "杨", "黄", "赵"};
  const std::span players(names.data(), static_cast<std::size_t>(game.players()));
  for (const Message& rule : game.rule_messages()) add(all, rule);
  for (const auto play = game.start(); play->ply_count() < 80;) {
    for (int viewer = 1; viewer <= game.players(); ++viewer) {
      Scene scene = play->scene(viewer, players);
      for (int taps = 0; add(all, scene), taps < 3 && !scene.targets.empty(); ++taps)
        scene = play->scene(viewer, players, std::string(random.pick(scene.targets).draft));
    }
    if (play->over()) {
      for (int viewer = 1; viewer <= game.players(); ++viewer) {
        for (const Remark& remark : play->ending(viewer)) add(all, remark.words);
      }
      break;
    }
    const bool is_chance = play->to_move() == chance_player;
    play->apply(play->random_move(random));
    const Message narration = play->narration(play->ply_count() - 1);
    add(all, narration);
    if (!is_chance) {
      ASSERT_EQ(narration.by("李"), "李 " + narration);
    }
  }
}

void add_for_teachers(Messages& all, const Game& game) {
  const GameInfo& info = game.info();
  add(all, info.title);
  add(all, info.summary);
  for (const Message& note : info.notes) add(all, note);
  for (const OptionSpec& option : info.options) add(all, option.help);
  for (const Preset& preset : info.presets) add(all, preset.description);
  for (const StrategyInfo& strategy : game.strategies()) {
    for (const Message& text :
         {strategy.sentence, strategy.next_question, strategy.discovery, strategy.lapse})
      add(all, text);
  }
  for (const DegreeInfo& degree : game.degrees()) add(all, degree.sentence);
  for (const LikingInfo& liking : game.likings()) add(all, liking.sentence);
  for (const FeatureInfo& feature : game.features()) {
    if (feature.says) add(all, feature.says(1));
  }
  if (game.options() != open_game(info.id)->options()) return;
  if (const auto picture = game.theory_picture()) add(all, *picture);
}

template <class Word>
std::set<std::string> left_in_english(const Messages& all, const Word& word) {
  std::set<std::string> left;
  for (const auto& [english, message] : all) {
    if (const std::string text = word(message); has_english(text) && left.size() < 8)
      left.insert(text);
  }
  return left;
}

void expect_translated(const Messages& all) {
  EXPECT_THAT(left_in_english(all, pseudo_language()), IsEmpty());
  for (const auto& [english, message] : all) ASSERT_EQ(english_by_icu()(message), english);
}

class GameWords : public ::testing::TestWithParam<std::string> {};

TEST_P(GameWords, LeaveNoEnglish) {
  const GameInfo& info = find_game(GetParam()).info;
  Messages all;
  Random random(1);
  for (const auto& game : forms_of(info)) add_play(all, *game, random);
  ASSERT_GT(all.size(), 10U);

  // A protocol's table, with every key that `ludus phrases` lists for the game.
  GamePhrases table;
  for (const std::string& pattern : patterns_shown_by(*open_game(info.id))) {
    for (const std::string& key : game_phrase_keys(pattern)) table[key] = in_pseudo_language(key);
  }
  EXPECT_THAT(left_in_english(all, [&](const Message& text) { return reworded(text, table, {}); }),
              IsEmpty());

  for (const auto& game : forms_of(info)) add_for_teachers(all, *game);
  expect_translated(all);
}

INSTANTIATE_TEST_SUITE_P(Catalogue, GameWords, every_game(), named_by_game);

TEST(BankWords, LeaveNoEnglish) {
  Messages all;
  for (const fractions::QuestionType& type : fractions::question_types()) {
    add(all, type.method);
    add(all, type.example);
    for (int level = 1; level <= fractions::level_count; ++level) {
      add(all, type.levels[level - 1]);
      for (const fractions::BankQuestion& question : fractions::bank_questions(type, level)) {
        add(all, question.prompt);
        for (const fractions::Option& option : question.options) add(all, option.text);
        if (!question.figure.empty()) add(all, fractions::draw_figure(question.figure));
      }
    }
  }
  for (const std::string& id : fractions::misconception_ids())
    add(all, fractions::misconception_sentence(id));
  ASSERT_GT(all.size(), 1000U);
  expect_translated(all);
}

}  // namespace
}  // namespace ludus::testing
