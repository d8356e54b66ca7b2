// In every game, each hint, warning and review that a pupil is shown is held against the judge.

#include <gmock/gmock.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "engine/games/catalogue.h"
#include "engine/play/taps.h"
#include "protocols/steps/play/feedback.h"
#include "tests/protocols/steps/at_play.h"
#include "tests/support/every_game.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// A move beside the best that could be had.
struct Judged {
  Judged(const Play& play, const std::string& move)
      : unit(play.game().info().unit), own(play.grade(move).value), all(play.solve(60)) {}

  bool is_exact() const {
    return own.certainty == Certainty::exact && all.value.certainty == Certainty::exact;
  }
  bool is_top() const { return own.worth >= all.value.worth - best_tolerance(unit); }
  bool is_proved_best() const { return is_exact() && is_top(); }
  bool is_proved_win() const {
    return unit == Unit::outcome && own.certainty == Certainty::exact && own.worth == 1;
  }
  bool is_lost() const { return is_exact() && all.value.worth < 0; }
  bool is_proved_mistake() const {
    const bool has_better = std::ranges::any_of(all.moves, [&](const ValuedMove& other) {
      return other.value.worth > own.worth + best_tolerance(unit) ||
             (unit == Unit::bits && own.worth == 0 &&
              (other.value.worth > 0 || other.value.needs_doing));
    });
    return has_better && !own.needs_doing && (is_exact() || own.already_answered);
  }

  Unit unit;
  Value own;
  Solution all;
};

// With no help from the judge: the moves to the end, positive if the mover wins.
int plain_length(const Play& play, std::map<std::uint64_t, int>& known);

int plain_length_after(const Play& play, const std::string& move,
                       std::map<std::uint64_t, int>& known) {
  const auto next = play.clone();
  next->apply(move);
  if (next->over()) return next->outcome().winner == play.to_move() ? 1 : -1;
  const int reply = plain_length(*next, known);
  return reply > 0 ? -reply - 1 : -reply + 1;
}

int plain_length(const Play& play, std::map<std::uint64_t, int>& known) {
  if (known.contains(play.position_key())) return known[play.position_key()];
  std::set<int> lengths;
  for (const std::string& move : play.moves())
    lengths.insert(plain_length_after(play, move, known));
  const auto quickest_win = lengths.upper_bound(0);
  return known[play.position_key()] =
             quickest_win != lengths.end() ? *quickest_win : *lengths.begin();
}

// The words must end with a reason, and the reason must be true of the move.
void expect_true_reason(const std::string& words, const Play& play, const std::string& move) {
  const Judged judged(play, move);
  const auto best_in = [&](std::set<Unit> units) {
    return judged.is_proved_best() && units.contains(judged.unit);
  };
  const auto after = play.clone();
  after->apply(move);
  const std::map<std::string, bool> claims = {
      {"That wins at once.", after->over() && after->outcome().winner == play.to_move()},
      {"you can force a win.", judged.is_proved_win()},
      {"make sure of a draw.", best_in({Unit::outcome}) && judged.own.worth == 0},
      {"the best final score.", best_in({Unit::boxes, Unit::beads})},
      {"keeps the gap smallest.", best_in({Unit::boxes, Unit::beads}) && judged.is_lost()},
      {"the best chance of winning.", best_in({Unit::win_chance})},
      {"gives the best answer.", best_in({Unit::expected_answer})},
      {"a shortest way to the goal.", best_in({Unit::moves})},
      {"the moves that tell you most.", best_in({Unit::bits}) && judged.own.worth > 0},
      {"That fits every clue.", judged.own.needs_doing && !judged.own.contradicts_clues},
      {"it is a fair test.", best_in({Unit::controlled}) && judged.own.worth == 1},
      {"holds out longest.", judged.is_lost()},
      {"a slip by the other side.", judged.is_lost()},
      {"cannot be sure.", !judged.is_exact()}};
  const auto claim =
      std::ranges::find_if(claims, [&](const auto& entry) { return words.ends_with(entry.first); });
  ASSERT_NE(claim, claims.end()) << words;
  EXPECT_TRUE(claim->second) << words << " " << move;
}

// A move is drawn on the board, unless it is typed or painted.
void expect_drawn(const Screen& screen, const Play& play, const std::string& move,
                  const std::string& sign) {
  const Route route = route_to(play, move).value();
  const Scene& scene = screen.scene.value();
  const bool is_drawn =
      std::ranges::count(scene.shapes, sign + "-" + move + "-sign", &Shape::id) > 0;
  const bool is_keyed = play.game().info().id == "pico-centro";
  EXPECT_EQ(is_drawn, route.typed.empty() && !route.is_painted() && !is_keyed) << move;
  if (is_keyed) {
    EXPECT_THAT(screen.message, HasSubstr("Guess " + move.substr(1) + "."));
  }
  EXPECT_THAT(screen.message, Not(HasSubstr("→")));
  std::set<std::string> ids;
  for (const Shape& shape : scene.shapes) EXPECT_TRUE(ids.insert(shape.id).second) << shape.id;
}

class FeedbackContract : public ::testing::TestWithParam<std::string> {
 protected:
  const GameInfo& info() const { return find_game(GetParam()).info; }

  // A careless pupil and a perfect one, on a small board and on the usual one.
  void for_each_play(const std::string& feedback, const std::function<void(AtPlay&)>& check) {
    for (const bool small : {true, false}) {
      is_small = small;
      const std::string options = small ? info().small_options.at(0) : "";
      for (int seed = 0; seed < (small ? 3 : 1) && !HasFailure(); ++seed) {
        SCOPED_TRACE(options + " seed " + std::to_string(seed));
        skill_ = seed == 1 ? 1 : 0.5;
        AtPlay pupil(
            AtPlay::game(GetParam(), options) + "starts = 'random'\nfeedback = '" + feedback + "'",
            1, seed);
        check(pupil);
      }
    }
  }

  std::string choose(const Play& play) {
    return random_.chance(skill_) ? play.perfect_move(random_) : play.random_move(random_);
  }

  void check_hint(const AtPlay& pupil) const {
    const Play& play = pupil.play();
    const Event& logged = pupil.conductor.log().back();
    const std::string& move = logged.attachment;
    const Screen screen = pupil.screen();
    EXPECT_EQ(screen.message, logged.value);
    if (move.empty()) return check_hint_without_move(screen.message, play);
    expect_true_reason(screen.message, play, move);
    expect_drawn(screen, play, move, "ticked");
    EXPECT_FALSE(play.grade(move).value.needs_doing) << "it gave the answer: " << screen.message;
    // Plain search takes too long over the larger boards, and knows no draws.
    const bool can_search = is_small && !info().is_slow_to_judge && info().family != "board";
    if (!can_search || !screen.message.ends_with("holds out longest.")) return;
    std::map<std::uint64_t, int> known;
    EXPECT_EQ(plain_length_after(play, move, known), plain_length(play, known)) << move;
  }

  static void check_hint_without_move(const std::string& words, const Play& play) {
    if (words == "Hint: now look for an answer that fits all your clues.") {
      EXPECT_TRUE(play.game().keeps_secrets());
      return;
    }
    const Solution all = play.solve(60);
    EXPECT_EQ(all.value.certainty, Certainty::exact);
    EXPECT_TRUE(std::ranges::all_of(all.moves, &ValuedMove::best)) << words;
    if (play.game().info().unit == Unit::controlled) {
      EXPECT_THAT(words, HasSubstr("start with any test"));
      return;
    }
    EXPECT_EQ(words, "Hint: every move is as good as any other here.");
    EXPECT_FALSE(play.game().info().unit == Unit::outcome && all.value.worth < 0);
  }

  bool is_small = false;

 private:
  Random random_{7};
  double skill_ = 0;
};

constexpr int most_plies = 60;

TEST_P(FeedbackContract, AHintIsTrueIsDrawnAndIsNotTheAnswer) {
  int hints = 0;
  for_each_play("hints", [&](AtPlay& pupil) {
    while (pupil.is_to_move() && pupil.play().ply_count() < most_plies && !HasFailure()) {
      EXPECT_EQ(pupil.offers("hint"), pupil.play().move_count() > 1);
      if (pupil.offers("hint") && (is_small || pupil.play().ply_count() % 8 < 2)) {
        pupil.press("hint");
        check_hint(pupil);
        ++hints;
      }
      pupil.move(choose(pupil.play()));
    }
  });
  EXPECT_GT(hints, 0);
}

TEST_P(FeedbackContract, AWarningFollowsEachProvedMistakeAndNothingElse) {
  for_each_play("warning", [&](AtPlay& pupil) {
    while (pupil.is_to_move() && pupil.play().ply_count() < most_plies && !HasFailure()) {
      const std::string move = choose(pupil.play());
      const bool is_mistake = Judged(pupil.play(), move).is_proved_mistake();
      pupil.move(move);
      const bool is_warned = pupil.screen().message == "Careful: there was a better move.";
      EXPECT_EQ(is_warned, is_mistake) << move;
      if (is_warned) pupil.press();
    }
  });
}

TEST_P(FeedbackContract, AReviewShowsTheLastProvedMistakeOrSaysWhatWasChecked) {
  for_each_play("review", [&](AtPlay& pupil) {
    std::unique_ptr<Play> before;
    std::string mistake;
    int choices = 0;
    int exact = 0;
    int lost = 0;
    while (pupil.is_to_move()) {
      if (pupil.offers("give-up")) {
        pupil.press("give-up");
        break;
      }
      const std::string move = choose(pupil.play());
      if (pupil.play().move_count() > 1) {
        const Judged judged(pupil.play(), move);
        ++choices;
        exact += judged.is_exact() ? 1 : 0;
        lost += judged.is_lost() ? 1 : 0;
        if (judged.is_proved_mistake())
          std::tie(before, mistake) = std::pair(pupil.play().clone(), move);
      }
      pupil.move(move);
    }
    pupil.press();
    const Screen screen = pupil.screen();
    const std::string& words = screen.message;
    EXPECT_EQ(words, pupil.conductor.log().back().value);
    ASSERT_EQ(words.starts_with("Look back. Here you chose"), before != nullptr) << words;
    if (!before) {
      if (words.ends_with("never a better move.")) {
        EXPECT_EQ(exact, choices);
      } else if (words.ends_with("could force a win.")) {
        EXPECT_EQ(lost, choices);
      } else if (words.ends_with("may have been better ones.")) {
        EXPECT_LE(exact, info().unit == Unit::controlled ? 1 : 0);
      } else {
        EXPECT_THAT(words, HasSubstr(" of your " + std::to_string(choices) + " move"));
      }
      return;
    }
    expect_drawn(screen, *before, mistake, "crossed");
    if (words.ends_with("how your own move would turn out.")) {
      EXPECT_TRUE(before->grade(mistake).value.already_answered);
      return;
    }
    Board board(*std::ranges::find(pupil.conductor.log(), EventKind::play, &Event::kind));
    for (const Event& event : pupil.conductor.log()) board.apply(event);
    const std::string better = review_of(board, before->to_move(), Phrases()).better;
    expect_true_reason(words, *before, better);
    expect_drawn(screen, *before, better, "ticked");
  });
}

INSTANTIATE_TEST_SUITE_P(Every, FeedbackContract, every_game(), named_by_game);

}  // namespace
}  // namespace ludus::testing
