#include "app/staff/lessons.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

#include "app/staff/action.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/fractions/run/course_file.h"
#include "engine/fractions/run/routes.h"
#include "engine/games/catalogue.h"
#include "protocols/lessons/lesson.h"
#include "protocols/library_words.h"

namespace ludus::staff {
namespace {

// One with no visits, if there is none yet.
Protocol protocol_so_far(const ProtocolSource& before) {
  return before.text.empty() ? Protocol{} : before.parse();
}

// A class's first lesson is in the console's language, and its later ones are in the same.
Language language_after(const Protocol& earlier) {
  return earlier.visits.empty() ? staff_language() : earlier.phrases.language();
}

toml::table options_table(const GameLesson& lesson) {
  const std::vector<OptionSpec>& specs = find_game(lesson.game).info.options;
  toml::table table;
  table.is_inline(true);
  for (const std::string& setting : words(lesson.options)) {
    const std::string name = setting.substr(0, setting.find('='));
    const std::string value = setting.substr(name.size() + 1);
    const auto spec = std::ranges::find(specs, name, &OptionSpec::name);
    using enum OptionSpec::Kind;
    const OptionSpec::Kind kind = spec == specs.end() ? text : spec->kind;
    if (kind == integer) {
      table.insert(name, std::stoi(value));
    } else if (kind == flag) {
      table.insert(name, lower_ascii(value) == "true");
    } else if (kind == integers) {
      toml::array numbers;
      for (const std::string& number : split(value, ',')) numbers.push_back(std::stoi(number));
      table.insert(name, std::move(numbers));
    } else {
      table.insert(name, value);
    }
  }
  return table;
}

toml::table visit_table(const GameLesson& lesson, const Language& language) {
  const std::string& id = lesson.game;
  using enum GameLesson::Against;
  // This checks the options too.
  const bool has_opponent = open_game(lesson.game, lesson.options)->players() > 1;
  const GameLesson::Against against = has_opponent ? lesson.against : computer;
  toml::table plays{{"id", id}, {"kind", "play"}, {"game", lesson.game}, {"plays", lesson.plays}};
  plays.insert("options", options_table(lesson));
  if (against != computer) plays.insert("opponent", against == partner ? "partner" : "perfect");
  const toml::table method{{"id", id + "-method"},
                           {"kind", "reflect"},
                           {"title", language(method_title())},
                           {"prompt", language(method_prompt())}};
  toml::table visit{
      {"id", id}, {"group", against == partner ? 2 : 1}, {"step", toml::array{plays, method}}};
  if (against == partner && !lesson.partners.empty()) visit.insert("partners", lesson.partners);
  return visit;
}

std::string toml_text(const toml::table& table) {
  std::ostringstream text;
  text << toml::toml_formatter(table, toml::format_flags::allow_unicode_strings) << '\n';
  return text.str();
}

// A visit and a step may share an id, but it is simpler to keep clear of both.
std::set<std::string> ids_in(const Protocol& protocol) {
  std::set<std::string> ids;
  for (const Visit& visit : protocol.visits) ids.insert(visit.id);
  for (const Step* step : protocol.steps()) ids.insert(step->id);
  if (protocol.consent) ids.insert(protocol.consent->id);
  return ids;
}

std::string free_id(const std::string& stem, const std::set<std::string>& taken) {
  std::string id = stem;
  for (int number = 2; taken.contains(id); ++number) id = fmt::format("{}-{}", stem, number);
  return id;
}

// Gives the visits and their steps ids that `earlier` does not have.
void make_ids_unique(toml::array& visits, const Protocol& earlier) {
  const std::set<std::string> old_ids = ids_in(earlier);
  std::set<std::string> visit_ids = old_ids;
  std::set<std::string> step_ids = old_ids;
  const auto rename = [](toml::table& table, std::set<std::string>& taken) {
    std::string& id = table["id"].ref<std::string>();
    std::string before = std::exchange(id, free_id(id, taken));
    taken.insert(id);
    return std::pair(before, id);
  };
  // A step refers only to earlier ones, so one pass is enough.
  std::map<std::string, std::string> renamed;
  const auto follow = [&](toml::node* reference) {
    if (reference == nullptr) return;
    std::string& id = reference->ref<std::string>();
    id = renamed.at(id);
  };
  for (toml::node& visit_node : visits) {
    toml::table& visit = *visit_node.as_table();
    rename(visit, visit_ids);
    for (toml::node& step_node : *visit["step"].as_array()) {
      toml::table& step = *step_node.as_table();
      renamed.insert(rename(step, step_ids));
      for (const char* key : {"about", "items_from", "questions_from"}) follow(step.get(key));
    }
    if (toml::array* moving = visit["counterbalance"].as_array()) {
      for (toml::node& id : *moving) follow(&id);
    }
  }
}

// What is there already is not written anew, since that would lose its author's comments.
ProtocolSource with_visits(toml::array visits, ProtocolSource before, const Protocol& earlier) {
  const Language language = language_after(earlier);
  const std::string title = language(msg("Maths games"));
  toml::table heading;
  if (before.text.empty()) {
    before.name = "lessons";
    heading = toml::table{{"format", 1}, {"title", title}};
    if (!language.is_english()) heading.insert("language", name_in_protocols(language));
    before.add_catalogue(language);
  } else if (earlier.design.conditions.empty() &&
             !toml::parse(before.text).contains("pupil_title")) {
    // Or pupils would be greeted by the name of the first week's game.
    heading.insert("pupil_title", title);
  }
  make_ids_unique(visits, earlier);
  before.text = (heading.empty() ? "" : toml_text(heading)) + before.text + "\n" +
                toml_text(toml::table{{"visit", visits}});
  before.parse();
  return before;
}

}  // namespace

ProtocolSource with_lesson(const GameLesson& lesson, ProtocolSource before) {
  const Protocol earlier = protocol_so_far(before);
  toml::array visits;
  visits.push_back(visit_table(lesson, language_after(earlier)));
  return with_visits(std::move(visits), std::move(before), earlier);
}

ProtocolSource with_lesson(const CourseLesson& lesson, ProtocolSource before) {
  if (lesson.topics.empty()) fail(msg("choose a topic for the questions."));
  std::vector<Message> about;
  for (const auto& [id, name] : fraction_topics()) {
    if (std::ranges::count(lesson.topics, id) > 0) about.push_back(name);
  }
  Message subtitle = about.size() == 1 ? about.front() : Message();
  toml::array courses;
  if (lesson.course.empty()) {
    for (const ShippedCourse& shipped : shipped_courses())
      courses.push_back(toml::table{{"name", shipped.name}});
  } else {
    const std::string file = fmt::format("course-{:08x}.course", hash_text(lesson.course) >> 32);
    const fractions::Course course = fractions::parse_course(lesson.course, file);
    routes_through(course);
    if (!course.title.empty()) subtitle = library_text(course.title);
    before.files[file] = lesson.course;
    courses.push_back(toml::table{{"file", file}});
  }
  const auto listed = [](const auto& values) {
    toml::array list;
    list.insert(list.end(), values.begin(), values.end());
    return list;
  };
  const Protocol earlier = protocol_so_far(before);
  const Language language = language_after(earlier);
  const Message game = msg("Fraction Run");
  const std::string title = language(joined({game, subtitle}, ": "));
  const toml::table step{{"id", "fraction-run"},
                         {"kind", "course"},
                         {"title", language(game)},
                         {"minutes", course_lesson_minutes},
                         {"ask", "world"},
                         {"adapt", true},
                         {"go_back", true},
                         {"types", listed(lesson.topics)},
                         {"levels", listed(lesson.levels)},
                         {"course", courses}};
  toml::array visits;
  visits.push_back(
      toml::table{{"id", "fraction-run"}, {"title", title}, {"step", toml::array{step}}});
  return with_visits(std::move(visits), std::move(before), earlier);
}

ProtocolSource with_shipped(const std::string& name, ProtocolSource before) {
  // A name that is not shipped must not be read as a file's.
  const ShippedProtocol* shipped = find_shipped_protocol(name);
  if (shipped == nullptr) fail(msg("there is no lesson called {name}.", in_quotes(name)));
  const Protocol earlier = protocol_so_far(before);
  ProtocolSource source = ProtocolSource::shipped(*shipped, language_after(earlier));
  const Protocol protocol = source.parse();
  if (protocol.is_trial()) {
    if (before.text.empty()) return source;
    fail(
        msg("this is a research trial, with its own rules about who does what and what is kept, "
            "and this class has lessons already. Make a new class for the trial."));
  }
  toml::array visits = *toml::parse(source.text)["visit"].as_array();
  if (visits.size() == 1) {
    toml::table& visit = *visits.front().as_table();
    visit.insert_or_assign("id", name);
    visit.insert("title", protocol.title);
  }
  return with_visits(std::move(visits), std::move(before), earlier);
}

}  // namespace ludus::staff
