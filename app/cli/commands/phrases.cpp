#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "app/cli/command.h"
#include "engine/fractions/bank/figure.h"
#include "engine/games/catalogue.h"
#include "protocols/model/round.h"
#include "storage/study/study.h"

namespace ludus::cli {
namespace {

// A JSON string is a TOML string too.
std::string toml_text(const std::string& text) { return nlohmann::json(text).dump(); }

// The keys of [game_phrases] are finished sentences, which only plays of the game can show.
void gather_patterns(const GameChoice& choice, std::set<std::string>& patterns) {
  const auto add = [&](std::string_view text) {
    for (const std::string& pattern : game_phrase_keys(text)) patterns.insert(pattern);
  };
  Random random(0);
  for (int round = 0; round < 30; ++round) {
    const auto game = choice.draw(random);
    const std::vector<std::string> no_names(game->players());
    for (const std::string& rule : game->rules()) add(rule);
    for (const auto play = game->start(); play->ply_count() < 200;) {
      Scene scene = play->scene(play->over() ? 1 : std::max(1, play->to_move()), no_names);
      for_each_text(scene, add);
      if (play->over()) break;
      if (!scene.targets.empty()) {
        Scene drafted = play->scene(play->to_move(), no_names, random.pick(scene.targets).draft);
        for_each_text(drafted, add);
      }
      const bool well = play->to_move() != chance_player && random.chance(0.5);
      play->apply(well ? play->perfect_move(random) : play->random_move(random));
      add(play->narration(play->ply_count() - 1));
    }
  }
}

void gather_patterns(const FractionStep& step, std::set<std::string>& patterns) {
  const auto add = [&](std::string_view text) {
    for (const std::string& pattern : game_phrase_keys(text)) patterns.insert(pattern);
  };
  for (const auto& round : step.rounds) {
    for (const QuestionPool& pool : round->pools) {
      for (const std::string& paragraph : pool.help) add(paragraph);
      for (const fractions::BankQuestion& question : pool.questions()) {
        add(question.prompt);
        if (!question.figure.empty()) add(fractions::draw_figure(question.figure).description);
      }
    }
  }
}

void run_phrases(const Call& call) {
  const Protocol protocol = call.has("PROTOCOL") ? protocol_in(call.text("PROTOCOL")) : Protocol{};
  call.out << "[phrases]\n";
  for (std::size_t i = 0; i < Phrases::keys().size(); ++i)
    call.out << Phrases::keys()[i] << " = " << toml_text(protocol.phrases.texts[i]) << '\n';
  std::set<std::string> patterns;
  for (const Step* step : protocol.steps_and_variants()) {
    if (step->game() != nullptr) gather_patterns(*step->game(), patterns);
    if (const auto* fractions = step->as<FractionStep>()) gather_patterns(*fractions, patterns);
  }
  std::erase_if(patterns, [](const std::string& pattern) {
    return pattern.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  });
  if (!patterns.empty()) call.out << "\n[game_phrases]\n";
  for (const std::string& pattern : patterns) {
    const auto own = protocol.phrases.game_texts.find(pattern);
    call.out << toml_text(pattern) << " = "
             << toml_text(own == protocol.phrases.game_texts.end() ? pattern : own->second) << '\n';
  }
}

}  // namespace

Command phrases_command() {
  return {"phrases",
          "Print what pupils are told, as TOML to translate or reword",
          {"[PROTOCOL]"},
          {},
          run_phrases};
}

}  // namespace ludus::cli
