#include "analysis/coach/coach.h"

#include "analysis/coach/reply.h"
#include "analysis/coach/starts.h"
#include "analysis/coach/watcher.h"

namespace ludus::inline analysis {
namespace {

class WatchingCoach final : public Coach {
 public:
  WatchingCoach(StrategyLists lists, OwnStrategies own)
      : lists_(std::move(lists)), own_(std::move(own)) {}

  std::optional<ProbePosition> next_probe(const StepContext& context) override {
    Watcher& watcher = watching(context);
    if (watcher.knows_strategy()) return std::nullopt;
    Random random = context.random();
    return pick_probe(*context.step.game(), watcher, random);
  }

  std::string options(const StepContext& context) override {
    Random random = context.random();
    return pick_options(*context.step.game(), watching(context), random);
  }

  std::optional<ProbePosition> ending(const StepContext& context, bool adapts) override {
    Random random = context.random();
    return pick_ending(*context.step.game(), watching(context), adapts, random);
  }

  std::string move(const StepContext& context, const Play& play) override {
    Random random = context.random();
    return coachs_reply(play, watching(context), random);
  }

  bool has_seen_enough(const StepContext& context) override {
    return watching(context).has_seen_enough();
  }

 private:
  Library library_for(const GameChoice& game) const {
    return Library(*game.first(), lists_ ? lists_(game.id) : std::vector<std::string>{}, own_);
  }

  Watcher& watching(const StepContext& context) {
    if (!watcher_ || !watcher_->can_follow(context))
      watcher_.emplace(library_for(*context.step.game()), context);
    watcher_->follow(context.log);
    return *watcher_;
  }

  StrategyLists lists_;
  OwnStrategies own_;
  std::optional<Watcher> watcher_;  // of the latest step
};

}  // namespace

std::shared_ptr<Coach> make_coach(StrategyLists lists, OwnStrategies own) {
  return std::make_shared<WatchingCoach>(std::move(lists), std::move(own));
}

}  // namespace ludus::inline analysis
