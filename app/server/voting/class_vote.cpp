#include "app/server/voting/class_vote.h"

#include <algorithm>
#include <atomic>

#include "app/server/voting/move_label.h"
#include "engine/core/problem.h"
#include "engine/play/move_list.h"
#include "storage/system/crypto.h"

namespace ludus::server {
namespace {

constexpr std::string_view change_button = "change-vote";

// Each round has its own, so that a late tap or a second press never counts in the next. Negated,
// it is a screen's id: apart from every other, and within what an input may quote.
int fresh_round() {
  static std::atomic<std::uint64_t> count = secure_random();
  return 10'000 + static_cast<int>(++count % 900'000);
}

Board board_for(const ClassVote::Setup& setup) {
  const Game& game = *setup.game;
  if (setup.kind == ClassVote::Kind::half_against_half && !ClassVote::suits_halves(game))
    fail(msg("{game} cannot be played half against half. That needs two players, and no secrets.",
             game.info().title));
  const std::unique_ptr<Play> position = game.start();
  const std::vector<ListedMove> moves = apply_written_moves(*position, setup.moves);
  int player = first_player(game);
  if (!setup.class_starts) player = player % game.players() + 1;
  if (setup.kind == ClassVote::Kind::position) {
    if (position->over()) fail(msg("that game is over, so there is no move to ask for."));
    if (position->to_move() != chance_player) player = position->to_move();
    if (position->to_move() == chance_player && !moves.empty())
      fail(msg("chance moves next there, so there is no move to ask for."));
  }
  const int sides = setup.kind == ClassVote::Kind::half_against_half ? 2 : 1;
  PlayStart start = seat_players(game, player, sides, sides);
  start.is_probe = setup.kind == ClassVote::Kind::position;
  Board board({.kind = EventKind::play, .play = 1, .start = std::make_shared<PlayStart>(start)});
  const EventKind kind = start.is_probe ? EventKind::setup : EventKind::move;
  for (const ListedMove& move : moves) board.apply(board.event(kind, "", move.text));
  return board;
}

}  // namespace

ClassVote::ClassVote(const Setup& setup, const Phrases& phrases)
    : kind_(setup.kind),
      phrases_(phrases),
      team_names_{phrases(Phrase::first_team), phrases(Phrase::second_team)},
      opponent_{setup.opponent, setup.game->info().fallible_rate},
      random_(setup.seed),
      board_(board_for(setup)),
      round_(fresh_round()) {
  check_opponent(*setup.game, setup.opponent);
  // A secret or a first throw needs no watching.
  while (!board_.play().over() && board_.play().to_move() == chance_player)
    apply(board_.event(EventKind::move, "", board_.play().random_move(random_)));
}

bool ClassVote::is_class_to_move() const {
  return !board_.play().over() && !board_.seats_of(board_.play().to_move()).empty();
}

// A newcomer joins the smaller half.
int ClassVote::seat_of(const std::string& voter) {
  if (kind_ != Kind::half_against_half) return 1;
  const auto in_first = std::ranges::count(seats_, 1, [](const auto& one) { return one.second; });
  return seats_.try_emplace(voter, 2 * in_first > std::ssize(seats_) ? 2 : 1).first->second;
}

bool ClassVote::has_turn(int seat) const {
  return is_class_to_move() && board_.seats_of(board_.play().to_move()).has(seat);
}

ClassVote::Ballot& ClassVote::ballot_of(const std::string& voter) {
  return ballots_.try_emplace(voter, Ballot{board_}).first->second;
}

Screen ClassVote::screen_for(const std::string& voter) {
  const std::lock_guard lock(mutex_);
  const int seat = seat_of(voter);
  const Ballot& ballot = ballot_of(voter);
  const Viewer viewer{{seat}, phrases_, team_names_, ballot.draft};
  const Viewpoint view = ballot.board.viewpoint(board_.start().first_player_in({seat}), viewer);
  const bool may_vote = is_open_ && has_turn(seat) && !ballot.move;
  Screen screen{
      .id = -round_,
      .title = phrases_(Phrase::vote_title, {phrases_.from_game(view.play.game().info().title)})};
  if (kind_ == Kind::half_against_half)
    screen.progress = phrases_(Phrase::your_team, {team_names_[seat - 1]});
  show_board(view, may_vote ? std::optional(viewer.draft) : std::nullopt, screen);
  if (view.play.over()) {
    screen.result = result_for(view.play, view.viewer, false);
    screen.verdict = view.verdict(screen.result);
  } else if (may_vote) {
    screen.scene->prompt = phrases_(Phrase::vote_prompt, {screen.scene->prompt});
  } else if (!has_turn(seat)) {
    const int mover = view.play.to_move();
    screen.waiting_for = mover == chance_player ? phrases_(Phrase::busy)
                                                : phrases_(Phrase::thinking, {view.subject(mover)});
  } else {
    if (ballot.move)
      screen.message =
          phrases_(Phrase::your_vote, {move_label(board_.play(), ballot.move->value, phrases_)});
    screen.waiting_for = phrases_(is_open_ ? Phrase::vote_is_in : Phrase::voting_is_over);
    if (is_open_) screen.buttons = {{std::string(change_button), phrases_(Phrase::change_vote)}};
  }
  return screen;
}

void ClassVote::take(const std::string& voter, const Input& input) {
  const std::lock_guard lock(mutex_);
  const int seat = seat_of(voter);
  if (input.screen != -round_ || !is_open_ || !has_turn(seat)) return;
  Ballot& ballot = ballot_of(voter);
  if (ballot.move) {
    if (input.kind == Input::Kind::button && input.value == change_button) ballot.move.reset();
    return;
  }
  const Reaction reaction =
      ballot.board.react(input, {{seat}, phrases_, team_names_, ballot.draft});
  if (reaction.draft) ballot.draft = *reaction.draft;
  for (const Event& event : reaction.events) {
    if (event.kind == EventKind::mark) {
      ballot.board.apply(event);
    } else {
      ballot.move = event;
      ballot.draft.clear();
    }
  }
}

std::vector<ClassVote::Count> ClassVote::counts() const {
  std::map<std::string, int> by_move;
  for (const auto& [voter, ballot] : ballots_) {
    if (ballot.move) ++by_move[ballot.move->value];
  }
  std::vector<Count> counts;
  counts.reserve(by_move.size());
  for (const auto& [move, votes] : by_move)
    counts.push_back({move, move_label(board_.play(), move, phrases_), votes});
  // By length first, so that 2 comes before 10.
  std::ranges::stable_sort(counts, {},
                           [](const Count& one) { return std::pair(-one.votes, one.move.size()); });
  return counts;
}

ClassVote::State ClassVote::state(const std::set<std::string>& present) {
  const std::lock_guard lock(mutex_);
  const Play& play = board_.play();
  State state{.kind = kind_,
              .round = round_,
              .play = play.clone(),
              .is_class_to_move = is_class_to_move(),
              .is_open = is_open_,
              .last_winner = last_winner_,
              .was_tie = was_tie_};
  const int player = state.is_class_to_move ? play.to_move() : board_.start().sides.front().player;
  const Viewpoint view = board_.viewpoint(player, {Seats::all(), phrases_, team_names_, ""});
  state.scene = view.scene();
  state.happened = view.what_happened();
  if (play.over()) state.verdict = view.verdict(result_for(play, player, false));
  if (state.is_class_to_move && kind_ == Kind::half_against_half) state.team = view.name_of(player);
  std::set<std::string> voters;
  for (const auto& [voter, ballot] : ballots_) {
    if (ballot.move) voters.insert(voter);
  }
  state.votes = static_cast<int>(voters.size());
  std::ranges::copy_if(present, std::inserter(voters, voters.end()),
                       [&](const std::string& voter) { return has_turn(seat_of(voter)); });
  state.voters = static_cast<int>(voters.size());
  if (!is_open_) state.counts = counts();
  return state;
}

void ClassVote::set_open(int round, bool is_open) {
  const std::lock_guard lock(mutex_);
  if (round == round_ && is_class_to_move()) is_open_ = is_open;
}

std::optional<std::string> ClassVote::play_winner(int round) {
  const std::lock_guard lock(mutex_);
  if (round != round_ || !is_class_to_move() || kind_ == Kind::position) return std::nullopt;
  const std::vector<Count> all = counts();
  if (all.empty()) fail(msg("nobody has voted yet."));
  const int tied = static_cast<int>(std::ranges::count(all, all.front().votes, &Count::votes));
  last_winner_ = all[random_.between(0, tied - 1)];
  was_tie_ = tied > 1;
  const auto chose_it = [&](const auto& one) {
    return one.second.move && one.second.move->value == last_winner_->move;
  };
  // A copy, with the line that the voter drew, if any. Applying it clears the ballots.
  apply(Event(*std::ranges::find_if(ballots_, chose_it)->second.move));
  return last_winner_->move;
}

void ClassVote::apply(const Event& move) {
  ballots_.clear();
  board_.apply(move);
  round_ = fresh_round();
  is_open_ = true;
  last_move_ = Clock::now();
}

bool ClassVote::advance(Clock::time_point now) {
  // Long enough to see the move before.
  constexpr std::chrono::milliseconds least_gap{700};
  std::unique_lock lock(mutex_);
  if (board_.play().over() || is_class_to_move() || now - last_move_ < least_gap) return false;
  const std::unique_ptr<Play> play = board_.play().clone();
  const int round = round_;
  Random random(random_.next());
  // The computer may think for long, and devices must not wait for it.
  lock.unlock();
  const std::string move = play->to_move() == chance_player ? play->random_move(random)
                                                            : opponent_.choose_move(*play, random);
  lock.lock();
  if (round == round_) apply(board_.event(EventKind::move, "", move));
  return true;
}

}  // namespace ludus::server
