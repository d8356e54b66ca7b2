#include "storage/trial/allocation.h"

#include <algorithm>
#include <map>
#include <set>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "protocols/model/plan.h"

namespace ludus::inline storage {
namespace {

std::vector<Pupil> real_pupils(const Study& study, Spares spares = Spares::used) {
  std::vector<Pupil> pupils = all_pupils(study, spares);
  std::erase_if(pupils, [](const Pupil& pupil) { return pupil.simulated; });
  return pupils;
}

std::string value_of(const Pupil& pupil, const std::string& column) {
  if (column == "class") return pupil.class_label();
  if (column == "school") return pupil.school;
  const auto covariate = pupil.covariates.find(column);
  return covariate == pupil.covariates.end() ? "" : lower_ascii(covariate->second);
}

// A pupil who is left over joins a pair.
void draw_pairs(std::vector<Pupil>& pupils) {
  std::map<std::string, std::vector<Pupil*>> unpaired;
  for (Pupil& pupil : pupils) {
    if (pupil.unit.empty()) unpaired[pupil.class_label()].push_back(&pupil);
  }
  for (const auto& [label, members] : unpaired) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      const bool is_third = i > 0 && i % 2 == 0 && i + 1 == members.size();
      members[i]->unit = "pair " + members[is_third ? i - 2 : i - i % 2]->id;
    }
  }
}

std::string take_next_place(Study& study, const Design& design, const Pupil& pupil) {
  std::vector<std::string> values;
  for (const std::string& column : design.stratify) values.push_back(value_of(pupil, column));
  const std::string stratum = join(values, " | ");
  const int place = static_cast<int>(
      study.database().integer("SELECT count(*) FROM block_places WHERE stratum = ?", {stratum}));
  const std::string& condition = condition_at(design, study.seed(), stratum, place);
  study.database().run("INSERT INTO block_places VALUES (?, ?, ?, ?)",
                       {stratum, place, pupil.unit.empty() ? pupil.id : pupil.unit, condition});
  return condition;
}

void give_conditions(Study& study, const Design& design, std::vector<Pupil>& newcomers,
                     const std::vector<Pupil>& everyone) {
  std::map<std::string, std::string> by_unit;
  for (const Pupil& pupil : everyone) {
    if (!pupil.unit.empty()) by_unit[pupil.unit] = pupil.condition;
  }
  for (Pupil& pupil : newcomers) pupil.unit = named_unit(pupil, design.assign);
  if (design.assign == Assign::pair && !design.from_list) draw_pairs(newcomers);
  // Shuffling pupils would tend to put large units first.
  std::ranges::stable_sort(newcomers, {}, [&](const Pupil& pupil) {
    return mix(study.seed(), hash_text(pupil.unit.empty() ? pupil.id : pupil.unit));
  });
  for (Pupil& pupil : newcomers) {
    if (pupil.condition.empty() && by_unit.contains(pupil.unit))
      pupil.condition = by_unit[pupil.unit];
    if (pupil.condition.empty() && design.from_list)
      fail(msg("pupil {pupil} has no condition, which the class list must give.", pupil.id));
    if (pupil.condition.empty()) pupil.condition = take_next_place(study, design, pupil);
    if (!pupil.unit.empty()) by_unit.emplace(pupil.unit, pupil.condition);
    study.database().run(
        "INSERT INTO allocations VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET unit = ?3",
        {pupil.id, pupil.condition, pupil.unit});
  }
}

}  // namespace

std::string named_unit(const Pupil& pupil, Assign assign) {
  if (assign == Assign::whole_class) return pupil.class_label();
  if (assign == Assign::school && pupil.school.empty()) {
    fail({.cause = msg("conditions are assigned by school, but class {class} has none.",
                       pupil.class_name),
          .advice = msg("Enrol it with a school."),
          .setting = {{"school", "Hill School"}},
          .terminal_advice = "Enrol it with --school."});
  }
  if (assign == Assign::school) return pupil.school;
  const std::string pair = assign == Assign::pair ? value_of(pupil, "pair") : "";
  return pair.empty() ? "" : fmt::format("{}, pair {}", pupil.class_label(), pair);
}

int allocate(Study& study) {
  const Design& design = study.needed_protocol().design;
  // Every sign-in comes here, so the usual case is quick.
  if (study.database().integer(
          "SELECT EXISTS (SELECT 1 FROM pupils LEFT JOIN allocations ON pupil = id WHERE NOT "
          "simulated AND (turn IS NULL OR (? AND condition IS NULL)))",
          {design.conditions.empty() ? 0 : 1}) == 0)
    return 0;
  study.need_master(msg("Only the master study, which it was made from, can allocate."));
  const std::vector<Pupil> everyone = real_pupils(study, Spares::all);
  std::vector<Pupil> newcomers;
  std::map<std::string, int> next_turn;
  for (const Pupil& pupil : everyone) {
    if (pupil.turn)
      next_turn[pupil.condition] = std::max(next_turn[pupil.condition], *pupil.turn + 1);
    if (!pupil.turn || (pupil.condition.empty() && !design.conditions.empty()))
      newcomers.push_back(pupil);
  }

  Random(mix(study.seed(), everyone.size())).shuffle(newcomers);
  if (!design.conditions.empty()) give_conditions(study, design, newcomers, everyone);
  // Class by class, so that each has every order and form.
  std::ranges::stable_sort(newcomers, {}, &Pupil::class_label);
  for (const Pupil& pupil : newcomers) {
    study.database().run("UPDATE pupils SET turn = ? WHERE id = ? AND turn IS NULL",
                         {next_turn[pupil.condition]++, pupil.id});
  }
  log_staff_action(study, "allocate", counted(std::ssize(newcomers), "pupil"));
  return static_cast<int>(newcomers.size());
}

void check_listed_conditions(const Study& study) {
  const Design& design = study.needed_protocol().design;
  std::map<std::string, std::string> by_unit;
  for (const Pupil& pupil : real_pupils(study)) {
    const std::string unit = pupil.unit.empty() ? named_unit(pupil, design.assign) : pupil.unit;
    if (unit.empty() || pupil.condition.empty()) continue;
    const std::string& earlier = by_unit.emplace(unit, pupil.condition).first->second;
    if (earlier != pupil.condition) {
      fail(
          msg("{unit} is assigned as a whole, but has both {earlier} and {condition}. Give it one "
              "condition.",
              unit, in_quotes(earlier), in_quotes(pupil.condition)));
    }
  }
}

std::vector<std::string> allocation_summary(const Study& study) {
  const Design& design = study.needed_protocol().design;
  const std::vector<Pupil> pupils = real_pupils(study);
  const std::string& unit = assign_names[static_cast<int>(design.assign)];
  const std::string units = unit + (design.assign == Assign::whole_class ? "es" : "s");
  std::vector<std::string> lines;
  std::size_t fewest = pupils.size();
  for (const std::string& condition : design.conditions) {
    std::set<std::string> members;
    for (const Pupil& pupil : pupils) {
      if (pupil.condition == condition) members.insert(pupil.unit.empty() ? pupil.id : pupil.unit);
    }
    lines.push_back(
        fmt::format("{}: {}", condition,
                    counted(std::ranges::count(pupils, condition, &Pupil::condition), "pupil")));
    if (design.assign != Assign::pupil)
      lines.back() += " in " + counted(std::ssize(members), unit, units);
    fewest = std::min(fewest, members.size());
  }
  if (lines.empty() || fewest >= 4) return lines;
  lines.push_back(fmt::format(
      "Warning: a condition has {}. {}", counted(static_cast<int>(fewest), unit, units),
      fewest < 2 ? "No effect can be told from chance differences between " + units + "."
                 : "Only a very large effect could show."));
  return lines;
}

}  // namespace ludus::inline storage
