#include "protocols/steps/shared/board.h"

#include <algorithm>

#include "engine/core/stroke.h"
#include "engine/games/catalogue.h"
#include "protocols/sitting/sitting.h"

namespace ludus::inline protocols {
namespace {

std::vector<std::string> rules_of(const Game& game, const Phrases& phrases) {
  std::vector<std::string> rules;
  for (const Message& rule : game.rule_messages()) rules.push_back(phrases.from_game(rule));
  return rules;
}

}  // namespace

Board::Board(const Event& begun)
    : id_(begun.play), start_(begun.start), play_(start_play(*begun.start)) {}

bool Board::apply(const Event& event) {
  const bool is_move = event.kind == EventKind::move || event.kind == EventKind::setup;
  if (event.play != id_ || (!is_move && event.kind != EventKind::mark)) return false;
  if (play_.use_count() > 1) play_ = play_->clone();
  if (is_move) {
    play_->apply(event.value, event.attachment);
    moves_.push_back({event.value, event.attachment});
    if (event.kind == EventKind::setup) ++set_moves_;
    return true;
  }
  if (play_->over() || seats_of(play_->to_move()).empty()) return false;
  play_->set_mark({event.item, event.value});
  return true;
}

Event Board::event(EventKind kind, std::string item, std::string value) const {
  Event made = event_of(kind, std::move(item), std::move(value));
  made.play = id_;
  made.player = play().over() ? 0 : play().to_move();
  return made;
}

Viewpoint Board::viewpoint(int player, const Viewer& viewer) const {
  return {play(), start(), player, viewer.phrases, viewer.names, viewer.seats, set_moves_};
}

Event Board::move_event(const std::string& move, const Viewer& viewer) const {
  const auto legal = play().legal_text(move);
  if (!legal) viewer.refuse(Phrase::move_not_allowed);
  return event(EventKind::move, "", *legal);
}

Event Board::stroke_event(const std::string& points, const Viewer& viewer) const {
  const std::optional<std::vector<Point>> stroke = parse_stroke(points);
  StrokeReading reading = stroke ? play().read_stroke(*stroke) : StrokeReading{};
  if (!reading.problem.empty()) throw Refusal(viewer.phrases.from_game(reading.problem));
  if (reading.move.empty()) viewer.refuse(Phrase::move_not_allowed);
  Event drawn = event(EventKind::move, "", std::move(reading.move));
  drawn.attachment = std::move(reading.attachment);
  return drawn;
}

Reaction Board::react_to_tap(const std::string& target, const Viewer& viewer) const {
  const Scene scene = viewpoint(play().to_move(), viewer).scene(viewer.draft);
  const auto tapped = std::ranges::find(scene.targets, target, &Target::id);
  if (tapped == scene.targets.end()) viewer.refuse(Phrase::move_not_allowed);
  if (!tapped->move.empty()) return {{move_event(tapped->move, viewer)}};
  if (tapped->mark.place.empty()) return {.draft = tapped->draft};
  return {{event(EventKind::mark, tapped->mark.place, tapped->mark.value)}};
}

Reaction Board::react(const Input& input, const Viewer& viewer) const {
  switch (input.kind) {
    case Input::Kind::tap: return react_to_tap(input.value, viewer);
    case Input::Kind::move: return {{move_event(input.value, viewer)}};
    case Input::Kind::stroke: return {{stroke_event(input.value, viewer)}};
    default: viewer.refuse(Phrase::not_now);
  }
}

PlayStart seat_players(const Game& game, int player, int seats, int sides) {
  PlayStart start{.game = game.info().id,
                  .rules_version = game.info().rules_version,
                  .options = game.options()};
  for (int seat = 1; seat <= seats; ++seat)
    start.sides.push_back({(player - 1 + (seat - 1) % sides) % game.players() + 1, seat});
  return start;
}

PlayStart seat_to_move(const std::string& game, const ProbePosition& position, int seats) {
  const auto play = open_game(game, position.options)->start();
  for (const std::string& move : position.moves) play->apply(move);
  return seat_players(play->game(), play->to_move(), seats, 1);
}

std::vector<Event> play_begins(PlayStart start, std::span<const std::string> set_moves, int number,
                               const StepContext& context) {
  start.sequence = number;
  const auto play = start_play(start);
  const Id id = id_from_bits(mix(context.setup.run, context.screen_id));
  std::vector<Event> events = {{.kind = EventKind::play,
                                .play = id,
                                .start = std::make_shared<PlayStart>(std::move(start))}};
  for (const std::string& move : set_moves) {
    events.push_back(
        {.kind = EventKind::setup, .play = id, .player = play->to_move(), .value = move});
    play->apply(move);
  }
  return events;
}

void show_board(const Viewpoint& view, std::optional<std::string_view> draft, Screen& screen) {
  screen.kind = Screen::Kind::board;
  screen.paragraphs = rules_of(view.play.game(), view.phrases);
  screen.scene = draft ? view.scene(*draft) : view.still_scene();
  screen.message = view.what_happened();
}

void show_move(const Viewpoint& view, const std::string& move, MoveSign sign,
               std::string_view draft, Scene& scene) {
  mark_move(scene, view.play, move, sign, {view.start.first_player_in(view.shown)}, draft);
  // In a search the narration would tell the move's answer.
  if (view.play.game().keeps_secrets()) return;
  const auto after = view.play.clone();
  after->apply(move);
  const std::string told = view.told({after->narration(view.play.ply_count()), view.viewer});
  scene.description.add_sentence(view.phrases(
      sign == MoveSign::tick ? Phrase::ticked_move_is : Phrase::crossed_move_is, {told}));
}

void show_rules(const GameChoice& game, const Phrases& phrases, Screen& screen) {
  const auto example = game.first();
  screen.kind = Screen::Kind::rules;
  screen.progress = phrases(Phrase::how_to_play);
  screen.paragraphs = rules_of(*example, phrases);
  if (game.varies()) screen.paragraphs.push_back(phrases(Phrase::options_vary));
  screen.example = worked_example(*example, phrases);
}

}  // namespace ludus::inline protocols
