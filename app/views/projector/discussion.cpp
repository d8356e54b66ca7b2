#include "app/views/projector/discussion.h"

#include <algorithm>
#include <map>
#include <set>

#include "app/server/voting/move_label.h"
#include "app/views/projector/telling_positions.h"
#include "engine/play/taps.h"

namespace ludus::views {
namespace {

// With fewer, a "split" would be one child against another.
constexpr int least_placed = 4;

struct Player {
  const PupilRow* row;
  const PupilAnalysis* analysis;
  const StepResult* result;
  std::string answer;

  std::vector<const SeatedPlay*> plays() const {
    std::vector<const SeatedPlay*> own;
    for (const SeatedPlay& play : analysis->plays) {
      if (play.belongs_to(*result)) own.push_back(&play);
    }
    return own;
  }
};

// By level and strategy.
using PlayersByWay = std::map<std::pair<Level, std::size_t>, std::vector<const Player*>>;

PlayersByWay by_way_of_thinking(const std::vector<Player>& players) {
  PlayersByWay ways;
  for (const Player& player : players) {
    const std::optional<std::size_t> strategy = player.result->stated();
    if (strategy && *strategy < player.result->library->size() && !player.plays().empty())
      ways[{player.result->library->level(*strategy), *strategy}].push_back(&player);
  }
  return ways;
}

// The last that was finished, since the finding is about the pupil's latest way.
std::size_t play_to_show(const Player& player) {
  const std::vector<const SeatedPlay*> plays = player.plays();
  const auto finished = std::find_if(plays.rbegin(), plays.rend(), [](const SeatedPlay* play) {
    return play->end->over() || play->resigner != 0;
  });
  return (finished == plays.rend() ? plays.back() : *finished) - player.analysis->plays.data();
}

DiscussionTurn turn_for(std::size_t strategy, std::vector<const Player*> players) {
  std::ranges::stable_sort(players, std::greater(), [&](const Player* one) {
    return std::pair(!one->answer.empty(), one->result->found.posterior[strategy]);
  });
  const Player& example = *players.front();
  const Library& library = *example.result->library;
  const StrategyInfo& info = library.info(*example.result->game, strategy);
  DiscussionTurn turn{
      .badge = {capitalised(level_name(library.level(strategy))), library.level(strategy)},
      .sentence = info.sentence,
      .question = info.next_question,
      .pupil = example.row->pupil.id,
      .play = play_to_show(example),
      .answer = example.answer};
  for (const Player* player : players) turn.names.push_back(player->row->name);
  return turn;
}

ProposedPosition proposal_at(const MetPosition& met, Message reason, const Language& language) {
  const Game& game = met.play->game();
  Scene scene = met.play->scene(met.play->to_move(), numbered_players(game, language));
  scene.targets.clear();
  return {game.info().id, game.options(), met.moves, std::move(scene), std::move(reason)};
}

Message expected_of(const Way& way, const MetPosition& met, const Library& library,
                    const Language& language) {
  const Message& level = level_name(library.level(way.strategy));
  const Evidence::Support support =
      library.evidence(*met.play, met.a_move).strategies[way.strategy];
  Random random(1);
  const std::optional<std::string> move = library.move_of(way.strategy, *met.play, random);
  const Message who =
      msg("{count, plural, one {# pupil} other {# pupils}} ({level})", way.pupils, level);
  if (!move || !support.speaks()) return msg("{pupils}: no rule to go by here", who);
  const std::string label = server::move_label(*met.play, *move, Phrases(language));
  return support.size > 1 ? msg("{pupils}: {move}, or a move like it", who, label)
                          : msg("{pupils}: {move}", who, label);
}

Message evidence_in_words(int placed, int played) {
  if (placed == 0)
    return msg("Too little evidence so far: no pupil's moves clearly show a way of thinking.");
  if (placed == played) return msg("This rests on the moves of everyone who has played.");
  return msg(
      "This rests on {placed} of the {played} who have played. The others' moves do not clearly "
      "show a way of thinking that Ludus knows.",
      placed, played);
}

Discussion discussion_of(const std::vector<Player>& players, const Language& language) {
  const Library& library = *players.front().result->library;
  Discussion discussion{.title = players.front().result->title};
  std::vector<Way> ways;
  int placed = 0;
  for (const auto& [way, members] : by_way_of_thinking(players)) {
    discussion.order.push_back(turn_for(way.second, members));
    ways.push_back({way.second, static_cast<int>(members.size())});
    placed += ways.back().pupils;
  }
  discussion.evidence = evidence_in_words(placed, static_cast<int>(players.size()));

  std::vector<std::vector<const SeatedPlay*>> plays;
  std::set<std::string> teams;
  for (const Player& player : players) {
    if (player.result->team.empty() || teams.insert(player.result->team).second)
      plays.push_back(player.plays());
  }
  const std::vector<MetPosition> positions = positions_met(plays);
  if (const MetPosition* met = most_missed(positions)) {
    discussion.missed = proposal_at(
        *met,
        msg("{errors} of the {pupils} who met this position missed the best move at first.",
            met->errors, met->pupils),
        language);
  }
  if (placed < least_placed) {
    discussion.why_none_splits =
        msg("Too little evidence to say which position splits this class: that takes {least} "
            "pupils whose way of thinking is clear. Let them play some more.",
            least_placed);
  } else if (ways.size() == 1) {
    discussion.why_none_splits =
        msg("No position splits this class so far: all {count} whose way of thinking is clear have "
            "the same one.",
            placed);
  } else if (const MetPosition* met = most_splitting(positions, library, ways)) {
    discussion.splitting =
        proposal_at(*met, msg("If each keeps to the way that their games show:"), language);
    for (const Way& way : ways)
      discussion.splitting->expected.push_back(expected_of(way, *met, library, language));
  } else {
    discussion.why_none_splits =
        msg("Ludus found no position in their games where these ways of thinking clearly differ.");
  }
  return discussion;
}

}  // namespace

std::vector<Discussion> discussions_of(const LiveResults& results, const ClassRow& group,
                                       const std::string& visit,
                                       const std::vector<ShowableAnswer>& answers,
                                       const Language& language) {
  std::map<std::pair<std::string, std::string>, std::vector<Player>> by_step;
  for (const PupilRow& row : group.pupils) {
    if (!row.pupil.takes_part()) continue;
    const PupilAnalysis& analysis = *results.pupils.at(row.pupil.id)->analysis;
    for (const StepResult& result : analysis.steps) {
      if (result.visit != visit) continue;
      const auto written = std::ranges::find_if(answers, [&](const ShowableAnswer& one) {
        return one.pupil == row.pupil.id && one.about == result.step;
      });
      by_step[{result.step, result.game_id()}].push_back(
          {&row, &analysis, &result, written == answers.end() ? "" : written->id});
    }
  }
  std::multimap<std::size_t, const std::vector<Player>*, std::greater<>> by_size;
  for (const auto& [step, players] : by_step) by_size.emplace(players.size(), &players);
  std::vector<Discussion> discussions;
  discussions.reserve(by_size.size());
  for (const auto& [size, players] : by_size)
    discussions.push_back(discussion_of(*players, language));
  return discussions;
}

}  // namespace ludus::views
