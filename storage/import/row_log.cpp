#include "storage/import/row_log.h"

#include "storage/system/crypto.h"
#include "storage/table/names.h"

namespace ludus::inline storage {

RowLog::RowLog(Study& study) : study_(study) {
  if (const Protocol* protocol = study.protocol()) {
    for (const Step* step : protocol->steps()) spellings_[step->id] = step->id;
  }
  Query labels = study.database().query(
      "SELECT DISTINCT step FROM runs JOIN events ON run = id WHERE device = 'imported'");
  while (labels.next()) spellings_.emplace(name_key(labels.text(0)), labels.text(0));
}

const std::string& RowLog::step_spelling(const std::string& label) {
  return spellings_.emplace(name_key(label), label).first->second;
}

std::string RowLog::visit_of(const std::string& step) const {
  const Visit* visit = study_.protocol() ? study_.protocol()->visit_of_step(step) : nullptr;
  return visit ? visit->id : "";
}

bool RowLog::add(std::string_view normalised_row, const std::vector<std::string>& pupils,
                 const std::function<std::vector<Event>(Id)>& events_of) {
  const std::string hash = sha256_hex(normalised_row);
  const int occurrence = ++occurrences_[hash];
  if (study_.database().integer(
          "SELECT count(*) FROM imported_rows WHERE sha256 = ? AND occurrence = ?",
          {hash, occurrence}) > 0) {
    return false;
  }
  OpenRun& open = runs_[pupils];
  if (open.run.id == 0) {
    open.run = {.id = fresh_id(), .sitting = fresh_id(), .device = "imported"};
    add_sitting(study_, {.id = open.run.sitting, .origin = Origin::imported, .pupils = pupils});
    add_run(study_, open.run);
  }
  const std::vector<Event> events = events_of(id_from_bits(mix(open.run.id, open.saved)));
  append_events(study_, open.run, events);
  open.saved += static_cast<int>(events.size());
  study_.database().run("INSERT INTO imported_rows VALUES (?, ?, ?)",
                        {hash, occurrence, open.run.sitting});
  return true;
}

}  // namespace ludus::inline storage
