#pragma once

// The follow-ups that some pupils can be given with one click, and those that they have been given.

#include <map>

#include "analysis/follow_up/follow_ups.h"
#include "app/views/overview.h"

namespace ludus::views {

using WaitingFollowUps = std::map<std::string, std::vector<Extra>>;  // by pupil

struct FollowUpPanel {
  struct Choice {
    Extra extra;
    Message label;
    bool is_advised = false;
    std::vector<std::string> pupils;  // those whom it suits
  };
  // Pupils' ids.
  struct Given {
    std::string id;
    Message title;
    std::vector<std::string> waiting;
    std::vector<std::string> under_way;
    std::vector<std::string> begun_earlier;
  };

  std::vector<Choice> choices;
  std::vector<Given> given;

  void offer(const std::string& pupil, const std::vector<FollowUp>& follow_ups);
  // Notes those that are waiting or under way, and those that `after` has had.
  void note_given(const PupilRow& row, const PupilResults& results, const WaitingFollowUps& waiting,
                  std::string_view after);
};

}  // namespace ludus::views
