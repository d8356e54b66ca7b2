// A draft is the start of a move's text: the man picked up, or all of a move up to its x.

#include <fmt/core.h>

#include <map>

#include "engine/games/board/morris/morris.h"
#include "engine/games/player_marks.h"

namespace ludus::inline engine::morris {

using board::Each;

namespace {

constexpr double span = 366;

Point centre_of(const Plan& plan, Plan::Place place) {
  const double step = span / (plan.width - 1);
  return {(board_width - span) / 2 + place.column * step, 55 + place.row * step};
}
Point centre_of(const Plan& plan, int point) { return centre_of(plan, plan.places[point]); }
double man_radius(const Plan& plan) { return plan.width == 7 ? 22 : 26; }

void draw_plan(Scene& scene, const Plan& plan, const Position& position) {
  scene.rect("board", {248, 4, 452, 452}, {palette::wood, palette::dark_wood, 3}, 16);
  scene.add_board({246, 2, 456, 456});
  for (int i = 0; i < plan.width; ++i) {
    const Point place = centre_of(plan, Plan::Place{i, i});
    scene.label(fmt::format("column-{}", i), Box::around({place.x, 16}, 20, 18),
                std::string(1, static_cast<char>('a' + i)));
    scene.label(fmt::format("row-{}", i), Box::around({259, place.y}, 18, 18),
                std::to_string(i + 1));
  }
  for (const Points mill : plan.mills) {
    if ((position.men[0] & mill) != mill && (position.men[1] & mill) != mill) continue;
    scene.line(fmt::format("mill-{}", mill),
               {centre_of(plan, board::lowest(mill)),
                centre_of(plan, static_cast<int>(std::bit_width(mill)) - 1)},
               palette::yellow, 20);
  }
  for (int point = 0; point < plan.point_count(); ++point) {
    for (const int other : Each{plan.neighbours[point] >> point << point}) {
      scene.line(fmt::format("line-{}-{}", point, other),
                 {centre_of(plan, point), centre_of(plan, other)}, palette::ink, 3);
    }
    scene.circle(fmt::format("point-{}", point), centre_of(plan, point), 7, {palette::ink});
  }
}

// Each man keeps his id from the hand to the board and on, so that he is seen to slide.
void draw_men(Scene& scene, const Morris& game, const Morris::View& view,
              std::optional<Move> begun) {
  std::map<int, std::pair<int, int>> standing;  // player and number, by point
  std::array<int, 2> placed = {};
  const auto make = [&](Move move, int player) {
    standing[move.to] =
        move.from == nowhere ? std::pair(player, placed[player - 1]++) : standing[move.from];
    standing.erase(move.from);
    standing.erase(move.removed);
  };
  for (const Morris::Ply& ply : view.history) make(ply.move, ply.player);
  if (begun) make(*begun, view.viewer);
  const auto id_of = [](int player, int number) {
    return fmt::format("man-{}-{}", player, number);
  };
  const auto draw = [&](int player, int number, Point centre, double radius) {
    draw_player_mark(scene, id_of(player, number), centre, radius, player);
  };
  if (const int next = placed[view.viewer - 1]; next < game.men && !begun)
    scene.held = id_of(view.viewer, next);
  keep_under_tags(scene, 60, 28);
  std::vector<Box> rows_in_hand;
  for (const double left : {19, 785}) {
    for (int row = 0; 3 * row < game.men; ++row)
      rows_in_hand.push_back({left, 96 + 52.0 * row, 156, 52});
  }
  scene.add_players(rows_in_hand);
  for (const int player : {1, 2}) {
    const double left = player == view.near_player ? 45 : 811;
    for (int number = placed[player - 1]; number < game.men; ++number) {
      const int slot = game.men - 1 - number;
      const int row = slot / 3;
      draw(player, number, {left + slot % 3 * 52, 122.0 + row * 52}, 22);
    }
    std::vector<Message> names;
    for (const auto& [point, man] : standing) {
      if (man.first != player) continue;
      draw(player, man.second, centre_of(game.plan, point), man_radius(game.plan));
      names.push_back(game.plan.name_of(point));
      if (names.back() == view.draft) scene.held = id_of(player, man.second);
    }
    const int in_hand = game.men - placed[player - 1];
    scene.label(fmt::format("count-{}", player), Box::around({left + 52, 74}, 174, 26),
                in_hand > 0 ? msg("{in_hand} to place", in_hand)
                            : msg("{men, plural, one {# man} other {# men}} left", names.size()),
                {palette::muted});
    scene.description.add_sentence(msg("{name}: {in_hand} to place; on the board {points}.",
                                       view.name_of(player), in_hand,
                                       names.empty() ? msg("none") : joined(names, ", ")));
  }
}

Box box_of(const Plan& plan, int point) { return Box::around(centre_of(plan, point), 58, 58); }

Target& offer(Scene& scene, const Plan& plan, int point, Message spoken) {
  return scene.target({plan.name_of(point), std::move(spoken), box_of(plan, point)});
}

// For a point that is not offered.
Message why_not(const Morris::View& view, int point, bool is_placing, bool is_removing) {
  const bool is_mine = board::has(view.position.men[view.viewer - 1], point);
  const bool is_theirs = board::has(view.position.men[2 - view.viewer], point);
  if (is_removing)
    return is_theirs ? msg("That man is safe in a mill.")
                     : msg("Choose one of the other player's men.");
  if (is_placing) return msg("That point is taken.");
  if (is_mine) return msg("That man cannot move.");
  if (is_theirs)
    return view.draft.empty() ? msg("That man is not yours.") : msg("That point is taken.");
  return view.draft.empty() ? msg("Pick up one of your men first.")
                            : msg("He cannot get there in one move.");
}

void ring(Scene& scene, const Plan& plan, int point, const std::string& id, Colour colour) {
  scene.circle(fmt::format("{}-{}", id, point), centre_of(plan, point), man_radius(plan) + 6,
               {palette::none, colour, 5});
}

void offer_removals(Scene& scene, const Morris& game, std::span<const Move> legal, Move begun) {
  scene.prompt = msg("A mill! Choose a man to remove.");
  for (const Move move : legal) {
    if (move.from != begun.from || move.to != begun.to) continue;
    ring(scene, game.plan, move.removed, "removable", palette::white);
    Target& target = offer(scene, game.plan, move.removed,
                           msg("Remove {point}", game.plan.name_of(move.removed)));
    target.move = game.move_text(move);
    draw_cross(target.ghost, "ghost", target.box.inset(16), palette::white, 6);
  }
}

void offer_steps(Scene& scene, const Morris& game, const Morris::View& view,
                 std::span<const Move> legal) {
  scene.prompt = legal.front().from == nowhere ? msg("Put a man on an empty point.")
                 : view.draft.empty()          ? msg("Pick up one of your men.")
                                               : msg("Choose where to move him.");
  Points offered = 0;
  const auto is_new = [&](int point) {
    return !board::has(std::exchange(offered, offered | 1U << point), point);
  };
  for (const Move move : legal) {
    const std::string from = move.from == nowhere ? "" : game.plan.name_of(move.from);
    if (move.from != nowhere && is_new(move.from)) {
      Target& man = offer(scene, game.plan, move.from, msg("Your man on {point}", from));
      man.draft = from == view.draft ? "" : from;
      man.kind = Target::Kind::piece;
      if (from == view.draft) ring(scene, game.plan, move.from, "lifted", palette::white);
    }
    if (from != view.draft || !is_new(move.to)) continue;
    if (move.from != nowhere) {
      scene.circle(fmt::format("step-{}", move.to), centre_of(game.plan, move.to), 11,
                   {palette::white, palette::ink, 2});
    }
    Target& target =
        offer(scene, game.plan, move.to, msg("Point {point}", game.plan.name_of(move.to)));
    const std::string text = game.move_text({move.from, move.to});
    (move.removed == nowhere ? target.move : target.draft) =
        move.removed == nowhere ? text : text + "x";
    draw_player_mark(target.ghost, "ghost", target.box.centre(), man_radius(game.plan), view.viewer,
                     130);
  }
}

}  // namespace

Scene Morris::scene(const View& view) const {
  Scene scene = scene_with_name_tags(*this, view);
  std::vector<Move> legal;
  if (view.my_turn) list_moves(view.position, legal);
  std::optional<Move> begun;
  for (const Move move : legal) {
    if (view.draft.ends_with('x') && move_text(move).starts_with(view.draft))
      begun = {move.from, move.to};
  }
  draw_plan(scene, plan, begun ? play(view.position, *begun) : view.position);
  if (!view.history.empty() && !begun)
    ring(scene, plan, view.history.back().move.to, "last", palette::dark_wood);
  draw_men(scene, *this, view, begun);
  for (int point = 0; point < plan.point_count() && !legal.empty(); ++point) {
    scene.refuse(box_of(plan, point),
                 why_not(view, point, legal.front().from == nowhere, begun.has_value()));
  }
  const Box cancel{view.viewer == view.near_player ? 10.0 : 776.0, 390, 174, 54};
  scene.add_controls({cancel});
  if (begun) {
    offer_removals(scene, *this, legal, *begun);
    scene.button({"cancel", msg("Start this move again"), cancel, "x"}, msg("Start again"), true,
                 palette::muted);
  } else if (view.my_turn) {
    offer_steps(scene, *this, view, legal);
  }
  return scene;
}

}  // namespace ludus::inline engine::morris
