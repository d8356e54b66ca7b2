#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/core/game.h"
#include "engine/core/rules.h"
#include "engine/core/text.h"
#include "engine/play/appraisal.h"
#include "engine/play/move_sets.h"
#include "engine/solve/value_store.h"

namespace ludus::inline engine {

// A Play over one game's own types. `Owner` is its TypedGame.
template <Rules G, class Owner>
class TypedPlay final : public Play {
  using Position = typename G::Position;
  using Move = typename G::Move;
  using Moves = typename G::Moves;
  using Ply = typename G::Ply;

 public:
  explicit TypedPlay(std::shared_ptr<const Owner> owner)
      : owner_(std::move(owner)), rules_(owner_->typed_rules()), position_(rules_.start()) {
    find_legal_moves();
  }

  std::unique_ptr<Play> clone() const override { return std::make_unique<TypedPlay>(*this); }
  const Game& game() const override { return *owner_; }
  bool over() const override { return rules_.over(position_); }
  int to_move() const override { return rules_.to_move(position_); }
  Outcome outcome() const override { return rules_.outcome(position_); }
  int ply_count() const override { return static_cast<int>(history_.size()); }
  std::uint64_t position_key() const override { return Hash{}(position_); }
  std::uint64_t move_count() const override { return legal_.size(); }
  int player_of(int ply) const override { return history_.at(ply).player; }

  Message narration(int ply) const override {
    return rules_.narrate(history_.at(ply).before, history_.at(ply).move);
  }

  Remarks ending([[maybe_unused]] int viewer) const override {
    if constexpr (ExplainsEnding<G>) {
      return with_knowledge(
          viewer, [&](const typename G::Knowledge& known) { return rules_.ending(known); });
    }
    return {{rules_.rules().back()}};
  }

  void reveal() override {
    if constexpr (KeepsSecrets<G>) position_ = rules_.revealed(position_);
    find_legal_moves();
  }

  std::vector<MeasurePart> measures([[maybe_unused]] int player) const override {
    if constexpr (TakesMeasures<G>) return rules_.measures(position_, player);
    return {};
  }

  std::vector<std::string> moves(std::size_t most) const override {
    std::vector<std::string> texts;
    for (const Move& move : some_moves(legal_, most, {})) texts.push_back(rules_.move_text(move));
    return texts;
  }

  std::optional<std::string> legal_text(std::string_view text) const override {
    const auto move = find_move(text);
    return move ? std::optional(rules_.move_text(*move)) : std::nullopt;
  }

  std::string random_move(Random& random) const override {
    if (WeighsChance<G> && to_move() == chance_player) {
      double left = random.unit();
      for (const Move& move : legal_.listed) {
        if ((left -= probability(move)) < 0) return rules_.move_text(move);
      }
    }
    return rules_.move_text(legal_.sample(random));
  }

  void apply(std::string_view text, std::string_view attachment) override {
    const Move move = legal_move(text);
    history_.push_back({position_, move, to_move(), std::string(attachment)});
    position_ = rules_.play(position_, move);
    if constexpr (LooksBack<G>) position_ = rules_.look_back(position_, history_);
    judged_ = false;
    scores_.reset();
    find_legal_moves();
  }

  StrokeReading read_stroke([[maybe_unused]] std::span<const Point> stroke) const override {
    if constexpr (ReadsStrokes<G>) {
      return with_knowledge(to_move(), [&](const typename G::Knowledge& known) {
        return rules_.read_stroke(known, stroke);
      });
    }
    return {};
  }

  std::vector<std::string> spelt_taps([[maybe_unused]] std::string_view text) const override {
    if constexpr (SpellsTaps<G>) {
      return rules_.taps_for(seen_by(position_, to_move()), marks_of(to_move()), legal_move(text));
    }
    return {};
  }

  void set_mark(const Mark& mark) override {
    Marks& marks = marks_[to_move()];
    if (mark.value.empty()) {
      marks.erase(mark.place);
    } else {
      marks[mark.place] = mark.value;
    }
  }

  Scene scene(int viewer, std::span<const std::string> names, std::string_view draft,
              SceneStyle style) const override {
    const bool my_turn = !style.is_still && !over() && to_move() == viewer;
    const Marks marks = marks_of(viewer);
    Scene drawn = with_knowledge(viewer, [&](const typename G::Knowledge& known) {
      return rules_.scene({known, my_turn, my_turn ? draft : "", names,
                           style.near_player == 0 ? viewer : style.near_player, marks});
    });
    if (!my_turn) {
      drawn.remove_inputs();
      drawn.held.clear();
      drawn.prompt.clear();
    }
    return drawn;
  }

  Solution solve(std::size_t most_moves) const override {
    const bool by_chance = to_move() == chance_player;
    if (!by_chance) judge_position();
    Solution solution{.complete = legal_.size() <= most_moves};
    if constexpr (GroupsMoves<G>) solution.complete &= rules_.lists_every_move(position_);
    for (Move move : some_moves(legal_, most_moves, by_chance ? Moves{} : best_)) {
      // A best move is a better example of its kind than the listed one.
      if (GroupsMoves<G> && !by_chance && !solution.complete) {
        if (const Move* best = one_like(move, best_)) move = *best;
      }
      const Value value = value_of(move);
      solution.moves.push_back({rules_.move_text(move), value,
                                !by_chance && appraisal_.is_best(value),
                                by_chance ? probability(move) : 0});
    }
    if (by_chance) {
      average_over_chance(solution);
    } else {
      solution.value = appraisal_.best_value;
    }
    return solution;
  }

  std::vector<Value> values([[maybe_unused]] Effort effort) const override {
    if constexpr (JudgesAllMoves<G>) {
      std::uint64_t key =
          mix(mix(owner_->key(), position_key()), static_cast<std::uint64_t>(effort));
      if constexpr (LooksBack<G>) {
        for (const Ply& ply : history_) key = mix(key, Hash{}(ply.move));
      }
      return *stored(key, [&] {
        return rules_.judge_all({position_, history_, to_move()}, legal_.listed, effort);
      });
    } else if constexpr (ListsMoves<G>) {
      std::vector<Value> found;
      found.reserve(legal_.listed.size());
      for (const Move& move : legal_.listed) found.push_back(value_of(move));
      return found;
    } else {
      return {};
    }
  }

  Grading grade(std::string_view text) const override {
    const Move move = legal_move(text);
    judge_position();
    return appraisal_.grade(value_of(move));
  }

  Evidence evidence(std::string_view text) const override {
    const Move move = legal_move(text);
    Evidence found{.legal_count = static_cast<double>(legal_.size()), .move_id = id_of(move)};
    found.legal_ids.reserve(legal_.listed.size());
    for (const Move& legal : legal_.listed) found.legal_ids.push_back(id_of(legal));
    with_turn([&](const typename G::Turn& turn) {
      found.strategies.reserve(owner_->choosers().size());
      for (const auto& choose : owner_->choosers()) {
        found.strategies.push_back(support(choose(turn), move, found));
      }
      found.finishing = support(turn.finishing, move, found);
      std::vector<int> own_cues;
      if constexpr (GivesCues<G>) own_cues = rules_.cues(turn.position);
      found.cues.reserve(2 + own_cues.size());
      for (const auto& last : {turn.my_last_move(), turn.their_last_move()})
        found.cues.push_back(last ? Hash{}(*last) : 0);
      found.cues.insert(found.cues.end(), own_cues.begin(), own_cues.end());
    });
    if constexpr (GivesLandings<G>) {
      found.landings.reserve(legal_.listed.size());
      for (const Move& legal : legal_.listed)
        found.landings.push_back(rules_.landing(position_, legal));
    }
    found.is_exact = appraisal_.best_value.certainty == Certainty::exact;
    found.scores = scores();
    return found;
  }

  MoveTable features() const override { return table_of(owner_->feature_measures()); }

  std::shared_ptr<const MoveTable> scores() const override {
    if (!scores_ && !owner_->score_measures().empty())
      scores_ = std::make_shared<const MoveTable>(table_of(owner_->score_measures()));
    return scores_;
  }

  std::string tabled_move(std::size_t row) const override {
    return rules_.move_text(tabled_moves().at(row));
  }

  std::optional<std::string> strategy_move(std::size_t strategy, Random& random) const override {
    const Moves chosen = with_turn(owner_->choosers().at(strategy));
    return chosen.empty() ? std::nullopt : std::optional(rules_.move_text(chosen.sample(random)));
  }

  std::string perfect_move(Random& random) const override {
    judge_position();
    Moves quickest;
    for (std::size_t i = 0; i < values_.size() && appraisal_.best_value.worth > 0; ++i) {
      const bool as_quick = values_[i].plies_to_end == appraisal_.best_value.plies_to_end;
      if (as_quick && appraisal_.is_best(values_[i])) quickest.listed.push_back(legal_.listed[i]);
    }
    return rules_.move_text((quickest.empty() ? best_ : quickest).sample(random));
  }

 private:
  void find_legal_moves() {
    legal_.listed.clear();
    legal_.described.reset();
    if (over()) return;
    if constexpr (ListsMoves<G>) {
      rules_.list_moves(position_, legal_.listed);
    } else {
      legal_ = rules_.legal_moves(position_);
    }
  }

  Marks marks_of(int player) const {
    const auto marked = marks_.find(player);
    return marked == marks_.end() ? Marks{} : marked->second;
  }

  // Equal for legal moves that are counted as one.
  std::uint64_t id_of(const Move& move) const {
    if constexpr (GroupsMoves<G>) return mix(rules_.kind_of(position_, move).value());
    return Hash{}(move);
  }

  const Move* one_like(const Move& move, const Moves& set) const {
    const std::uint64_t id = id_of(move);
    for (const Move& member : set.listed) {
      if (id_of(member) == id) return &member;
    }
    return nullptr;
  }

  std::optional<Move> find_exact(std::string_view text) const {
    if constexpr (GroupsMoves<G>) {
      const auto move = rules_.parse_move(text);
      if (move && !over() && rules_.kind_of(position_, *move)) return move;
    } else if constexpr (ParsesMoves<G>) {
      const auto move = rules_.parse_move(text);
      if (move && legal_.contains(*move)) return move;
    } else {
      for (const Move& move : legal_.listed) {
        if (rules_.move_text(move) == text) return move;
      }
    }
    return std::nullopt;
  }

  // Spreadsheets and phones put a capital on the first move in a cell.
  std::optional<Move> find_move(std::string_view text) const {
    const auto move = find_exact(text);
    return move ? move : find_exact(lower_ascii(text));
  }

  Move legal_move(std::string_view text) const {
    const auto move = find_move(text);
    if (!move) refuse_move(*this, text);
    return *move;
  }

  double probability([[maybe_unused]] const Move& move) const {
    if constexpr (WeighsChance<G>) return rules_.probability(position_, move);
    return 1 / static_cast<double>(legal_.size());
  }

  Position seen_by(const Position& position, [[maybe_unused]] int viewer) const {
    if constexpr (KeepsSecrets<G>) return rules_.seen_by(position, viewer);
    return position;
  }

  Value value_of(const Move& move) const {
    if constexpr (JudgesAllMoves<G>) {
      judge_position();
      return values_[std::ranges::find(legal_.listed, move) - legal_.listed.begin()];
    } else {
      return rules_.judge(seen_by(position_, to_move()), move);
    }
  }

  template <class Use>
  auto with_knowledge(int viewer, const Use& use) const {
    if constexpr (KeepsSecrets<G>) {
      std::vector<Ply> seen;
      for (const Ply& ply : history_) {
        if (!rules_.shows_move(ply.before, viewer)) continue;
        seen.push_back({seen_by(ply.before, viewer), ply.move, ply.player, ply.attachment});
      }
      return use({seen_by(position_, viewer), seen, viewer});
    } else {
      return use({position_, history_, viewer});
    }
  }

  template <class Use>
  auto with_turn(const Use& use) const {
    judge_position();
    return with_knowledge(to_move(), [&](const typename G::Knowledge& known) {
      return use({known, legal_.listed, values_, best_, finishing_});
    });
  }

  void judge_position() const {
    if (judged_) return;
    const Unit unit = owner_->info().unit;
    if constexpr (ListsMoves<G>) {
      values_ = values(Effort::grading);
      best_.listed.clear();
      finishing_.listed.clear();
      appraisal_ = Appraisal::of(values_, unit);
      for (std::size_t i = 0; i < values_.size(); ++i) {
        if (!appraisal_.is_best(values_[i])) continue;
        best_.listed.push_back(legal_.listed[i]);
        // In a lost position every move is best, and listing each one's replies would be quadratic.
        const bool loses = unit == Unit::outcome && values_[i].worth < 0 &&
                           values_[i].certainty == Certainty::exact;
        if (!loses && finishes(rules_, position_, legal_.listed[i], replies_))
          finishing_.listed.push_back(legal_.listed[i]);
      }
    } else {
      auto survey = rules_.survey(seen_by(position_, to_move()));
      appraisal_ = {survey.best_value, survey.best_count, legal_.size(), unit};
      best_ = std::move(survey.optimal);
    }
    judged_ = true;
  }

  Evidence::Support support(const Moves& set, const Move& move, const Evidence& evidence) const {
    if (set.described && set.size() != legal_.size() && !set.empty()) {
      // A described set is known by a fixed draw.
      Random fixed(0);
      return {static_cast<double>(set.size()), set.contains(move),
              mix(set.size()) + Hash{}(set.sample(fixed))};
    }
    ids_.clear();
    for (const Move& member : set.listed) ids_.push_back(id_of(member));
    return evidence.support_of(ids_);
  }

  std::vector<Move> tabled_moves() const {
    if (legal_.size() > most_tabled_moves) return {};
    if constexpr (SpellsOutMoves<G>) {
      if (legal_.described) return rules_.every_move(seen_by(position_, to_move()));
    }
    return legal_.listed;
  }

  MoveTable table_of(const std::vector<typename G::Measure>& measures) const {
    const std::vector<Move> moves = tabled_moves();
    MoveTable table{std::vector<std::uint64_t>(moves.size()),
                    std::vector<double>(moves.size() * measures.size())};
    with_turn([&](const typename G::Turn& turn) {
      for (std::size_t row = 0; row < moves.size(); ++row) {
        table.ids[row] = id_of(moves[row]);
        const Value value = ListsMoves<G> ? values_[row] : value_of(moves[row]);
        const typename G::Choice choice{turn, moves[row], value, appraisal_.is_best(value)};
        for (std::size_t column = 0; column < measures.size(); ++column)
          table.cells[column * moves.size() + row] = measures[column](choice);
      }
    });
    return table;
  }

  std::shared_ptr<const Owner> owner_;
  const G& rules_;
  Position position_;
  std::vector<Ply> history_;
  std::map<int, Marks> marks_;  // by player
  Moves legal_;

  // Worked out for a position when first needed.
  mutable bool judged_ = false;
  mutable std::vector<Value> values_;
  mutable Appraisal appraisal_;
  mutable Moves best_;
  mutable Moves finishing_;
  mutable std::shared_ptr<const MoveTable> scores_;
  // Kept only to spare allocations.
  mutable std::vector<Move> replies_;
  mutable std::vector<std::uint64_t> ids_;
};

}  // namespace ludus::inline engine
