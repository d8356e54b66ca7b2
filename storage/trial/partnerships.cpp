#include "storage/trial/partnerships.h"

#include <algorithm>

#include "storage/trial/consent.h"

namespace ludus::inline storage {

Partnership partnership_of(const Study& study, const std::string& visit, const std::string& pupil) {
  Query row = study.database().query(
      "SELECT partner, step, games, sitting FROM partners WHERE pupil = ? AND visit = ?",
      {pupil, visit});
  if (row.next()) return {row.text(0), row.text(1), row.small(2), row.integer(3)};
  if (study.needed_protocol().design.assign != Assign::pair) return {};
  Query mate = study.database().query(
      "SELECT min(other.pupil) FROM allocations AS own JOIN allocations AS other USING (unit)"
      " WHERE own.pupil = ?1 AND other.pupil != ?1 AND unit != '' GROUP BY unit"
      " HAVING count(*) = 1",
      {pupil});
  return {mate.next() ? mate.text(0) : ""};
}

void keep_partnership(Study& study, const std::string& visit, const std::string& pupil,
                      Partnership now) {
  const auto may_keep = [&](const std::string& id) {
    return has_pupil(study, id) && may_record(study, id);
  };
  if (!may_keep(pupil)) return;
  if (!may_keep(now.partner)) now = {"", now.step, now.games};
  study.database().run(
      "REPLACE INTO partners VALUES (?, ?, ?, ?, ?, ?)",
      {pupil, visit, or_null(now.partner), now.step, now.games, or_null(now.sitting)});
}

Pairing pairing_of(const Study& study, const Visit& visit, const std::string& pupil) {
  Query row = study.database().query(
      "SELECT way FROM pairings JOIN pupils USING (class) WHERE visit = ? AND id = ?",
      {visit.id, pupil});
  const auto way = std::ranges::find(pairing_names, row.next() ? row.text(0) : "");
  return way == pairing_names.end() ? *visit.partners
                                    : static_cast<Pairing>(way - pairing_names.begin());
}

void set_pairing(Study& study, const std::string& visit, const std::string& pupil, Pairing way) {
  study.database().run("REPLACE INTO pairings SELECT ?, class, ? FROM pupils WHERE id = ?",
                       {visit, pairing_names[static_cast<int>(way)], pupil});
}

}  // namespace ludus::inline storage
