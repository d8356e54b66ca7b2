#pragma once

#include "app/staff/study_service.h"
#include "engine/core/text.h"
#include "tests/app/host/trial.h"

namespace ludus::testing {

// A trial, as its teacher meets it between lessons.
class Teaching : public Trial {
 protected:
  template <class Action>
  typename Action::Result teacher(const Action& action) {
    host.reset();
    return staff::StudyService(study).run({staff::Role::teacher}, action);
  }

  // One page, or else all of them.
  std::string report(const std::string& page = "") {
    ludus({"report", study, "--names", "--out", folder / "report"});
    return page.empty() ? all_in(folder / "report") : contents_of(folder / "report" / page);
  }

  // A test of sums, whose answers are 1, 2, 3 and so on.
  static std::string sums(const std::string& id, int count) {
    std::vector<std::string> items;
    for (int sum = 1; sum <= count; ++sum) {
      items.push_back(
          fmt::format("{{ id = 'q{0}', prompt = '0 + {0}', kind = 'number', answer = {0} }}", sum));
    }
    return visit_step(id, "test", "minutes = 5\nitem = [" + join(items, ", ") + "]");
  }
  void do_sums(int right, int wrong = 0) {
    for (int sum = 1; sum <= right + wrong; ++sum) answer(std::to_string(sum <= right ? sum : 0));
  }
};

}  // namespace ludus::testing
