#pragma once

// The class in groups that would gain from the same question, for each step of games or fractions.

#include "app/views/live_results.h"
#include "app/views/pace/follow_up_panel.h"

namespace ludus::views {

struct NextPage {
  struct Group {
    Badge badge;
    Message finding;
    Message question;
    std::vector<std::string> pupils;  // ids, in the order of their names
    FollowUpPanel follow_ups;
  };

  Message title;
  Message tally;
  std::string visit;
  std::string game;  // empty for fraction questions
  std::string options;
  std::vector<Group> groups;
  bool is_extra = false;
};

// The panels are empty where the protocol allows no follow-ups.
std::vector<NextPage> what_next(const Protocol* protocol, const ClassRow& group,
                                const LiveResults& live, const WaitingFollowUps& waiting);

}  // namespace ludus::views
