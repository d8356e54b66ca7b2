#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "protocols/model/parse_tables.h"
#include "protocols/steps/catalogue.h"

namespace ludus::inline protocols {
namespace {

constexpr int newest_format = 1;

Step parse_settings(const Setting& table, const ParseContext& context) {
  Step step{.settings = parse_step_settings(table, context)};
  step.id = table.need("id", "id = \"first-game\"").identifier();
  step.title = table.text_or("title", context.so_far.pupil_title);
  if (step.game() && table.find("title") == nullptr)
    step.title = step.game()->first()->info().title;
  return step;
}

// The step's table with a condition's keys in place of its own.
Setting overlaid(Setting table, const Setting& changes) {
  for (const Setting& change : changes.table().children) {
    if (change.key == "id" || change.key == "kind" || change.key == "only" ||
        change.key == "when") {
      change.refuse(fmt::format("a condition cannot change '{}'.", change.key),
                    "Use another step, with 'only'.");
    }
    std::erase_if(table.children, [&](const Setting& own) { return own.key == change.key; });
    table.children.push_back(change);
  }
  return table;
}

Step parse_step(const Setting& table, const ParseContext& context) {
  Step step = parse_settings(table, context);
  const Protocol& so_far = context.so_far;
  if (so_far.find_step(step.id) != nullptr || (so_far.consent && so_far.consent->id == step.id)) {
    table.find("id")->refuse(fmt::format("another step already has the id \"{}\".", step.id),
                             "Give each its own.");
  }
  step.only = parse_only(table, so_far.design);
  if (const Setting* when = table.find("when")) {
    when->table().allow_only(step.only.empty() ? so_far.design.conditions : step.only,
                             "'when', which takes conditions");
    for (const Setting& changes : when->children) {
      step.variants[changes.key] =
          std::make_shared<Step>(parse_settings(overlaid(table, changes), context));
    }
  }
  return step;
}

void add_step(const Setting& table, Protocol& protocol, const NamedFiles& files) {
  Step step = parse_step(table, {protocol, files});
  if (table.find("kind")->written != "consent")
    return protocol.visits.back().steps.push_back(std::move(step));
  if (protocol.consent || protocol.visits.size() > 1 || !protocol.steps().empty() ||
      !step.only.empty()) {
    table.refuse("a consent step comes once, for everyone, as the first step of the first visit.");
  }
  protocol.consent = std::move(step);
}

bool ever_needs_partner(const Step& step) {
  return step.facts().needs_partner || std::ranges::any_of(step.variants, [](const auto& variant) {
           return variant.second->facts().needs_partner;
         });
}

void add_visit(const Setting& table, Protocol& protocol, const NamedFiles& files) {
  table.allow_only({"id", "title", "step", "group", "partners", "counterbalance"}, "a visit");
  const Setting& id = table.need("id", "id = \"lesson\"");
  if (protocol.find_visit(id.identifier()) != nullptr) {
    id.refuse(fmt::format("another visit already has the id \"{}\".", id.written),
              "Give each its own.");
  }
  Visit& visit = protocol.visits.emplace_back(Visit{id.written});
  visit.title = table.text_or("title", "");
  const Setting* partners = table.find("partners");
  if (partners != nullptr) {
    visit.partners = static_cast<Pairing>(partners->one_of(pairing_names));
    visit.group = 2;
  }
  if (const Setting* group = table.find("group")) visit.group = group->integer(1, most_seats);
  for (const Setting& step : table.need("step", "[[visit.step]]").tables("visit.step"))
    add_step(step, protocol, files);
  if (partners != nullptr && std::ranges::none_of(visit.steps, ever_needs_partner)) {
    partners->refuse("no step of this visit is played against a partner.",
                     "Give a play step opponent = \"partner\", or remove 'partners'.");
  }
  if (const Setting* counterbalance = table.find("counterbalance")) {
    std::vector<std::string> ids;
    for (const Step& step : visit.steps) ids.push_back(step.id);
    visit.counterbalance = counterbalance->some_of(ids);
    if (visit.counterbalance.size() < 2)
      counterbalance->refuse("'counterbalance' needs two steps at least.");
  }
}

// A covariate is named after a heading of a class list, so its letters may be any language's.
const std::string& covariate_name(const Setting& name) {
  const auto letters = icu::UnicodeString::fromUTF8(name.text());
  bool is_sound = letters.length() <= 40 && u_isalpha(letters.char32At(0));
  for (int at = 0; at < letters.length(); at = letters.moveIndex32(at, 1)) {
    const UChar32 letter = letters.char32At(at);
    is_sound =
        is_sound &&
        ((u_isIDPart(letter) && !u_isIDIgnorable(letter) && !u_isupper(letter)) || letter == '-');
  }
  return is_sound ? name.text() : name.identifier();
}

std::vector<std::string> parse_covariates(const Setting& list) {
  std::vector<std::string> names;
  for (const Setting& name : list.list()) names.push_back(covariate_name(name));
  for (const char* taken :
       {"pupil", "school", "class", "condition", "status", "simulated", "name", "unit"}) {
    if (std::ranges::count(names, taken) > 0)
      list.refuse(fmt::format("\"{}\" is already a column for pupils.", taken), "Remove it.");
  }
  return list.some_of(names);
}

void parse_teacher_may(const Setting& root, Protocol& protocol) {
  protocol.allows_pacing = protocol.allows_follow_ups = !protocol.is_trial();
  const Setting* may = root.find("teacher_may");
  if (may == nullptr) return;
  may->table().allow_only({"pace", "follow_up"}, "[teacher_may]");
  protocol.allows_pacing = may->flag_or("pace", protocol.allows_pacing);
  protocol.allows_follow_ups = may->flag_or("follow_up", protocol.allows_follow_ups);
}

}  // namespace

Protocol parse_protocol(std::string_view source, std::string_view file_name,
                        const NamedFiles& files) {
  const Setting root = Setting::parse_toml(source, file_name);
  // The format is checked first, since a newer one would explain any unknown key.
  if (const Setting* format = root.find("format");
      format && format->integer(1, 1000) > newest_format) {
    format->refuse(fmt::format("format {} needs a newer Ludus; this one reads format {}.",
                               format->written, newest_format));
  }
  root.allow_only({"format", "title", "pupil_title", "summary", "covariates", "design", "phrases",
                   "game_phrases", "teacher_sees", "teacher_may", "analysis", "strategy", "visit",
                   "authors", "licence", "language"},
                  "the protocol");
  root.need("format", "format = 1");

  Protocol protocol{root.need("title", "title = \"My trial\"").text(), root.text_or("summary", "")};
  if (const Setting* covariates = root.find("covariates"))
    protocol.covariates = parse_covariates(*covariates);
  if (const Setting* design = root.find("design"))
    protocol.design = parse_design(*design, protocol.covariates);
  // Pupils are not shown a trial's title, since it tends to give the hypothesis away.
  protocol.pupil_title =
      root.text_or("pupil_title", protocol.design.conditions.empty() ? protocol.title : "Ludus");
  protocol.phrases = parse_phrases(root, files);
  if (const Setting* sees = root.find("teacher_sees"))
    protocol.teacher_sees_results = sees->one_of({"results", "progress"}) == 0;
  if (const Setting* analysis = root.find("analysis"))
    protocol.analysis = parse_analysis(*analysis, protocol.design);
  if (const Setting* authors = root.find("authors")) {
    for (const Setting& author : authors->list()) protocol.authors.push_back(author.text());
  }
  protocol.licence = root.text_or("licence", "");
  add_own_strategies(root, protocol.strategies);
  for (const Setting& visit : root.need("visit", "[[visit]]").tables("visit"))
    add_visit(visit, protocol, files);
  parse_teacher_may(root, protocol);
  return protocol;
}

}  // namespace ludus::inline protocols
