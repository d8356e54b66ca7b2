#include "app/cli/shared_flags.h"

#include <fmt/core.h>

#include "analysis/results/pupil_analysis.h"
#include "app/staff/send.h"
#include "engine/core/text.h"
#include "storage/study/own_strategies.h"

namespace ludus::cli {

void with_own_strategies(const Call& call,
                         const std::function<void(const Study&, const OwnStrategies&)>& work) {
  staff::KeepStrategies file;
  OwnStrategies own;
  {
    const Study study(call.text("STUDY"), Access::read);
    own = own_strategies_of(study);
    if (call.has("strategies")) {
      file = staff::KeepStrategies::load(call.text("strategies"));
      file.add_to(own);
    }
    work(study, own);
    std::erase_if(
        own, [&](const OwnStrategy& one) { return keeps_own_strategy(study.database(), one); });
  }
  if (own.empty() || !call.has("strategies")) return;
  // Results may be wanted of a study that cannot be written to.
  try {
    staff::send(call.text("STUDY"), file);
  } catch (const Error& error) {
    call.note(
        {fmt::format("Warning: the study has not kept the definitions in {}, so keep that "
                     "file. {}",
                     call.text("strategies"), error.what())});
  }
}

std::vector<Flag> with_table_flags(std::vector<Flag> own) {
  own.insert(own.end(),
             {{"encoding", "NAME", "the file's encoding, such as windows-1250, if it is misread"},
              {"separator", "CHAR", "what stands between cells, if it is misread"},
              {"sheet", "NAME", "a workbook's sheet, by name or number"}});
  return own;
}

staff::TableFile table_from(const Call& call, const std::string& operand) {
  return staff::TableFile::load(
      call.text(operand), {call.text("encoding"), call.text("separator"), call.text("sheet")});
}

void note_reading(const Call& call, TextReading reading) {
  if (reading.encoding.empty() || reading.accented_names.empty()) return;
  constexpr std::ptrdiff_t most_shown = 40;
  const std::ptrdiff_t more = std::ssize(reading.accented_names) - most_shown;
  if (more > 0) {
    reading.accented_names.resize(most_shown);
    reading.accented_names.push_back(fmt::format("and {} more", more));
  }
  call.note(
      {fmt::format("Names with accents, read as {}: {}. If they look wrong, the file needs "
                   "--encoding.",
                   reading.encoding, join(reading.accented_names, "; "))});
}

}  // namespace ludus::cli
