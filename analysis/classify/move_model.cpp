#include "analysis/classify/move_model.h"

#include <Eigen/Core>
#include <algorithm>

namespace ludus::inline analysis {
namespace {

// Half of the slips follow the habit, and half go anywhere.
BySlip with_slips(const BySlip& meant, const BySlip& habit) {
  return by_slip([&](std::size_t i) {
    return (1 - slip_grid[i]) * meant[i] + slip_grid[i] * (0.5 + 0.5 * habit[i]);
  });
}

BySlip at_every_slip(double value) {
  return by_slip([value](std::size_t) { return value; });
}

BySlip followed(const Evidence::Support& support, double legal_count) {
  const double meant = support.chosen ? legal_count / support.size : 0;
  return by_slip([&](std::size_t i) { return (1 - slip_grid[i]) * meant + slip_grid[i]; });
}

// Each column of scores becomes weights whose mean is 1.
Eigen::MatrixXd weights_from(Eigen::MatrixXd scores) {
  for (auto column : scores.colwise()) {
    column = (column.array() - column.maxCoeff()).max(-60).exp();
    column /= column.mean();
  }
  return scores;
}

}  // namespace

struct MoveModel::Weighed {
  std::shared_ptr<const MoveTable> scores;
  Eigen::MatrixXd by_degree;  // these two have a row for each move
  Eigen::MatrixXd by_taste;
  Eigen::MatrixXd means;  // of their products: a row for each degree, a column for each taste

  Weighed(const Hypotheses& hypotheses, std::shared_ptr<const MoveTable> table)
      : scores(std::move(table)) {
    const auto moves = std::ssize(scores->ids);
    const Eigen::Map<const Eigen::MatrixXd> cells(scores->cells.data(), moves,
                                                  std::ssize(scores->cells) / moves);
    const auto likings = std::ssize(hypotheses.tastes.front());
    Eigen::MatrixXd strengths(likings, std::ssize(hypotheses.tastes));
    for (Eigen::Index taste = 0; taste < strengths.cols(); ++taste)
      std::ranges::copy(hypotheses.tastes[taste], strengths.col(taste).begin());
    by_degree = Eigen::MatrixXd::Ones(moves, std::ssize(hypotheses.degrees) + 1);
    by_degree.leftCols(by_degree.cols() - 1) = weights_from(cells(Eigen::all, hypotheses.degrees));
    by_taste = weights_from(cells.rightCols(likings).lazyProduct(strengths));
    means = by_degree.transpose().lazyProduct(by_taste) / static_cast<double>(moves);
  }
};

const std::vector<BySlip>& MoveModel::ratios(const Evidence& evidence) {
  weigh_pairs(evidence);
  if (!hypotheses_->degrees.empty()) weigh_degrees(evidence);
  return ratios_;
}

// The probability that the habit alone would pick one of the moves that the knowledge allows.
BySlip MoveModel::habit_share(std::size_t kind, const Hypothesis& pair,
                              const Evidence& evidence) const {
  const Evidence::Support& known = evidence.strategies[pair.knowledge];
  if (*pair.habit == evidence.strategies.size())
    return at_every_slip(learned_.share_of(kind, evidence, known.members));
  const Evidence::Support& habit = evidence.strategies[*pair.habit];
  const double by_chance = known.size / evidence.legal_count;
  const double meant =
      habit.speaks() ? static_cast<double>((habit.members & known.members).count()) / habit.size
                     : by_chance;
  return by_slip(
      [&](std::size_t i) { return (1 - slip_grid[i]) * meant + slip_grid[i] * by_chance; });
}

void MoveModel::weigh_pairs(const Evidence& evidence) {
  habit_ratios_.assign(1, at_every_slip(1));
  for (const std::size_t habit : hypotheses_->habits)
    habit_ratios_.push_back(followed(evidence.strategies[habit], evidence.legal_count));
  habit_ratios_.emplace_back();
  learned_.look_at(evidence);

  std::size_t index = 0;
  for (std::size_t kind = 0; kind < hypotheses_->knowledge.size(); ++kind) {
    const Evidence::Support& known = evidence.strategies[hypotheses_->knowledge[kind]];
    habit_ratios_.back() = at_every_slip(learned_.ratio(kind));
    if (!known.speaks()) {
      std::ranges::copy(habit_ratios_, &ratios_[index]);
      index += habit_ratios_.size();
      continue;
    }
    const BySlip evenly = at_every_slip(known.chosen ? evidence.legal_count / known.size : 0);
    const bool leaves_a_choice = known.chosen && known.size > 1 && known.members.any();
    for (const BySlip& habit : habit_ratios_) {
      const Hypothesis& pair = hypotheses_->all[index];
      BySlip meant = evenly;
      // Where knowledge allows several moves, the habit chooses among them half of the time.
      if (leaves_a_choice && pair.habit) {
        const BySlip share = habit_share(kind, pair, evidence);
        meant = by_slip([&](std::size_t i) { return (evenly[i] + habit[i] / share[i]) / 2; });
      }
      ratios_[index++] = with_slips(meant, habit);
    }
  }
}

void MoveModel::weigh_degrees(const Evidence& evidence) {
  const std::size_t tastes = hypotheses_->tastes.size();
  std::size_t index = ratios_.size() - (hypotheses_->degrees.size() + 1) * tastes;
  const std::vector<std::uint64_t>& ids = evidence.scores->ids;
  const auto row = std::ranges::find(ids, evidence.move_id) - ids.begin();
  // Where the moves are too many to score, a degree is treated as its exact strategy.
  if (row == std::ssize(ids)) {
    for (; index < ratios_.size(); ++index) {
      ratios_[index] =
          followed(evidence.strategies[hypotheses_->all[index].knowledge], evidence.legal_count);
    }
    return;
  }
  if (!weighed_ || weighed_->scores != evidence.scores)
    weighed_ = std::make_shared<const Weighed>(*hypotheses_, evidence.scores);
  for (Eigen::Index degree = 0; degree < weighed_->means.rows(); ++degree) {
    for (Eigen::Index taste = 0; taste < weighed_->means.cols(); ++taste) {
      const double liked = weighed_->by_taste(row, taste);
      const double meant =
          weighed_->by_degree(row, degree) * liked / weighed_->means(degree, taste);
      ratios_[index++] = with_slips(at_every_slip(meant), at_every_slip(liked));
    }
  }
}

}  // namespace ludus::inline analysis
