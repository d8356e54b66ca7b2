#include "app/cli/shared_flags.h"

#include <fmt/core.h>

#include "analysis/results/pupil_analysis.h"
#include "engine/core/error.h"
#include "storage/study/own_strategies.h"

namespace ludus::cli {

void with_own_strategies(const Call& call,
                         const std::function<void(const Study&, const OwnStrategies&)>& work) {
  OwnStrategies own;
  {
    const Study study(call.text("STUDY"), Access::read);
    own = own_strategies_of(study);
    if (call.has("strategies")) read_own_strategies(call.text("strategies"), own);
    work(study, own);
    std::erase_if(
        own, [&](const OwnStrategy& one) { return keeps_own_strategy(study.database(), one); });
  }
  if (own.empty()) return;
  // Results may be wanted of a study that is being served, or that cannot be written to.
  try {
    Study study(call.text("STUDY"), Access::write);
    Transaction transaction(study.database());
    keep_own_strategies(study.database(), own);
    transaction.commit();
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

Table table_from(const Call& call, const std::string& operand) {
  return read_table(call.text(operand),
                    {call.text("encoding"), call.text("separator"), call.text("sheet")});
}

}  // namespace ludus::cli
