#include <algorithm>

#include "protocols/steps/questions/item_parse.h"
#include "protocols/steps/questions/question_step.h"

namespace ludus::inline protocols {
namespace {

// With items of its own, or with those of an earlier step of the same kind.
QuestionStep step_with_items(QuestionStep::Kind kind, const Setting& table,
                             const ParseContext& context) {
  const Setting* from = table.find("items_from");
  if (from == nullptr)
    return {{parse_items(table, kind == QuestionStep::Kind::test, context)}, kind};
  if (table.find("item") != nullptr)
    from->refuse("give either 'items_from' or items of its own, not both.");
  std::vector<std::string> ids;
  for (const Step* step : context.so_far.steps()) {
    const auto* earlier = step->as<QuestionStep>();
    if (earlier != nullptr && earlier->kind == kind) ids.push_back(step->id);
  }
  return {*context.so_far.find_step(ids[from->one_of(ids)])->questions(), kind};
}

}  // namespace

StepSettings parse_questionnaire(const Setting& table, const ParseContext& context) {
  allow_step_keys(table, {"item", "items_from"});
  return step_with_items(QuestionStep::Kind::questionnaire, table, context);
}

StepSettings parse_test(const Setting& table, const ParseContext& context) {
  allow_step_keys(table, {"item", "items_from", "form", "shuffle", "minutes"});
  QuestionStep step = step_with_items(QuestionStep::Kind::test, table, context);
  step.shuffle = table.flag_or("shuffle", false);
  step.time_limit_ms = parse_minutes(table);
  const auto in_form = [&](const char* form) {
    return std::ranges::count(step.items, form, &Item::form);
  };
  if (in_form("a") != in_form("b"))
    table.refuse("forms a and b must have the same number of items.");
  if (in_form("a") > 0) {
    step.form = table.need("form", "form = \"a\"").one_of({"a", "b"}) == 0 ? "a" : "b";
  } else if (const Setting* form = table.find("form")) {
    form->refuse("no item has a form.", "Give the items theirs, or remove this.");
  }
  return step;
}

StepSettings parse_reflection(const Setting& table, const ParseContext& context) {
  allow_step_keys(table, {"prompt", "optional", "about", "picture", "picture_description"});
  const Question question{
      .prompt = table.need("prompt", "prompt = \"How do you try to win?\"").text(),
      .picture = parse_picture(table, context)};
  const Item item{question, "reflection", table.flag_or("optional", false)};
  QuestionStep step{{{item}}, QuestionStep::Kind::reflection};
  std::vector<std::string> games;
  for (const Step* earlier : context.so_far.steps()) {
    if (earlier->game() != nullptr) games.push_back(earlier->id);
  }
  if (const Setting* about = table.find("about")) {
    step.about = games[about->one_of(games)];
  } else if (!games.empty()) {
    step.about = games.back();
  }
  return step;
}

}  // namespace ludus::inline protocols
