#include "analysis/coach/coach.h"

#include <algorithm>

#include "analysis/coach/reply.h"
#include "analysis/coach/starts.h"
#include "analysis/coach/watcher.h"
#include "analysis/probes/adaptive.h"

namespace ludus::inline analysis {
namespace {

class WatchingCoach final : public Coach {
 public:
  WatchingCoach(StrategyLists lists, OwnStrategies own)
      : lists_(std::move(lists)), own_(std::move(own)) {}

  std::optional<ProbePosition> next_probe(const StepContext& context) override {
    const auto first = std::ranges::find(context.log, context.step.id, &Event::step);
    Random random = context.random();
    const GameChoice& game = *context.step.game();
    return adaptive_probe(game, library_for(game), {first, context.log.end()}, random);
  }

  std::string options(const StepContext& context) override {
    Watcher& watcher = watching(context);
    Random random = context.random();
    return StartPicker(*context.step.game(), watcher.library()).options(watcher, random);
  }

  std::optional<ProbePosition> ending(const StepContext& context, bool adapts) override {
    Watcher& watcher = watching(context);
    Random random = context.random();
    return StartPicker(*context.step.game(), watcher.library()).ending(watcher, adapts, random);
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
