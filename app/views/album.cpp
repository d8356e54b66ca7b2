#include "app/views/album.h"

#include <fmt/core.h>

#include <set>

#include "analysis/coach/coach.h"
#include "analysis/simulate/simulated_pupil.h"
#include "app/host/check_in.h"
#include "app/host/who_reads.h"
#include "engine/core/text.h"

namespace ludus::views {
namespace {

// Of boards, and of practice questions, which differ from pupil to pupil.
constexpr int most_examples = 4;

// Collects a visit's screens while a simulated pupil goes through it.
class ScreenAlbum {
 public:
  ScreenAlbum(const Protocol& protocol, std::string condition, std::vector<AlbumItem>& items)
      : protocol_(protocol), condition_(std::move(condition)), items_(items) {}

  void see(const Conductor& conductor) {
    const Sitting& sitting = conductor.sitting();
    const Step* step = sitting.phase() == Phase::finished ? nullptr : &sitting.step();
    if (step != step_) turn_to(step);
    const Screen screen = with_who_reads(conductor.screen(), protocol_, Keeping::recorded);
    if (screen.wait_ms > 0) return;
    if (sitting.phase() == Phase::question) items_met_.insert(sitting.state().item()->id);
    const bool is_board = screen.kind == Screen::Kind::board;
    const bool is_probe = is_board && step->facts().plays == 0;
    const std::string look =
        is_board ? screen.verdict + (is_probe ? screen.progress : "")
                 : screen.title + join(screen.paragraphs, "") + screen.message +
                       (screen.question ? screen.question->prompt + screen.progress : "");
    const bool is_example = step && !step->facts().is_test && !step->questions() &&
                            (is_board || screen.question || screen.run);
    if (!looks_.insert(look).second || (is_example && ++examples_ > most_examples)) return;
    items_.push_back({AlbumItem::Kind::screen, "", screen});
  }

 private:
  void turn_to(const Step* next) {
    if (examples_ > most_examples)
      items_.push_back({AlbumItem::Kind::note, "The step has further screens like these."});
    if (step_ != nullptr && step_->questions() != nullptr) add_items_not_met();
    step_ = next;
    looks_ = items_met_ = {};
    examples_ = 0;
    items_.push_back(
        {AlbumItem::Kind::step, next ? next->id + ": " + next->settings.outline() : "The end"});
  }

  void add_items_not_met() {
    for (const Item& item : step_->questions()->items) {
      if (items_met_.contains(item.id) || !admits(item.only, condition_)) continue;
      items_.push_back({AlbumItem::Kind::screen,
                        "On another form, or after another answer:", Screen{.question = item}});
    }
  }

  const Protocol& protocol_;
  std::string condition_;
  std::vector<AlbumItem>& items_;
  const Step* step_ = nullptr;
  std::set<std::string> looks_, items_met_;
  int examples_ = 0;
};

}  // namespace

std::vector<AlbumItem> album_of(const Protocol& protocol, const std::string& condition) {
  using enum AlbumItem::Kind;
  std::vector<AlbumItem> items;
  if (protocol.consent)
    items = {{visit, "At the first sign-in"}, {screen, "", consent_screen(protocol, condition, 0)}};
  const Policy at_random = [](const Play& play, int, Random& random) {
    return play.random_move(random);
  };
  for (const Visit& one : protocol.visits) {
    items.push_back({visit, "Visit " + one.id});
    if (!one.is_for(condition)) {
      items.push_back({note, "This condition has no steps in it."});
      continue;
    }
    ScreenAlbum album(protocol, condition, items);
    Conductor::Setup setup{1, 1, make_coach({}, protocol.strategies), &protocol, condition, {}};
    for (int seat = 0; seat < one.group; ++seat)
      setup.seats.push_back({fmt::format("Pupil {}", seat + 1), seat});
    simulate_visit(one, std::vector<SimulatedPupil>(one.group, {at_random, 1}), std::move(setup), 0,
                   [&](const Conductor& conductor) { album.see(conductor); });
  }
  return items;
}

}  // namespace ludus::views
