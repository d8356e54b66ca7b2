#include "analysis/export/deposit.h"

#include <algorithm>
#include <map>

#include "analysis/effect/plan_text.h"
#include "analysis/export/pupil_tables.h"
#include "engine/core/error.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/names.h"
#include "storage/trial/frozen_plan.h"

namespace ludus::inline analysis {
namespace {

void write_protocols(const Study& study, StagedFolder& folder) {
  for (int version = 1; version <= study.protocol_version(); ++version) {
    const ProtocolSource& source = study.protocol_at(version).source;
    const std::filesystem::path home = version == study.protocol_version()
                                           ? "protocol"
                                           : fmt::format("protocol/version-{}", version);
    folder.write(home / "protocol.toml", source.text);
    for (const auto& [name, bytes] : source.files) {
      const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
      const bool is_inside = !path.has_root_path() && *path.begin() != "..";
      folder.write(home / (is_inside ? path : "elsewhere" / path.filename()), bytes);
    }
  }
}

std::string readme_of(const Study& study, const ExportOptions::Deposit& deposit, int left_out) {
  const auto or_open = [](const std::string& text) { return text.empty() ? "not stated" : text; };
  std::string text = fmt::format(
      "{}\n\nAuthors: {}\nLicence: {}\n\n"
      "The table codebook explains every column, and analysis.R fits the planned models again.\n"
      "Pupils, classes and schools have new ids. There is no free text, and no date.\n"
      "{} left out, for having no consent or having withdrawn.\n",
      study.protocol() ? study.protocol()->title : "Imported records",
      or_open(join(deposit.authors, "; ")), or_open(deposit.licence),
      engine::counted(left_out, "pupil is", "pupils are"));
  if (!deposit.covariates_left_out.empty())
    text += fmt::format("These covariates are left out: {}.\n",
                        join_prose(deposit.covariates_left_out));
  return text;
}

// How many pupils are the only one in their class with their values of these covariates.
int count_singled_out(const std::vector<std::vector<std::string>>& pupils,
                      const std::vector<std::size_t>& covariates) {
  std::map<std::vector<std::string_view>, int> counts;
  for (const std::vector<std::string>& pupil : pupils) {
    std::vector<std::string_view> key = {pupil.back()};
    for (const std::size_t covariate : covariates) key.emplace_back(pupil[covariate]);
    ++counts[key];
  }
  return static_cast<int>(
      std::ranges::count_if(counts, [](const auto& one) { return one.second == 1; }));
}

}  // namespace

ExportOptions::Deposit settled_deposit(const Study& study, ExportOptions::Deposit asked) {
  const Protocol* protocol = study.protocol();
  if (protocol != nullptr && asked.authors.empty()) asked.authors = protocol->authors;
  if (protocol != nullptr && asked.licence.empty()) asked.licence = protocol->licence;
  std::vector<std::string> known;
  for (Query rows = study.database().query("SELECT DISTINCT name FROM covariates"); rows.next();)
    known.push_back(rows.text(0));
  for (const std::string& name : asked.covariates_left_out) {
    if (std::ranges::count(known, name) == 0)
      fail("no pupil has a covariate '{}'. {}", name, known.empty() ? "" : suggestion(name, known));
  }
  return asked;
}

std::vector<Message> write_deposit_papers(const Study& study, const ExportOptions::Deposit& deposit,
                                          int pupils_left_out, StagedFolder& folder) {
  folder.write("README.txt", readme_of(study, deposit, pupils_left_out));
  write_protocols(study, folder);
  if (study.protocol() != nullptr && !study.protocol()->analysis.primary.empty())
    folder.write("plan.txt", plan_text(study) + "\n" + join(plan_history(study), "\n") + "\n");
  if (const auto frozen = frozen_plan(study)) folder.write("frozen-plan.txt", frozen->text);

  std::vector<Message> notes = {
      fmt::format("Pupils, classes and schools have new ids. {} no row, for having no consent or "
                  "having withdrawn.",
                  engine::counted(pupils_left_out, "pupil has", "pupils have"))};
  if (deposit.licence.empty())
    notes.emplace_back(
        "Warning: it has no licence, so nobody may reuse it. Give one, as in --licence CC-BY-4.0.");
  if (deposit.authors.empty())
    notes.emplace_back("Warning: it names no author. Give each with --author.");
  return notes;
}

std::vector<Message> disclosure_warnings(const Cohort& cohort) {
  const std::vector<std::string> names(cohort.outline().covariates.begin(),
                                       cohort.outline().covariates.end());
  std::vector<std::vector<std::string>> pupils;  // each one's covariates, and last the class
  cohort.for_each([&](const Pupil& one) {
    std::vector<std::string>& values = pupils.emplace_back();
    for (const std::string& name : names)
      values.push_back(name_key(covariate_cell(one, name, {.keeps_dates = false}).text()));
    values.push_back(one.class_label());
  });
  std::vector<Message> warnings;
  // Gives how many are singled out, and warns if that is more than a smaller combination did.
  const auto check = [&](const std::vector<std::size_t>& covariates, int known) {
    const int count = count_singled_out(pupils, covariates);
    std::vector<std::string> parts = {"class"};
    for (const std::size_t covariate : covariates) parts.push_back(names[covariate]);
    if (count > known) {
      warnings.emplace_back(fmt::format("Warning: {} can be singled out by {}.",
                                        engine::counted(count, "pupil"), join_prose(parts)));
    }
    return count;
  };
  const int by_class = check({}, 0);
  int most = by_class;
  std::vector<std::size_t> all;
  for (std::size_t covariate = 0; covariate < names.size(); ++covariate) {
    most = std::max(most, check({covariate}, by_class));
    all.push_back(covariate);
  }
  if (check(all, most) > by_class)
    warnings.emplace_back(
        "Someone who knows a class could find those children. --leave-out COVARIATE drops one.");
  return warnings;
}

}  // namespace ludus::inline analysis
