#include "protocols/steps/questions/item_parse.h"

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/fractions/rational.h"

namespace ludus::inline protocols {
namespace {

constexpr std::size_t most_choices = 11;

std::vector<std::string> parse_choices(const Setting& list) {
  std::vector<std::string> choices;
  for (const Setting& choice : list.list()) {
    if (std::ranges::count(choices, choice.text()) > 0) {
      choice.refuse(fmt::format("\"{}\" is offered twice.", choice.written), "Remove one.");
    }
    choices.push_back(choice.written);
  }
  if (choices.size() < 2 || choices.size() > most_choices)
    list.refuse(fmt::format("give from 2 to {} choices.", most_choices));
  return choices;
}

void parse_range(const Setting& table, Item& item) {
  item.whole = table.flag_or("whole", false);
  if (const Setting* min = table.find("min")) item.min = min->decimal();
  if (const Setting* max = table.find("max")) {
    item.max = max->decimal();
    const double least_room = item.whole ? 1 : 0;
    if (item.min && *item.max - *item.min < least_room) max->refuse("'max' must be above 'min'.");
  }
}

Item::ShowIf parse_show_if(const Setting& table, const std::vector<Item>& earlier) {
  table.table().allow_only({"item", "is"}, "'show_if'");
  constexpr std::string_view example = R"(show_if = { item = "played", is = ["Yes"] })";
  std::vector<std::string> ids;
  for (const Item& item : earlier) ids.push_back(item.id);
  const Item& other = earlier[table.need("item", example).one_of(ids)];
  Item::ShowIf show_if{other.id};
  for (const Setting& choice : table.need("is", example).list())
    show_if.choices.push_back(std::to_string(choice.one_of(other.choices) + 1));
  return show_if;
}

void parse_scale(const Setting& table, Item& item, const std::vector<Item>& earlier) {
  if (const Setting* scale = table.find("scale")) item.scale = scale->identifier();
  item.reversed = table.flag_or("reversed", false);
  if (item.reversed &&
      (item.scale.empty() || (item.kind == Item::Kind::number && !(item.min && item.max)))) {
    table.find("reversed")
        ->refuse("a reversed item needs a 'scale', and if it is a number, 'min' and 'max'.");
  }
  const auto clashes = [&](const Item& other) {
    return other.scale == item.id || other.id == item.scale;
  };
  if (clashes(item) || std::ranges::any_of(earlier, clashes))
    table.refuse("a scale and an item of one step cannot share a name.", "Rename one.");
  for (const Item& other : earlier) {
    if (!item.scale.empty() && other.scale == item.scale &&
        other.choices.size() != item.choices.size()) {
      table.refuse(fmt::format("the items of scale \"{}\" must have the same number of choices.",
                               item.scale));
    }
  }
}

void parse_key(const Setting& table, Item& item) {
  if (const Setting* form = table.find("form"))
    item.form = form->one_of({"a", "b"}) == 0 ? "a" : "b";
  item.exact = table.flag_or("exact", false);
  const Setting& answer = table.need("answer", "answer = \"3/4\"");
  item.answer = item.kind == Item::Kind::choice ? std::to_string(answer.one_of(item.choices) + 1)
                                                : join(words(answer.written), " ");
  const auto number = parse_rational(item.answer);
  if (!number) answer.refuse(R"('answer' takes a number such as 12, 0.75, "3/4" or "1 1/2".)");
  if (item.kind != Item::Kind::number) return;
  const auto decimal = parse_decimal(item.answer);
  if (!decimal)
    answer.refuse("this answer cannot be typed as a number.", "Use kind = \"fraction\".");
  if ((item.whole && number->denominator != 1) || *decimal < item.min.value_or(*decimal) ||
      *decimal > item.max.value_or(*decimal)) {
    answer.refuse("the item's own 'whole', 'min' or 'max' would refuse this answer.");
  }
}

std::vector<std::string> keys_for(Item::Kind kind, bool in_test) {
  std::vector<std::string> keys = {"id",   "kind",    "prompt", "picture", "picture_description",
                                   "only", "optional"};
  const auto add_if = [&](bool has, std::initializer_list<const char*> more) {
    if (has) keys.insert(keys.end(), more.begin(), more.end());
  };
  add_if(kind == Item::Kind::likert || kind == Item::Kind::choice || kind == Item::Kind::multiple,
         {"choices"});
  add_if(kind == Item::Kind::likert, {"faces"});
  add_if(kind == Item::Kind::number, {"min", "max", "whole"});
  add_if(!in_test, {"show_if"});
  add_if(!in_test && kind == Item::Kind::number, {"predicts"});
  add_if(!in_test && (kind == Item::Kind::likert || kind == Item::Kind::number),
         {"scale", "reversed"});
  add_if(in_test, {"answer", "form"});
  add_if(kind == Item::Kind::fraction, {"exact"});
  return keys;
}

int parse_goes_needed(const Setting& table) {
  table.table().allow_only({"game", "options"}, "'predicts'");
  const GameChoice game = parse_game(table);
  if (game.varies())
    table.refuse("a prediction needs fixed options.", "Remove one_of, from and to.");
  const std::optional<int> goes = game.first()->goes_needed();
  if (!goes) {
    table.refuse(fmt::format("the goes needed are not known for {} with these options.", game.id),
                 "Remove 'predicts', and compare the answer with the goes taken.");
  }
  return *goes;
}

Item parse_item(const Setting& table, bool in_test, const std::vector<Item>& earlier,
                const ParseContext& context) {
  const Setting& kind = table.need("kind", "kind = \"choice\"");
  kind.one_of(in_test ? std::vector<std::string>{"choice", "number", "fraction"}
                      : std::vector<std::string>{"likert", "choice", "multiple", "number", "text"});
  Item item;
  item.kind = static_cast<Item::Kind>(std::ranges::find(question_kind_names, kind.written) -
                                      question_kind_names);
  const std::vector<std::string> keys = keys_for(item.kind, in_test);
  table.allow_only(keys, fmt::format("a {} item", kind.written));

  const Setting& id = table.need("id", "id = \"enjoy\"");
  item.id = id.identifier();
  if (std::ranges::count(earlier, item.id, &Item::id) > 0) {
    id.refuse(fmt::format("another item of this step has the id \"{}\".", item.id),
              "Give each its own.");
  }
  item.prompt = table.need("prompt", "prompt = \"Did you enjoy it?\"").text();
  item.picture = parse_picture(table, context);
  // A pupil who cannot do a test item should not have to make something up.
  item.optional = table.flag_or("optional", in_test);
  item.only = parse_only(table, context.so_far.design);
  item.faces = table.flag_or("faces", false);
  if (std::ranges::count(keys, "choices") > 0)
    item.choices = parse_choices(table.need("choices", R"(choices = ["Yes", "No"])"));
  if (item.kind == Item::Kind::number) parse_range(table, item);
  if (const Setting* predicts = table.find("predicts"))
    item.true_value = parse_goes_needed(*predicts);
  if (const Setting* show_if = table.find("show_if"))
    item.show_if = parse_show_if(*show_if, earlier);
  in_test ? parse_key(table, item) : parse_scale(table, item, earlier);
  return item;
}

}  // namespace

std::vector<Item> parse_items(const Setting& step_table, bool in_test,
                              const ParseContext& context) {
  std::vector<Item> items;
  for (const Setting& table :
       step_table.need("item", "[[visit.step.item]]").tables("visit.step.item")) {
    Item item = parse_item(table, in_test, items, context);
    items.push_back(std::move(item));
  }
  return items;
}

}  // namespace ludus::inline protocols
