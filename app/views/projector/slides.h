#pragma once

// What the projector shows. Nothing here holds a pupil's name or id.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/replay/walkthrough.h"
#include "analysis/results/pupil_analysis.h"
#include "app/server/voting/class_vote.h"

namespace ludus::views {

// The judge's word on the answers to a position.
struct JudgedAnswers {
  int round = 0;
  std::map<std::string, Grade> grades;  // by move
  std::vector<server::ClassVote::Count> best_unchosen;
  Message remark;
};

// Voting must be over.
JudgedAnswers judge_answers(const server::ClassVote::State& state, const Phrases& phrases);

struct VoteSlide {
  struct Bar {
    Message label;
    int votes = 0;
    bool is_best = false;
  };

  server::ClassVote::Kind kind = server::ClassVote::Kind::position;
  int round = 0;
  Message game;
  Scene scene;
  std::string happened;
  std::string verdict;
  std::string team;
  bool is_class_to_move = false;
  bool is_open = false;
  int voters = 0;
  int votes = 0;
  std::vector<Bar> bars;  // none until voting is over
  bool has_marks = false;
  Message remark;
};

VoteSlide vote_slide(const server::ClassVote::State& state,
                     const std::optional<JudgedAnswers>& judged);

// A pupil's play, with its players called "Pupil" and "Partner".
struct NamelessReplay {
  NamelessReplay(const SeatedPlay& play, const Language& language);

  // How many moves have been made on the board of a frame, if a player is to move there.
  std::optional<std::size_t> ply_to_ask(std::size_t frame, bool has_marks) const;

  Message title;
  PlayStart start;
  std::vector<std::string> moves;
  std::vector<int> movers;
  std::vector<WalkthroughFrame> plain;
  std::vector<WalkthroughFrame> marked;
};

struct ReplaySlide {
  Message game;
  Scene scene;
  std::string caption;
  Message comment;  // empty until marks are asked for
  bool is_error = false;
  std::size_t frame = 0;
  std::size_t frames = 0;
  bool has_marks = false;
  bool can_ask = false;
};

ReplaySlide replay_slide(const NamelessReplay& replay, std::size_t frame, bool has_marks);

}  // namespace ludus::views
