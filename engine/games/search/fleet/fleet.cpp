#include "engine/games/search/fleet/fleet.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "engine/solve/information.h"

namespace ludus::inline engine::fleet {
namespace {

Value judge_shot(const Census& census, Move shot) {
  const auto& answers = census.answers[shot.code];
  return judge_guess(answers, std::accumulate(answers.begin() + 1, answers.end(), 0.0),
                     census.certainty);
}

}  // namespace

int hits_in(const Clues& clues) {
  return static_cast<int>(std::ssize(clues) - std::ranges::count(clues, miss, &Clue::answer));
}

Message answer_words(int answer) {
  if (answer == miss) return msg("miss");
  return answer == plain_hit ? msg("hit") : msg("hit {letter}", letters[answer - 1]);
}

Fleet::Fleet(const Options& options)
    : Mystery({.secret_name = msg("the fleet"), .is_duel = true}),
      may_touch(options.flag("touching")),
      by_vectors(options.flag("vectors")),
      sea(options.integer("size"), options.text("pieces"), may_touch),
      censuses_("fleet census", options) {}

Moves Fleet::secrets() const {
  double orders = 1;
  for (auto piece = sea.pieces.begin(); piece != sea.pieces.end(); ++piece) {
    orders *= static_cast<double>(std::count_if(
        sea.pieces.begin(), piece + 1, [&](const Piece& other) { return piece->is_like(other); }));
  }
  double layouts = census({})->layouts;
  // A caller may go through all of a small set, so its size has to be right.
  if (layouts / orders < 20'000)
    layouts = sea.census({}, std::numeric_limits<std::int64_t>::max()).layouts;
  const auto draw = [this](Random& random) {
    std::optional<Layout> layout;
    while (!layout) layout = sea.scatter(random);
    return guess(sea.code_of(*layout));
  };
  return {.described = {{static_cast<std::uint64_t>(layouts / orders),
                         [](const Move& move) { return move.is_guess(); }, draw}}};
}

int Fleet::answer(Code secret, Move move) const {
  const Layout layout = sea.layout_of(secret);
  for (std::size_t piece = 0; piece < layout.size(); ++piece) {
    if (sea.placed(layout, piece).covers[move.code]) return sea.pieces[piece].hit;
  }
  return miss;
}

Standing Fleet::standing(const Clues& clues) const {
  const bool is_sunk = hits_in(clues) == sea.points_to_hit();
  return {is_sunk, is_sunk, static_cast<double>(clues.size())};
}

Moves Fleet::legal_moves(const Clues& clues) const {
  Points tried;
  for (const Clue& clue : clues) tried.set(clue.move.code);
  Moves shots;
  for (int point = 0; point < sea.side * sea.side; ++point) {
    if (!tried[point]) shots.listed.push_back(ask(point));
  }
  return shots;
}

std::optional<std::uint64_t> Fleet::kind_of(const Clues& clues, Move move) const {
  return move.is_ask() && !has_made(clues, move) ? std::optional(move.code) : std::nullopt;
}

std::string Fleet::move_text(Move move) const {
  return move.is_ask() ? spot_text(sea.spot_of(move.code))
                       : sea.layout_text(sea.layout_of(move.code));
}

std::optional<Move> Fleet::parse_move(std::string_view text) const {
  if (const auto spot = parse_spot(text); spot && std::max(spot->x, spot->y) < sea.side)
    return ask(sea.point_at(*spot));
  const auto layout = sea.parse_layout(text);
  if (!layout || layout->size() < sea.pieces.size()) return std::nullopt;
  return guess(sea.code_of(*layout));
}

std::shared_ptr<const Census> Fleet::census(const Clues& clues) const {
  return censuses_.find_or(clues, [&] { return sea.census(clues); });
}

Value Fleet::judge(const Clues& clues, Move move) const { return judge_shot(*census(clues), move); }

Survey Fleet::survey(const Clues& clues) const {
  const auto found = census(clues);
  const std::vector<Move> shots = legal_moves(clues).listed;
  std::vector<Value> values;
  for (const Move shot : shots) values.push_back(judge_shot(*found, shot));
  return survey_of(shots, values);
}

std::vector<Message> Fleet::rules() const {
  std::vector<Message> names;
  for (const Piece& piece : sea.pieces) {
    names.push_back(sea.has_letters() ? std::string(1, letters[piece.hit - 1])
                                      : std::to_string(piece.size));
  }
  return {
      sea.has_letters()
          ? msg("The letters {letters} are hidden upright on the grid's points.", and_list(names))
          : msg("Ships {lengths} points long are hidden on the grid, across or up.",
                and_list(names)),
      may_touch ? msg("They may touch, but they never share a point.")
                : msg("They never lie side by side or end to end, but their corners may meet."),
      by_vectors ? msg("Aim with a vector: how far across and how far up from your last shot.")
                 : msg("Shoot at a point: first how far across, then how far up."),
      sea.has_letters() ? msg("A hit tells you which letter you have hit.")
                        : msg("You are told hit or miss."),
      msg("Hit all {points} points in as few shots as you can.", sea.points_to_hit())};
}

Message Fleet::narrate(const Clue& clue) const {
  const std::string spot = spot_words(sea.spot_of(clue.move.code));
  if (clue.answer == miss) return msg("{player} shot at {spot}: miss.", spot);
  return msg("{player} shot at {spot}: {hit}!", spot, answer_words(clue.answer));
}

}  // namespace ludus::inline engine::fleet
