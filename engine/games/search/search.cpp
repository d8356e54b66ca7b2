#include "engine/games/search/search.h"

#include <algorithm>

#include "engine/games/best_score.h"

namespace ludus::inline engine::search {
namespace {

bool is_hiding(const Position& position) { return position.left_to_hide > 0; }

}  // namespace

Search::Search(const Options& options, std::unique_ptr<const Mystery> mystery,
               bool has_setter_option)
    : mystery_(std::move(mystery)),
      players_(options.integer("players")),
      by_partner_(has_setter_option && options.text("setter") == "partner"),
      secrets_(mystery_->secrets()) {}

Position Search::start() const {
  Position position{.left_to_hide = secrets_.empty() ? 0 : each_hides() ? players_ : 1};
  for (Position::Quest& quest : position.quests) quest.clues = no_clues_;
  return position;
}

int Search::to_move(const Position& position) const {
  return is_hiding(position) && !by_partner_ ? chance_player : position.turn;
}

int Search::setter_for(int seeker) const {
  if (!by_partner_) return chance_player;
  return each_hides() ? (seeker + players_ - 2) % players_ + 1 : 1;
}

std::optional<Code> Search::hidden_by(const Position& position, int player) const {
  const int seeker = next_after(player);
  return setter_for(seeker) == player ? position.quest_of(seeker).secret : std::nullopt;
}

Standing Search::standing_of(const Position& position, int player) const {
  return seeks(player) ? mystery_->standing(*position.quest_of(player).clues) : Standing{true};
}

// A player's hiding places are all one kind, so that the choice is neither graded nor classified.
Moves Search::legal_moves(const Position& position) const {
  if (!is_hiding(position)) return mystery_->legal_moves(movers_clues(position));
  return {.described = {{by_partner_ ? 1 : secrets_.size(),
                         [this](const Move& move) { return secrets_.contains(move); },
                         [this](Random& random) { return secrets_.sample(random); }}}};
}

std::optional<std::uint64_t> Search::kind_of(const Position& position, Move move) const {
  if (!is_hiding(position)) return mystery_->kind_of(movers_clues(position), move);
  if (!secrets_.contains(move)) return std::nullopt;
  return by_partner_ ? 0 : move.code;
}

bool Search::lists_every_move(const Position& position) const {
  return is_hiding(position) ? !by_partner_ : mystery_->lists_every_move();
}

Clue Search::clue_for(const Position& position, Move move) const {
  return {move, mystery_->answer(position.quest_of(position.turn).secret.value_or(0), move)};
}

Position Search::play(Position position, Move move) const {
  if (is_hiding(position)) {
    for (int seeker = 1; seeker <= players_; ++seeker) {
      if (setter_for(seeker) == to_move(position)) position.quests[seeker - 1].secret = move.code;
    }
    --position.left_to_hide;
    if (by_partner_) position.turn = next_after(position.turn);
    return position;
  }
  auto clues = std::make_shared<Clues>(movers_clues(position));
  clues->push_back(clue_for(position, move));
  position.quests[position.turn - 1].clues = std::move(clues);
  position.is_over = true;
  if (mystery_->form.is_race && standing_of(position, position.turn).is_solved) return position;
  for (int passed = 0; passed < players_ && position.is_over; ++passed) {
    position.turn = next_after(position.turn);
    position.is_over = standing_of(position, position.turn).is_done;
  }
  return position;
}

Outcome Search::outcome(const Position& position) const {
  const Standing last = standing_of(position, position.turn);
  const int finisher = last.is_solved ? position.turn : 0;
  if (players_ == 1) return {finisher, {last.score}, mystery_->form.is_race};
  // The losers of a race never finish, so they have no score to compare.
  if (mystery_->form.is_race) return {finisher};
  std::vector<double> scores;
  std::vector<const Clues*> seekers;
  for (int player = 1; player <= players_; ++player) {
    scores.push_back(standing_of(position, player).score);
    if (seeks(player)) seekers.push_back(position.quest_of(player).clues.get());
  }
  if (!seeks(1)) scores[0] = mystery_->setter_score(seekers);
  return best_score_wins(std::move(scores));
}

Position Search::seen_by(Position position, int viewer) const {
  if (position.is_over) return position;
  for (int seeker = 1; seeker <= players_; ++seeker) {
    Position::Quest& quest = position.quests[seeker - 1];
    if (setter_for(seeker) != viewer) quest.secret.reset();
    if (seeker != viewer && !questions_are_open()) quest.clues = no_clues_;
  }
  return position;
}

bool Search::shows_move(const Position& position, int viewer) const {
  return !is_hiding(position) && (position.turn == viewer || questions_are_open());
}

Position Search::revealed(Position position) const {
  position.is_over = true;
  return position;
}

Value Search::judge(const Position& position, Move move) const {
  if (!is_hiding(position)) return mystery_->judge(movers_clues(position), move);
  if (by_partner_) return {};
  std::call_once(opening_judged_, [this] { opening_value_ = mystery_->survey({}).best_value; });
  return opening_value_;
}

Survey Search::survey(const Position& position) const {
  if (is_hiding(position)) return {{}, 1, legal_moves(position)};
  return mystery_->survey(movers_clues(position));
}

std::vector<Search::Strategy> Search::strategies() const {
  std::vector<Strategy> strategies;
  for (Habit& habit : mystery_->habits()) {
    strategies.push_back({habit.info, [choose = std::move(habit.choose)](const Turn& turn) {
                            if (!choose) return turn.best;
                            return is_hiding(turn.position) ? Moves{}
                                                            : choose(movers_clues(turn.position));
                          }});
  }
  return strategies;
}

std::vector<Move> Search::every_move(const Position& position) const {
  return is_hiding(position) ? std::vector<Move>{} : mystery_->spell_out(movers_clues(position));
}

std::vector<Feature> Search::features() const {
  std::vector<Feature> features = mystery_->features();
  features.push_back({{"already_answered", "1 if its answer could have been worked out, else 0"},
                      [](const Choice& choice) { return choice.value.already_answered; }});
  features.push_back({{"contradicts_clues", "1 for a guess that the clues rule out, else 0"},
                      [](const Choice& choice) { return choice.value.contradicts_clues; }});
  return features;
}

std::vector<MeasurePart> Search::measures(const Position& position, int player) const {
  return mystery_->measures(*position.quest_of(player).clues, hidden_by(position, player));
}

std::vector<Message> Search::rules() const {
  std::vector<Message> rules = mystery_->rules();
  if (players_ == 1) return rules;
  const Message& secret = mystery_->form.secret_name;
  if (each_hides())
    rules.push_back(msg("First, each hides {secret} from the next player.", secret));
  if (!seeks(1)) rules.push_back(msg("The first player hides {secret} from the rest.", secret));
  rules.push_back(
      sentences({questions_are_open() ? msg("Take turns.")
                                      : msg("Take turns, and keep your clues to yourself."),
                 mystery_->form.is_race ? msg("The first to finish wins.")
                                        : msg("The highest score wins.")}));
  return rules;
}

Remarks Search::ending(const Knowledge& known) const {
  const Position::Quest& quest = known.position.quest_of(known.viewer);
  if (!seeks(known.viewer)) return {{msg("Everyone has finished guessing.")}};
  const Standing own = standing_of(known.position, known.viewer);
  Remarks remarks;
  if (own.is_done) {
    remarks = {{mystery_->ending(*quest.clues), known.viewer}};
  } else if (outcome(known.position).winner != 0) {
    remarks = {{msg("The first to finish wins.")}};
  }
  if (own.is_solved || !quest.secret) return remarks;
  if (Message told = mystery_->tell_secret(*quest.secret); !told.empty())
    remarks.push_back({std::move(told)});
  return remarks;
}

Message Search::narrate(const Position& position, Move move) const {
  const Message& secret = mystery_->form.secret_name;
  if (to_move(position) == chance_player) return msg("{secret} is hidden.", capitalised(secret));
  if (is_hiding(position)) return msg("{player} hid {secret}.", secret);
  if (questions_are_open()) return mystery_->narrate(clue_for(position, move));
  return standing_of(play(position, move), position.turn).is_done ? msg("{player} finished.")
                                                                  : msg("{player} took a turn.");
}

Sheet Search::sheet_for(const Position& position, int viewer, const Marks& marks) const {
  const Position::Quest& quest = position.quest_of(viewer);
  const bool sees_rival = players_ > 1 && questions_are_open();
  return {.clues = *quest.clues,
          .secret = quest.secret,
          .own_secret = hidden_by(position, viewer),
          .rival_clues = sees_rival ? position.quest_of(next_after(viewer)).clues.get() : nullptr,
          .is_hiding = is_hiding(position) && to_move(position) == viewer,
          .my_turn = true,
          .marks = marks};
}

Scene Search::scene(const View& view) const {
  Sheet sheet = sheet_for(view.position, view.viewer, view.marks);
  sheet.my_turn = view.my_turn;
  sheet.draft = view.draft;
  if (view.position.is_over && players_ > 1) {
    std::vector<Message> parts;
    for (const double score : outcome(view.position).scores) {
      parts.push_back(joined({view.names[parts.size()], Message::of_number(score)}, " "));
    }
    sheet.scores = joined(parts, " · ");
  }
  return mystery_->scene(sheet);
}

std::vector<std::string> Search::taps_for(const Position& position, const Marks& marks,
                                          Move move) const {
  return mystery_->taps_for(sheet_for(position, position.turn, marks), move);
}

}  // namespace ludus::inline engine::search
