#include "app/console/home_actions.h"
#include "app/pages/notes_page.h"
#include "app/server/server.h"
#include "app/staff/action_forms.h"
#include "engine/fractions/run/course_file.h"
#include "engine/fractions/run/routes.h"
#include "engine/fractions/run/view.h"
#include "engine/games/catalogue.h"
#include "protocols/library_words.h"
#include "storage/import/enrol.h"
#include "storage/system/crypto.h"
#include "storage/system/output.h"

namespace ludus::console {
namespace {

using staff::Json;

constexpr std::string_view option_kind_names[] = {"integer", "flag", "choice", "integers", "text"};

Json game_form(const GameInfo& game, int plays) {
  Json form = {{"plays", plays}, {"options", Json::array()}, {"presets", Json::array()}};
  for (const OptionSpec& spec : game.options) {
    form["options"].push_back({{"name", spec.name},
                               {"kind", option_kind_names[static_cast<int>(spec.kind)]},
                               {"usual", spec.default_value},
                               {"help", capitalised(spec.help)},
                               {"low", spec.low},
                               {"high", spec.high},
                               {"choices", spec.choices}});
  }
  for (const Preset& preset : game.presets)
    form["presets"].push_back({{"options", preset.options}, {"description", preset.description}});
  return form;
}

Json list_offers(Home&, const Json&) {
  Json offers = Json::array();
  for (const staff::Offer& offer : staff::offers()) {
    offers.push_back({{"protocol", offer.protocol},
                      {"title", offer.title},
                      {"summary", offer.summary},
                      {"game", offer.game},
                      {"options", offer.options},
                      {"is_trial", offer.is_trial},
                      {"topics", offer.topics},
                      {"from_age", offer.from_age},
                      {"to_age", offer.to_age},
                      {"minutes", offer.minutes},
                      {"lessons", offer.lessons},
                      {"is_course", offer.is_course}});
    if (!offer.ready) continue;
    offers.back()["form"] = game_form(find_game(offer.game).info, offer.plays);
    offers.back()["ready"] = {{"protocol", offer.ready->protocol},
                              {"options", offer.ready->options},
                              {"minutes", offer.ready->minutes},
                              {"limit", offer.ready->limit}};
  }
  return offers;
}

Json show_picture(Home&, const Json& action) {
  return staff::picture_of(action.value("game", ""), action.value("options", ""));
}

// Fails if the options are wrong.
Json check_game(Home&, const Json& action) {
  const auto lesson = action.get<staff::GameLesson>();
  return {{"has_opponent", open_game(lesson.game, lesson.options)->players() > 1},
          {"picture", staff::picture_of(lesson.game, lesson.options)},
          {"warning", staff::grading_warning(lesson)}};
}

Json show_notes(Home& home, const Json& action) {
  const auto lesson = action.get<staff::GameLesson>();
  return home.pages().add(
      pages::notes_page(*open_game(lesson.game, lesson.options), staff::staff_language()));
}

// A real lesson for one pupil, served to this computer alone from a study that is thrown away.
struct Preview {
  explicit Preview(const ProtocolSource& protocol) {
    const std::filesystem::path file = folder.path() / "preview.ludus";
    Study::create(file, protocol, secure_random() >> 1);
    service.emplace(file, staff::Address{"127.0.0.1", 0});
    code = service->study().use([](Study& study) {
      return enrol(study, {{.name = "Preview", .class_name = "Preview"}}).added.at(0).code;
    });
    service->study().is_preview = true;
    service->start_server();
  }

  ScratchFolder folder;
  std::optional<staff::StudyService> service;
  std::string code;
};

Json try_lesson(Home& home, const Json& action) {
  auto choice = action.get<staff::AddLesson>();
  // Nobody else can reach a preview.
  choice.lesson.partners.clear();
  ProtocolSource source =
      choice.protocol.empty() ? choice.added_to({}) : ProtocolSource::load(choice.protocol);
  if (const ShippedProtocol* shipped = find_shipped_protocol(choice.protocol))
    source = ProtocolSource::shipped(*shipped, staff::staff_language());
  const auto preview = std::make_shared<Preview>(source);
  home.keep_preview(preview);
  return staff::ShownPage{preview->service->server()->urls().front() + "/#code=" + preview->code};
}

Json course_choices(Home&, const Json&) {
  Json choices = {{"topics", staff::fraction_topics()}, {"themes", fractions::theme_names}};
  for (const auto& [name, source] : shipped_courses())
    choices["courses"].push_back(
        {library_text(fractions::parse_course(source, name).title), source});
  return choices;
}

// The way that the proof goes from the start to the flag.
std::vector<int> trail_through(const fractions::Course& course) {
  std::vector<int> trail;
  fractions::RunState state = start_at(course);
  while (state.stage != fractions::Stage::finished) {
    if (!state.is_playing()) leave_treasure(course, false, state);
    for (const fractions::Keys keys : routes_through(course)[state.post]) {
      advance(course, keys, state);
      extend_trail(trail, state);
    }
  }
  return trail;
}

// What can be read of a course's file, and then its proof or what stands in the way.
Json check_course(Home&, const Json& action) {
  Json found;
  try {
    const fractions::Course course = fractions::parse_course(action.value("source", ""), "course");
    found = {{"title", course.title}, {"theme", course.theme}, {"map", course.map}};
    found["trail"] = trail_through(course);
    found["treasures"] = course.treasure_count();
  } catch (const ProblemError& error) {
    const Problem& problem = error.problems().front();
    found["problem"] = sentences({capitalised(problem.cause), problem.advice});
    if (const auto* flaw = dynamic_cast<const fractions::CourseFlaw*>(&error))
      found["spot"] = {flaw->spot.column, flaw->spot.row};
  }
  return found;
}

}  // namespace

std::vector<HomeAction> gallery_actions() {
  return {{"offers", list_offers},       {"picture", show_picture},
          {"check-game", check_game},    {"notes", show_notes},
          {"try", try_lesson},           {"course-choices", course_choices},
          {"check-course", check_course}};
}

}  // namespace ludus::console
