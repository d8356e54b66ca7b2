#include <fmt/core.h>

#include "analysis/tags/reflections.h"
#include "app/cli/json.h"
#include "app/cli/layout.h"
#include "app/cli/shared_flags.h"
#include "engine/core/text.h"
#include "engine/language/language.h"

namespace ludus::cli {
namespace {

Json agreements_json(const std::vector<TagAgreement>& agreements) {
  Json rows = Json::array();
  for (const TagAgreement& row : agreements) {
    rows.push_back({{"step", row.step},
                    {"coder", row.coder},
                    {"against", row.other_coder.empty() ? "classifier" : "coder"},
                    {"other_coder", row.other_coder.empty() ? Json() : Json(row.other_coder)},
                    {"n", row.agreement.pairs},
                    {"left_out", row.left_out},
                    {"agreement", json_or_null(row.agreement.share_agreed)},
                    {"kappa", json_or_null(row.agreement.kappa)}});
  }
  return rows;
}

void print_agreements(const std::vector<TagAgreement>& agreements, std::ostream& out) {
  std::vector<std::vector<std::string>> rows = {
      {"step", "coder", "against", "pairs", "left out", "agreed", "Cohen's kappa"}};
  for (const TagAgreement& row : agreements) {
    rows.push_back(
        {row.step, row.coder, row.other_coder.empty() ? "the classifier" : row.other_coder,
         std::to_string(row.agreement.pairs), std::to_string(row.left_out),
         percent(row.agreement.share_agreed),
         row.agreement.kappa ? fmt::format("{:.3f}", *row.agreement.kappa) : "too little variety"});
  }
  out << aligned(rows) << '\n'
      << wrapped(
             "Against the classifier, a tag is left out if it is 'unclear', or if the pupil's "
             "verdict is tied or too-little-evidence. Against a coder, it is left out if the other "
             "gave none.");
}

void run_agreement(const Call& call) {
  const Study study(call.text("STUDY"), Access::read);
  const StudyResults results(study, call.has("simulated"));
  const std::vector<TagAgreement> agreements = tag_agreements(results);
  call.note(in_english(results.coverage()));
  if (call.has("json")) {
    call.out << indented(agreements_json(agreements));
  } else if (agreements.empty()) {
    call.out << "No reflection has been tagged yet. Start with `ludus tags`.\n";
  } else {
    print_agreements(agreements, call.out);
  }
}

}  // namespace

Command agreement_command() {
  return {"agreement",
          "Compare coders' tags with the classifier, and with each other",
          {"STUDY"},
          {{"json", "", "write an array of JSON objects"}, simulated_flag},
          run_agreement};
}

}  // namespace ludus::cli
