// Follow-ups to a game: more of it, a harder computer, or another version.

#include <fmt/format.h>

#include <algorithm>

#include "analysis/follow_up/practice.h"
#include "engine/core/text.h"
#include "engine/games/catalogue.h"
#include "engine/games/versions.h"
#include "protocols/model/toml_string.h"
#include "protocols/steps/play/play_step.h"

namespace ludus::inline analysis {
namespace {

constexpr int extra_plays = 3;

std::string options_toml(const GameChoice& game) {
  std::vector<std::string> options;
  for (const VariedOption& option : game.options) {
    std::vector<std::string> parts;
    for (std::vector<std::string> choices : option.parts) {
      for (std::string& choice : choices) choice = toml_string(choice);
      parts.push_back(choices.size() == 1
                          ? choices.front()
                          : fmt::format("{{ one_of = [{}] }}", join(choices, ", ")));
    }
    options.push_back(fmt::format(
        "{} = {}", option.name, parts.size() == 1 ? parts.front() : "[" + join(parts, ", ") + "]"));
  }
  return "{ " + join(options, ", ") + " }";
}

GameChoice fixed_choice(const std::string& game, const std::string& options) {
  GameChoice choice{game};
  for (const std::string& setting : words(options)) {
    const std::size_t equals = setting.find('=');
    choice.options.push_back({setting.substr(0, equals), {{setting.substr(equals + 1)}}});
  }
  return choice;
}

// The follow-ups to one step.
class PlayFollowUps {
 public:
  // `step` is null for imported plays.
  PlayFollowUps(std::string id, const Step* step, const Game& game) : id_(std::move(id)) {
    const bool is_its_game = step && step->game() && step->game()->id == game.info().id;
    const PlayStep* plays = is_its_game ? step->as<PlayStep>() : nullptr;
    const GameChoice choice =
        is_its_game ? *step->game() : fixed_choice(game.info().id, game.options());
    base_ = plays ? *plays : PlayStep{choice, extra_plays, {"fallible", game.info().fallible_rate}};
    base_.plays = std::min(base_.plays, extra_plays);
    game_ = choice.first();
    title_ = is_extra(id_) && is_its_game ? step->title : game.info().title;
  }

  const Game& game() const { return *game_; }

  FollowUp more() const {
    return {written(is_extra(id_) ? id_ : extra_id(id_, "more"), title_, base_),
            msg("{count, plural, one {# more game} other {# more games}}", base_.plays), false,
            true};
  }

  std::optional<FollowUp> harder() const {
    if (game_->players() == 1 || base_.opponent.name == "perfect") return std::nullopt;
    PlayStep step = base_;
    step.opponent = {"perfect"};
    step.against_partner = step.endings = false;
    // A perfect computer is only fair if the pupil has a way to win.
    step.winnable = winning_player(*game_) != 0;
    const bool is_a_version = is_extra(id_) && !id_.ends_with("-more");
    return FollowUp{written(is_a_version ? id_ + "-harder" : extra_id(id_, "harder"),
                            msg("{game}, against a harder computer", title_), step),
                    msg("A harder computer")};
  }

  std::optional<FollowUp> in_version(const std::optional<Version>& version) const {
    if (!version) return std::nullopt;
    const auto game = open_game(version->game, version->options);
    PlayStep step{fixed_choice(version->game, game->options()),
                  extra_plays,
                  {"fallible", game->info().fallible_rate}};
    step.against_partner = base_.against_partner && game->players() > 1;
    const Message& plain = game->info().title;
    const Message title = version->name.empty() ? plain : joined({plain, version->name}, ": ");
    return FollowUp{written(extra_id(id_, name_in_id(*game)), title, step), title};
  }

 private:
  // The options that are not the defaults: "target-89". It is the same wherever the version is.
  std::string name_in_id(const Game& game) const {
    const std::vector<std::string> usual = words(open_game(game.info().id)->options());
    std::string name = game.info().id == game_->info().id ? "" : game.info().id;
    for (const std::string& setting : words(game.options())) {
      if (std::ranges::count(usual, setting) == 0) name += (name.empty() ? "" : "-") + setting;
    }
    std::ranges::replace_if(name, [](unsigned char letter) { return !std::isalnum(letter); }, '-');
    constexpr std::size_t longest = 30;
    return name.empty() ? "usual" : name.substr(0, longest);
  }

  static Extra written(std::string id, const Message& title, const PlayStep& step) {
    const std::string opponent = step.against_partner ? "partner" : step.opponent.name;
    return {
        std::move(id),
        fmt::format(
            "{{ id = 'extra', kind = 'play', title = {}, game = '{}', options = {}, "
            "plays = {}, opponent = '{}'{}{}{} }}",
            toml_string(title), step.game.id, options_toml(step.game), step.plays, opponent,
            opponent == "fallible" ? fmt::format(", opponent_rate = {}", step.opponent.rate) : "",
            step.winnable ? ", winnable = true" : "", step.endings ? ", endings = true" : "")};
  }

  std::string id_;
  PlayStep base_;
  std::shared_ptr<const Game> game_;
  Message title_;
};

std::vector<FollowUp> those_that_exist(std::initializer_list<std::optional<FollowUp>> all) {
  std::vector<FollowUp> kept;
  for (const std::optional<FollowUp>& one : all) {
    if (one) kept.push_back(*one);
  }
  return kept;
}

}  // namespace

std::vector<FollowUp> follow_ups_to(const Step& step) {
  if (const auto* fractions = step.as<FractionStep>())
    return those_that_exist({practice_after(step.id, *fractions)});
  if (step.game() == nullptr) return {};
  const PlayFollowUps to(step.id, &step, *step.game()->first());
  return those_that_exist({to.more(), to.in_version(smaller_version(to.game())), to.harder(),
                           to.in_version(further_version(to.game()))});
}

std::vector<FollowUp> follow_ups_for(const Protocol* protocol, const Pupil& pupil,
                                     const StepResult& result) {
  const Step* step = protocol == nullptr ? nullptr : protocol->find_step(result.step);
  const PlayFollowUps to(result.step, step ? &step->under(pupil.condition) : result.extra,
                         *result.game);
  const std::optional<std::size_t> stated = result.stated();
  const auto asked = to.in_version(
      stated ? version_asked_for(to.game(), result.library->hypothesis_id(*stated)) : std::nullopt);
  const auto smaller = to.in_version(smaller_version(to.game()));
  const auto further = to.in_version(further_version(to.game()));
  const std::optional<Level> level = result.found.at_least;
  // A lesson with options of its own may be smaller already.
  const bool is_usual = to.game().options() == open_game(result.game_id())->options();

  std::vector<FollowUp> all;
  if (stated && level == Level::full_strategy) {
    all = those_that_exist({further, to.harder(), to.more()});
  } else if (stated && level == Level::part_of_pattern) {
    all = those_that_exist({asked, to.harder(), to.more(), further});
  } else if (stated && is_usual) {
    all = those_that_exist({asked, smaller, to.more(), to.harder()});
  } else {
    all = those_that_exist({asked, to.more(), smaller, to.harder()});
  }
  all.front().is_advised = true;
  return all;
}

const FollowUp& extension_among(const std::vector<FollowUp>& follow_ups) {
  const auto other = std::ranges::find(follow_ups, false, &FollowUp::is_more_of_the_same);
  return other == follow_ups.end() ? follow_ups.at(0) : *other;
}

}  // namespace ludus::inline analysis
