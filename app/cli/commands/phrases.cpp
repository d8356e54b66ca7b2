#include <set>

#include "app/cli/command.h"
#include "engine/core/error.h"
#include "engine/fractions/bank/bank.h"
#include "engine/fractions/bank/bridge.h"
#include "engine/fractions/bank/figure.h"
#include "engine/fractions/bank/help.h"
#include "locale/template.h"
#include "protocols/library_words.h"
#include "protocols/model/toml_string.h"
#include "protocols/steps/fractions/fraction_step.h"
#include "storage/study/study.h"

namespace ludus::cli {
namespace {

void add_keys(std::string_view pattern, std::set<std::string>& keys) {
  for (std::string& key : game_phrase_keys(pattern)) {
    if (key.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos)
      keys.insert(std::move(key));
  }
}

void add_keys_in(const Message& message, std::set<std::string>& keys) {
  add_keys(message.pattern(), keys);
  for (const Message& part : message.parts()) add_keys_in(part, keys);
}

void add_keys_in(const fractions::BankQuestion& question, std::set<std::string>& keys) {
  add_keys_in(question.prompt, keys);
  if (bridge_goal(question)) {
    add_keys_in(fractions::draw_lettered_line(1, 1, 0).description, keys);
  } else if (!question.figure.empty()) {
    add_keys_in(fractions::draw_figure(question.figure).description, keys);
  }
  for (const std::string& id : question.misconceptions())
    add_keys_in(fractions::misconception_reply(id), keys);
  if (const auto help = help_on(question)) {
    add_keys_in(help->hint, keys);
    add_keys_in(help->working, keys);
  }
}

void add_question_keys(const FractionStep& step, std::set<std::string>& keys) {
  for (const auto& round : step.rounds) {
    for (const QuestionPool& pool : round->pools) {
      if (const fractions::QuestionType* type = fractions::find_question_type(pool.type)) {
        add_keys_in(type->method, keys);
        add_keys_in(type->example, keys);
      }
      for (const fractions::BankQuestion& question : pool.questions()) {
        add_keys_in(question, keys);
        if (step.asks_in_world && pool.own.empty()) add_keys_in(as_bridge(question), keys);
      }
    }
  }
}

void run_phrases(const Call& call) {
  if (call.has("template")) {
    if (call.has("PROTOCOL")) fail("the template is the same for every protocol. Name none.");
    call.out << message_template() << library_template();
    return;
  }
  const Protocol protocol = call.has("PROTOCOL") ? protocol_in(call.text("PROTOCOL")) : Protocol{};
  call.out << "[phrases]\n";
  for (std::size_t i = 0; i < Phrases::keys().size(); ++i)
    call.out << Phrases::keys()[i] << " = " << toml_string(protocol.phrases.texts[i]) << '\n';
  std::set<std::string> keys;
  for (const Step* step : protocol.steps_and_variants()) {
    if (const auto* fractions = step->as<FractionStep>()) add_question_keys(*fractions, keys);
    if (step->game() == nullptr) continue;
    for (const std::string& pattern : patterns_shown_by(*step->game()->first()))
      add_keys(pattern, keys);
  }
  GamePhrases table = protocol.phrases.game_texts;
  for (const std::string& key : keys) table.emplace(key, key);
  if (!table.empty()) call.out << "\n[game_phrases]\n";
  for (const auto& [key, text] : table)
    call.out << toml_string(key) << " = " << toml_string(text) << '\n';
}

}  // namespace

Command phrases_command() {
  return {"phrases",
          "Print what pupils are told, as TOML to translate or reword",
          {"[PROTOCOL]"},
          {{"template", "", "print every message instead, as a gettext template (.pot)"}},
          run_phrases};
}

}  // namespace ludus::cli
