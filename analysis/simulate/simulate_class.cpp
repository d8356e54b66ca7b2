#include "analysis/simulate/simulate_class.h"

#include <algorithm>
#include <map>
#include <span>

#include "analysis/coach/coach.h"
#include "analysis/results/fraction_record.h"
#include "analysis/simulate/simulated_pupil.h"
#include "analysis/simulate/untidy_pupil.h"
#include "engine/core/error.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "engine/fractions/misconceptions.h"
#include "protocols/model/plan.h"
#include "storage/study/pupils.h"
#include "storage/system/clock.h"
#include "storage/system/progress.h"

namespace ludus::inline analysis {
namespace {

using Libraries = std::map<std::string, Library>;  // by game

Libraries libraries_for(const Study& study, const std::string& wanted) {
  Libraries libraries;
  std::vector<std::string> every_id;
  const Protocol& protocol = study.needed_protocol();
  for (const Step* step : protocol.steps_and_variants()) {
    const GameChoice* game = step->game();
    if (game == nullptr || libraries.contains(game->id)) continue;
    const Library library(*game->first(), study.strategy_list(game->id), protocol.strategies);
    every_id.insert(every_id.end(), library.ids().begin(), library.ids().end());
    libraries.emplace(game->id, library);
  }
  // Every game has a top strategy, whatever it is called.
  if (!wanted.empty() && wanted != "optimal" && std::ranges::count(every_id, wanted) == 0) {
    fail("no game of this study has a strategy '{}'. {}", wanted, suggestion(wanted, every_id));
  }
  return libraries;
}

std::size_t strategy_for(const Library& library, const SimulationPlan& plan, int number) {
  const auto& ids = library.ids();
  auto wanted = std::ranges::find(ids, plan.strategy);
  // A game that is too large to solve has `best-known` in the place of `optimal`.
  if (wanted == ids.end() && plan.strategy == "optimal")
    wanted = std::ranges::find(ids, "best-known");
  return wanted == ids.end() ? (number - 1) % ids.size() : wanted - ids.begin();
}

// Forms alternate with a pupil's turn in the condition, so two turns running share a misconception.
// Of each two such pairs, one drawn at random has one.
std::string misconception_for(const SimulationPlan& plan, const Pupil& pupil) {
  using enum fractions::Misconception;
  constexpr fractions::Misconception common[] = {add_tops_and_bottoms, bigger_denominator_is_bigger,
                                                 keep_one_denominator, invert_wrong_one,
                                                 part_to_part};
  if (!plan.misconception.empty()) return plan.misconception == "none" ? "" : plan.misconception;
  const int pair = pupil.turn.value_or(0) / 2;
  const bool holds_one = Random(mix(plan.seed, pair / 2)).chance(0.5) == (pair % 2 == 0);
  return holds_one ? fractions::id_of(common[pair / 2 % std::size(common)]) : "";
}

std::vector<std::string> tests_after_treatment(const Protocol& protocol) {
  std::vector<std::string> ids;
  bool is_treated = false;
  for (const Step* step : protocol.steps()) {
    if (is_treated && step->facts().asks_fractions && step->facts().is_test)
      ids.push_back(step->id);
    is_treated |= differs_by_condition(*step);
  }
  return ids;
}

void check_plan(const Protocol& protocol, const SimulationPlan& plan) {
  plan.rehearsal.check();
  const std::vector<std::string>& ids = fractions::misconception_ids();
  if (const std::string id = misconception_for(plan, {});
      !id.empty() && std::ranges::count(ids, id) == 0)
    fail("there is no misconception '{}'. {}", id, suggestion(id, ids));
  if (plan.gain != 0 && tests_after_treatment(protocol).empty())
    fail("a gain needs a diagnostic step after a step that differs between conditions.");
}

// Without a size, there is one class to each school, or else classes of 12.
std::vector<int> class_sizes(const Protocol& protocol, const SimulationPlan& plan) {
  const Rehearsal& shape = plan.rehearsal;
  if (!shape.has_classes() && protocol.design.assign < Assign::whole_class) return {plan.pupils};
  Random random(plan.seed);
  std::vector<int> sizes;
  for (int left = plan.pupils; left > 0; left -= sizes.back()) {
    const int size = shape.largest_class > 0
                         ? random.between(shape.smallest_class, shape.largest_class)
                     : shape.schools > 0 ? left / (shape.schools - static_cast<int>(sizes.size()))
                                         : 12;
    sizes.push_back(std::clamp(size, 1, left));
  }
  if (std::ssize(sizes) < shape.schools || plan.pupils < shape.schools)
    fail("{} cannot fill {} schools.", counted(std::ssize(sizes), "class", "classes"),
         shape.schools);
  return sizes;
}

// How many pupils of a class share a condition.
int unit_size(const Protocol& protocol, int class_size) {
  if (protocol.design.assign >= Assign::whole_class) return class_size;
  const int group = std::ranges::max(protocol.visits, {}, &Visit::group).group;
  return std::max(group, protocol.design.assign == Assign::pair ? 2 : 1);
}

class Simulation {
 public:
  Simulation(Study& study, const SimulationPlan& plan)
      : study_(study),
        protocol_(study.needed_protocol()),
        plan_(plan),
        libraries_(libraries_for(study, plan.strategy)) {}

  // Classes are dealt to the schools in turn.
  void add_class(int size) {
    const int schools = plan_.rehearsal.schools;
    const bool is_named = plan_.rehearsal.has_classes();
    school_ =
        schools > 1 ? fmt::format("simulated-school-{}{}", classes_ % schools + 1, ending_) : "";
    class_name_ = is_named ? fmt::format("simulated-{}{}", classes_ + 1, ending_) : "simulated";
    ++classes_;
    const int each = unit_size(protocol_, size);
    for (int left = size; left > 0; left -= each) {
      report_progress(std::ssize(added_), plan_.pupils);
      add_unit(std::min(each, left));
    }
  }

  const std::set<std::string>& added() const { return added_; }

 private:
  struct Member {
    Pupil pupil;
    SimulatedPupil mind;
  };

  void add_unit(int size) {
    std::vector<Member> members;
    while (std::ssize(members) < size)
      members.push_back(add_member(members.empty() ? nullptr : &members.front().pupil));
    for (const Visit& visit : protocol_.visits) {
      for (int first = 0; first < size; first += visit.group) {
        sit(visit, std::span(members).subspan(first, std::min(visit.group, size - first)));
      }
    }
  }

  // Simulated pupils have blocks of their own, which are not recorded, so they use no real place.
  Pupil first_of_unit() {
    const Design& design = protocol_.design;
    Pupil pupil{.school = school_, .class_name = class_name_, .simulated = true};
    if (design.conditions.empty()) return pupil;
    if (design.assign != Assign::pupil)
      pupil.unit = fmt::format("simulated-{}{}", number_, ending_);
    if (design.assign == Assign::school && !school_.empty()) pupil.unit = school_;
    if (design.assign == Assign::school) pupil.school = pupil.unit;
    if (design.assign == Assign::whole_class && class_name_ == "simulated")
      pupil.class_name = pupil.unit;
    std::string stratum = "simulated";
    if (std::ranges::count(design.stratify, "school") > 0) stratum += school_;
    if (std::ranges::count(design.stratify, "class") > 0 && class_name_ != "simulated")
      stratum += class_name_;
    std::string& condition = conditions_[pupil.unit];
    if (condition.empty() || pupil.unit.empty())
      condition = condition_at(design, plan_.seed, stratum, units_[stratum]++);
    pupil.condition = condition;
    return pupil;
  }

  // Where the analysis plan needs a class list's covariate, half of the pupils have it.
  void add_covariates(Pupil& pupil) const {
    const AnalysisPlan& plan = protocol_.analysis;
    for (const std::string& name : protocol_.covariates) {
      if (std::ranges::count(plan.covariates, name) + std::ranges::count(plan.subgroups, name) > 0)
        pupil.covariates[name] =
            Random(mix(mix(plan_.seed, number_), hash_text(name))).chance(0.5) ? "yes" : "no";
    }
  }

  Member add_member(const Pupil* first) {
    std::string id;
    do {
      id = fmt::format("sim{:06}", ++number_);
    } while (study_.database().integer(
                 "SELECT count(*) FROM pupils WHERE id BETWEEN ?1 AND ?1 || '.'", {id}) > 0);
    id += ending_;
    Pupil pupil = first == nullptr ? first_of_unit() : *first;
    pupil.id = id;
    pupil.turn = next_turn_[pupil.condition]++;
    add_covariates(pupil);
    add_pupil(study_, pupil);
    added_.insert(id);

    // With a named strategy, or with no slips, a pupil neither learns nor gets bored.
    const bool may_change = plan_.strategy.empty() && plan_.slip > 0;
    const std::uint64_t seed = mix(plan_.seed, number_);
    const auto players = std::make_shared<std::map<std::string, UntidyPupil>>();
    for (const auto& [game, library] : libraries_) {
      const std::size_t strategy = strategy_for(library, plan_, number_);
      players->try_emplace(game, library, strategy, plan_.slip, may_change,
                           mix(seed, hash_text(game)));
      study_.database().run("INSERT INTO simulated_strategies VALUES (?, ?, ?, ?)",
                            {id, game, library.ids()[strategy], plan_.slip});
    }
    const Policy by_game = [players](const Play& play, int play_number, Random& random) {
      return players->at(play.game().info().id).move(play, play_number, random);
    };
    Member member{pupil, {by_game, seed, may_change ? play_of_boredom(seed) : 0}};
    plant_in_fraction_steps(member);
    return member;
  }

  void plant_in_fraction_steps(Member& member) {
    const auto has_fractions = [](const Step* step) { return step->facts().asks_fractions; };
    if (std::ranges::none_of(protocol_.steps(), has_fractions)) return;
    SimulatedPupil& mind = member.mind;
    mind.misconception = misconception_for(plan_, member.pupil);
    mind.slip = plan_.slip;
    mind.gain = plan_.gain;
    if (plan_.gain != 0 && member.pupil.condition != protocol_.design.conditions.front())
      mind.gains_in = tests_after_treatment(protocol_);
    if (mind.misconception.empty()) return;
    study_.database().run(
        "INSERT INTO simulated_strategies VALUES (?, ?, ?, ?)",
        {member.pupil.id, std::string(fractions_subject), mind.misconception, plan_.slip});
  }

  void sit(const Visit& visit, std::span<const Member> group) {
    // The same seed gives the same plays, but each batch has its own ids.
    const Pupil& first = group.front().pupil;
    const std::uint64_t seed =
        sitting_seed(plan_.seed, first.id.substr(0, first.id.find('-')), visit);
    const std::uint64_t key = mix(seed, hash_text(ending_));
    const Run run{
        .id = id_from_bits(mix(key, 1)), .sitting = id_from_bits(key), .device = "simulated"};
    SittingHeader header{run.sitting, Origin::simulated, visit.id, study_.protocol_version()};
    const auto list_of = [this](const std::string& game) { return study_.strategy_list(game); };
    Conductor::Setup setup{mix(seed),  run.id,          make_coach(list_of, protocol_.strategies),
                           &protocol_, first.condition, {}};
    std::vector<SimulatedPupil> minds;
    for (const Member& member : group) {
      header.pupils.push_back(member.pupil.id);
      setup.seats.push_back({member.pupil.id, *member.pupil.turn});
      minds.push_back(member.mind);
    }
    add_sitting(study_, header);
    add_run(study_, run);
    append_events(study_, run, simulate_visit(visit, minds, std::move(setup), wall_clock_ms()));
  }

  Study& study_;
  const Protocol& protocol_;
  const SimulationPlan& plan_;
  Libraries libraries_;
  std::string ending_ = fmt::format(
      "-{:06x}", hash_text(fmt::format("{} {} {} {} {} {}", plan_.batch, plan_.seed, plan_.slip,
                                       plan_.strategy, plan_.misconception, plan_.gain)) >>
                     40);
  int number_ = 0;
  int classes_ = 0;
  std::string school_, class_name_;
  std::map<std::string, int> units_;               // by stratum
  std::map<std::string, std::string> conditions_;  // by unit
  std::set<std::string> added_;
  std::map<std::string, int> next_turn_;
};

}  // namespace

void simulate_class(Study& study, const SimulationPlan& plan) {
  Simulation simulation(study, plan);
  check_plan(*study.protocol(), plan);
  Transaction transaction(study.database());
  for (const int size : class_sizes(*study.protocol(), plan)) simulation.add_class(size);
  if (plan.rehearsal.plants()) plant_scores(study, plan.rehearsal, simulation.added(), plan.seed);
  log_staff_action(study, "simulate",
                   fmt::format("{}, seed {}", counted(plan.pupils, "pupil"), plan.seed));
  transaction.commit();
}

}  // namespace ludus::inline analysis
