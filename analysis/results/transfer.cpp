#include "analysis/results/transfer.h"

#include <map>

namespace ludus::inline analysis {

std::string_view Transfer::kind() const {
  return from->game_id() == to->game_id() ? "options" : "disguise";
}

std::string_view Transfer::outcome() const {
  if (!from->found.level || !to->found.level) return "unknown";
  if (from->found.level == to->found.level) return "kept";
  return from->found.level < to->found.level ? "rose" : "fell";
}

Message Transfer::label() const { return joined({from->title, to->title}, " → "); }

std::vector<Transfer> transfers_of(const PupilResults& pupil) {
  std::vector<Transfer> transfers;
  for (auto to = pupil.steps.begin(); to != pupil.steps.end(); ++to) {
    const StepResult* latest = nullptr;
    for (auto from = pupil.steps.begin(); from != to; ++from) {
      if (from->extra != nullptr && to->extra == nullptr) continue;
      if (is_another_form(*from, *to) && (latest == nullptr || latest->is_probe || !from->is_probe))
        latest = &*from;
    }
    if (latest != nullptr) transfers.push_back({latest, &*to});
  }
  return transfers;
}

std::vector<Message> transfer_summary(const std::vector<const PupilResults*>& pupils) {
  std::map<Message, std::map<std::string_view, int>> counts;
  for (const PupilResults* pupil : pupils) {
    for (const Transfer& transfer : transfers_of(*pupil))
      ++counts[transfer.label()][transfer.outcome()];
  }
  std::vector<Message> lines;
  for (auto& [label, count] : counts) {
    lines.push_back(
        msg("{steps}: {kept} kept their level, {rose} rose, {fell} fell, {unknown} unknown.", label,
            count["kept"], count["rose"], count["fell"], count["unknown"]));
  }
  return lines;
}

}  // namespace ludus::inline analysis
