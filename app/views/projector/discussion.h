#pragma once

// What Ludus proposes for talking a lesson over. It names pupils, so it is never projected.

#include <optional>
#include <string>
#include <vector>

#include "app/views/live_results.h"
#include "app/views/writing/written_answers.h"

namespace ludus::views {

struct ProposedPosition {
  std::string game;
  std::string options;
  std::vector<std::string> moves;
  Scene scene;
  Message reason;
  std::vector<Message> expected;  // what each way of thinking would do there
};

// The pupils who have shown one way of thinking.
struct DiscussionTurn {
  Badge badge;
  Message sentence;
  Message question;
  std::vector<std::string> names;  // the example first
  std::string pupil;               // the example
  std::size_t play = 0;            // of that pupil's, as a PupilView numbers them
  std::string answer;              // the id of what that pupil wrote, if it may be shown
};

// Of one game in one step.
struct Discussion {
  Message title;
  std::vector<DiscussionTurn> order;  // from the lowest level up
  Message evidence;                   // how many pupils that rests on
  std::optional<ProposedPosition> splitting;
  Message why_none_splits;
  std::optional<ProposedPosition> missed;
};

// The step that most pupils have played comes first.
std::vector<Discussion> discussions_of(const LiveResults& results, const ClassRow& group,
                                       const std::string& visit,
                                       const std::vector<ShowableAnswer>& answers,
                                       const Language& language);

}  // namespace ludus::views
