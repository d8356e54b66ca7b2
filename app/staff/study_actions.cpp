#include "app/staff/study_actions.h"

#include "analysis/effect/plan_text.h"
#include "analysis/effect/planned.h"
#include "analysis/simulate/simulate_class.h"
#include "app/staff/study_service.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "protocols/model/setting.h"
#include "storage/copies/merge.h"
#include "storage/study/own_strategies.h"
#include "storage/system/crypto.h"
#include "storage/trial/allocation.h"
#include "storage/trial/cleaning.h"

namespace ludus::staff {

Allocate::Result Allocate::run(StudyService& service) const {
  return service.study().use([](Study& study) {
    if (count_pupils(study, false) == 0)
      fail(msg("{file} has no pupils. Add them with `ludus enrol`.", study.path().string()));
    Transaction transaction(study.database());
    Result result{.allocated = allocate(study)};
    transaction.commit();
    result.has_conditions = !study.protocol()->design.conditions.empty();
    if (result.has_conditions) result.summary = allocation_summary(study);
    return result;
  });
}

Amend::Result Amend::run(StudyService& service) const {
  // This may solve its games, and counting outcomes replays the log, so the study is not yet held.
  const Protocol amended = protocol.parse();
  std::optional<int> outcomes;
  if (const Study before = service.snapshot();
      before.protocol() == nullptr || plan_parts(*before.protocol()) != plan_parts(amended)) {
    // Whoever changes the primary outcome may have seen the old one, or the new.
    std::vector<PlannedOutcome> primary = amended.analysis.primary;
    if (const Protocol* old = before.protocol())
      primary.insert(primary.end(), old->analysis.primary.begin(), old->analysis.primary.end());
    outcomes = primary.empty() ? 0 : count_outcomes(before, primary);
  }
  return service.study().use([&](Study& study) {
    const std::size_t known = deviations_of(study).size();
    Result result{study.amend(protocol, outcomes), study.protocol_version(), deviations_of(study),
                  keys_not_rescored(study)};
    result.deviations.erase(result.deviations.begin(),
                            result.deviations.begin() + static_cast<std::ptrdiff_t>(known));
    return result;
  });
}

Import::Result Import::run(StudyService& service) const {
  Table rows = table.read();
  Result result;
  service.change_consents([&](Study& study) {
    result = import_table(study, kind, std::move(rows),
                          {adds_pupils, replaces, dates, coder, is_dry_run, correction});
  });
  return result;
}

Pack::Result Pack::run(StudyService& service) const {
  if (spares < 0 || spares > most_spares)
    fail(msg("a pack has from 0 to {most} spare cards.", most_spares));
  return service.study().use([&](Study& study) {
    study.need_master(msg("Only the master study, which it was made from, can make packs."));
    if (group.name.empty()) return pack(study, file, {group.school, "", visit, spares, true});
    const views::ClassName found = find_class(study, group);
    return pack(study, file, {found.school, found.name, visit, spares});
  });
}

Merge::Result Merge::run(StudyService& service) const {
  Result result;
  service.change_consents([&](Study& study) {
    Merged merged;
    // A copy may bring an erasure.
    service.study().without_log([&] { merged = merge(study, copies, folder); });
    result = {merged.new_sittings, merged.new_events, {}, merged.warnings};
    const People people = read_people_if_there(study);
    for (const auto& [visit, pupils] : merged.absent) {
      for (const Pupil& pupil : pupils) result.absent[visit].push_back(views::named(pupil, people));
    }
  });
  return result;
}

Done Simulate::run(StudyService& service) const {
  if (pupils < 1 || pupils > most_pupils)
    fail("from 1 to {} pupils can be simulated at once.", most_pupils);
  if (slip.value_or(0) < 0 || slip.value_or(0) > 1 || gain < 0 || gain > most_gain)
    fail("a slip rate is from 0 to 1, and a gain from 0 to {}.", most_gain);
  service.study().use([&](Study& study) {
    simulate_class(study, {.pupils = pupils,
                           .seed = seed.value_or(study.seed()),
                           .slip = slip.value_or(SimulationPlan{}.slip),
                           .strategy = strategy,
                           .misconception = misconception,
                           .gain = gain,
                           .batch = seed ? 0 : secure_random(),
                           .rehearsal = rehearsal});
  });
  return {};
}

KeepStrategies KeepStrategies::load(const std::filesystem::path& file) {
  return {file.string(), read_protocol_text(file)};
}

void KeepStrategies::add_to(OwnStrategies& strategies) const {
  const Setting root = Setting::parse_toml(toml, file_name);
  root.need("strategy", "[[strategy]]");
  add_own_strategies(root, strategies);
}

Done KeepStrategies::run(StudyService& service) const {
  OwnStrategies strategies;
  add_to(strategies);
  service.study().use([&](Study& study) {
    Transaction transaction(study.database());
    keep_own_strategies(study.database(), strategies);
    transaction.commit();
  });
  return {};
}

}  // namespace ludus::staff
