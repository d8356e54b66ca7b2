// The gallery's list: whom each lesson suits, and how long it takes.

#include <algorithm>
#include <cmath>
#include <set>

#include "app/staff/lessons.h"
#include "engine/games/catalogue.h"
#include "protocols/lessons/lesson.h"
#include "protocols/library_words.h"
#include "protocols/steps/fractions/fraction_step.h"
#include "protocols/steps/play/play_step.h"
#include "protocols/steps/probe/probe_step.h"

namespace ludus::staff {
namespace {

enum class Topic {
  arithmetic,
  place_value,
  fractions,
  powers,
  patterns,
  coordinates,
  shape,
  symmetry,
  networks,
  probability,
  experiments,
  logic,
  working_backwards,
};

Message topic_name(Topic topic) {
  static const Message names[] = {
      msg("Mental arithmetic"),  msg("Place value"), msg("Fractions"),       msg("Powers"),
      msg("Patterns and rules"), msg("Coordinates"), msg("Shape and space"), msg("Symmetry"),
      msg("Networks"),           msg("Probability"), msg("Fair tests"),      msg("Logic"),
      msg("Working backwards")};
  return names[static_cast<int>(topic)];
}

struct Suitability {
  int from_age = 0;
  int to_age = 0;
  int moves = 0;
  std::set<Topic> topics;
};

const Suitability& suitability_of(const std::string& game) {
  using enum Topic;
#define LUDUS_AUDIENCE(id, from_age, to_age, moves, ...) \
  {id, {from_age, to_age, moves, {__VA_ARGS__}}},
  static const std::map<std::string, Suitability> table = {
#include "engine/games/audiences.def"
  };
#undef LUDUS_AUDIENCE
  return table.at(game);
}

Suitability of_fractions() { return {10, 15, 0, {Topic::fractions}}; }

// Assumed times, in minutes.
constexpr double to_sign_in = 5;
constexpr double to_read = 1;
constexpr double to_move = 8.0 / 60;
constexpr double to_answer = 0.5;
constexpr double to_write = 3;

double play_minutes(const std::string& game, int plays) {
  return to_read + plays * (suitability_of(game).moves + 1) * to_move;
}

double within(std::optional<std::int64_t> limit_ms, double minutes) {
  return limit_ms ? std::min(minutes, static_cast<double>(*limit_ms) / 60'000) : minutes;
}

double step_minutes(const Step& step) {
  if (const auto* plays = step.as<PlayStep>())
    return within(plays->time_limit_ms, play_minutes(plays->game.id, plays->plays));
  if (const auto* probes = step.as<ProbeStep>())
    return to_read + 2 * to_move * std::max<double>(probes->probes, std::ssize(probes->positions));
  if (const auto* quiz = step.as<FractionStep>())
    return within(quiz->time_limit_ms, step.facts().length * to_answer);
  if (step.questions() == nullptr) return to_read;
  double minutes = 0;
  for (const Item& item : step.questions()->items)
    minutes += item.kind == Item::Kind::text ? to_write : to_answer;
  return minutes;
}

// Up to the next five, so as not to seem exact.
int lesson_minutes(double of_steps) {
  return 5 * static_cast<int>(std::ceil((to_sign_in + of_steps) / 5));
}

int longest_lesson(const Protocol& protocol) {
  double longest = 0;
  for (const Visit& visit : protocol.visits) {
    for (const std::string& condition : protocol.design.arms()) {
      double minutes = 0;
      for (const Step& step : visit.steps) {
        if (admits(step.only, condition)) minutes += step_minutes(step.under(condition));
      }
      longest = std::max(longest, minutes);
    }
  }
  return lesson_minutes(longest);
}

// A lesson suits those who are old enough for all of it, and young enough for some.
void describe(Offer& offer, const std::vector<Suitability>& parts) {
  std::set<Topic> topics;
  for (const Suitability& part : parts) {
    offer.from_age = std::max(offer.from_age, part.from_age);
    offer.to_age = std::max(offer.to_age, part.to_age);
    topics.insert(part.topics.begin(), part.topics.end());
  }
  for (const Topic topic : topics) offer.topics.push_back(topic_name(topic));
}

Offer shipped_offer(const std::string& name) {
  const Protocol protocol = ProtocolSource::load(name).parse();
  Offer offer{.protocol = name,
              .title = library_text(protocol.title),
              .summary = library_text(protocol.summary),
              .is_trial = protocol.is_trial(),
              .minutes = longest_lesson(protocol),
              .lessons = static_cast<int>(protocol.visits.size())};
  std::vector<Suitability> parts;
  for (const Step* step : protocol.steps()) {
    if (step->facts().asks_fractions) parts.push_back(of_fractions());
    if (step->game() == nullptr) continue;
    parts.push_back(suitability_of(step->game()->id));
    if (!offer.game.empty()) continue;
    offer.game = step->game()->id;
    offer.options = step->game()->first()->options();
  }
  describe(offer, parts);
  return offer;
}

Offer game_offer(const LessonPlan& plan) {
  const GameInfo& game = find_game(plan.game).info;
  constexpr int usual_lesson = 45;
  Offer offer{"", game.title, game.summary, game.id};
  const auto minutes = [&] {
    return lesson_minutes(play_minutes(game.id, offer.plays) + to_write);
  };
  offer.plays = has_one_answer(*open_game(game.id)) ? 1 : GameLesson{}.plays;
  while (offer.plays > 1 && minutes() > usual_lesson) --offer.plays;
  offer.minutes = minutes();
  describe(offer, {suitability_of(game.id)});
  const Offer lesson = shipped_offer(lesson_name(game.id));
  offer.ready = {lesson.protocol, lesson.options, lesson.minutes, plan.limit};
  return offer;
}

Offer course_offer() {
  Offer offer{.title = msg("Fraction Run"),
              .summary = msg("A platform game whose treasures are fraction questions, on a topic "
                             "that you choose. A mistake gets help, and comes back later."),
              .minutes = lesson_minutes(course_lesson_minutes),
              .is_course = true};
  describe(offer, {of_fractions()});
  return offer;
}

std::vector<Offer> make_offers() {
  std::vector<Offer> all = {course_offer()};
  for (const LessonPlan& plan : lesson_plans()) all.push_back(game_offer(plan));
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    const auto has_it = [&](const Offer& one) {
      return one.ready && one.ready->protocol == shipped.name;
    };
    if (std::ranges::none_of(all, has_it)) all.push_back(shipped_offer(std::string(shipped.name)));
  }
  std::ranges::stable_sort(all, {}, [](const Offer& offer) {
    return std::tuple(offer.is_trial, offer.protocol.empty(), offer.protocol);
  });
  return all;
}

}  // namespace

std::vector<std::pair<std::string, Message>> fraction_topics() {
  return {{"pictures", msg("Pictures and the number line")},
          {"amounts", msg("Fractions of amounts")},
          {"equivalence", msg("Equal fractions")},
          {"comparing", msg("Comparing")},
          {"mixed-numbers", msg("Mixed numbers")},
          {"adding", msg("Adding")},
          {"subtracting", msg("Subtracting")},
          {"multiplying", msg("Multiplying")},
          {"dividing", msg("Dividing")},
          {"decimals", msg("Decimals")},
          {"percentages", msg("Percentages")}};
}

std::vector<Offer> offers() {
  static const std::vector<Offer> all = make_offers();
  return all;
}

}  // namespace ludus::staff
