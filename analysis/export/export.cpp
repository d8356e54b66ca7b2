#include "analysis/export/export.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "analysis/export/answer_tables.h"
#include "analysis/export/codebook_notes.h"
#include "analysis/export/deposit.h"
#include "analysis/export/effect_tables.h"
#include "analysis/export/group_tables.h"
#include "analysis/export/log_tables.h"
#include "analysis/export/pacing_table.h"
#include "analysis/export/pupil_tables.h"
#include "analysis/export/r_script.h"
#include "analysis/export/record_tables.h"
#include "analysis/export/strategy_tables.h"
#include "analysis/export/wide_table.h"
#include "engine/core/message.h"
#include "engine/core/version.h"
#include "storage/copies/public_copy.h"
#include "storage/system/progress.h"

namespace ludus::inline analysis {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<TableWriter> writer_for(ExportFormat format, StagedFolder& folder,
                                        const Study& study) {
  if (format == ExportFormat::xlsx) return xlsx_writer(folder);
  if (format == ExportFormat::sav) return sav_writer(folder);
  if (format == ExportFormat::psych_ds)
    return psych_ds_writer(folder, study.path().stem().string());
  return csv_writer(folder);
}

std::vector<Message> left_out_by(const ExportOptions& options) {
  std::vector<Message> left_out;
  if (!options.keeps_free_text) left_out.push_back(msg("free text"));
  if (!options.keeps_dates) left_out.push_back(msg("dates"));
  if (!options.only_pupil.empty()) left_out.push_back(msg("other pupils"));
  return left_out;
}

ExportFacts facts_of(const Cohort& cohort, const ExportOptions& options) {
  const Study& study = cohort.study();
  const std::string pupils = cohort.is_simulated() ? "simulated" : "real";
  ExportFacts facts{
      cohort.title(),
      fmt::format("Records of {} pupils, exported by Ludus. The codebook explains every column.",
                  pupils),
      {{"study", study.id()},
       {"software", std::string(software_version())},
       {"analysis_version", std::to_string(analysis_version)},
       {"pupils", pupils}}};
  facts.has_everyone = options.only_pupil.empty();
  if (options.deposit) {
    // The new ids were drawn from the study's own.
    facts.provenance.erase(facts.provenance.begin());
    facts.authors = options.deposit->authors;
    facts.licence = options.deposit->licence;
  }
  if (const Protocol* protocol = study.protocol()) {
    if (!protocol->summary.empty()) facts.description.insert(0, protocol->summary + " ");
    facts.provenance.emplace_back("protocol_sha256",
                                  study.protocol_at(study.protocol_version()).sha256);
  }
  for (const auto& [name, count] : {std::pair("unread_answers", cohort.unread_answers()),
                                    std::pair("withheld_answers", cohort.withheld_answers())}) {
    if (count > 0) facts.provenance.emplace_back(name, std::to_string(count));
  }
  if (const auto left_out = left_out_by(options); !left_out.empty())
    facts.provenance.emplace_back("left_out", joined(left_out, ", "));
  return facts;
}

// Writes each pupil's rows as the pupil is replayed, and then the figures of groups.
QuestionsAsked replay_into_tables(TableSet& set, Cohort& cohort, WaitingRows& waiting) {
  std::vector<AddPupil> tables = {open_pupils_table(set, cohort.study()), open_log_tables(set),
                                  open_strategy_tables(set), open_pacing_table(set)};
  std::ranges::move(open_answer_tables(set), std::back_inserter(tables));
  std::map<StepKey, StepFigures> groups;
  QuestionsAsked asked;
  cohort.analyse(TypedNames::masked, [&](const PupilAnalysis& one) {
    for (const AddPupil& add : tables) add(one);
    for (const StepResult& result : one.steps)
      groups[step_key(cohort.study().protocol(), result)].add(one.pupil, result);
    add_questions_asked(one, asked);
    waiting.put(waiting_row_of(one));
  });
  if (set.options().only_pupil.empty()) write_group_tables(set, cohort.outline(), groups);
  return asked;
}

// Only the scores that the models need are given their values.
WideNames write_waiting_rows(TableSet& set, const Cohort& cohort, WaitingRows& waiting,
                             const std::vector<PlannedEffect>& models, std::vector<Score>& scores) {
  std::set<const Score*> modelled;
  const auto need = [&](const std::vector<std::string>& names) {
    for (const std::string& name : names) modelled.insert(find_score(scores, name));
  };
  if (const Protocol* protocol = cohort.study().protocol()) need(protocol->analysis.before);
  for (const PlannedEffect& model : models) {
    need({model.question.outcome, model.question.by, model.question.took_part});
    need(model.question.adjust_for);
  }
  ScoresTable narrow(set, cohort.study(), scores);
  WideTable wide(set, cohort, scores);
  const MinorWork minor;
  waiting.rewind();
  cohort.for_each([&](const Pupil& pupil) {
    const WaitingRow row = waiting.take();
    narrow.add(pupil, row.readings);
    wide.add(pupil, row);
    for (Score& score : scores) {
      if (modelled.contains(&score)) score.values.push_back(score.value_in(row.readings));
    }
    report_progress(0, cohort.size());
  });
  return wide.names();
}

// An earlier export in the same folder would give away what this one leaves out.
std::optional<fs::path> other_file_in(const fs::path& folder,
                                      const std::vector<fs::path>& written) {
  const std::set<fs::path> ours(written.begin(), written.end());
  std::error_code unreadable;
  for (const auto& entry : fs::recursive_directory_iterator(
           folder, fs::directory_options::skip_permission_denied, unreadable)) {
    if (!entry.is_directory(unreadable) && !ours.contains(entry.path())) return entry.path();
  }
  return std::nullopt;
}

std::vector<Message> write_export(const Study& study, const fs::path& folder, StagedFolder& staged,
                                  const ExportOptions& options) {
  const std::unique_ptr<TableWriter> writer = writer_for(options.format, staged, study);
  TableSet set(*writer, options);
  Cohort cohort(study, options.want_simulated, options.only_pupil, options.own_strategies);
  WaitingRows waiting;
  const QuestionsAsked asked = replay_into_tables(set, cohort, waiting);
  std::vector<Score> scores = empty_scores(cohort);
  std::vector<PlannedEffect> models;
  if (options.only_pupil.empty()) models = planned_models(cohort, scores);
  std::erase_if(models, [](const auto& one) { return one.role == PlannedEffect::Role::unplanned; });
  const WideNames wide_names = write_waiting_rows(set, cohort, waiting, models, scores);
  fit_planned(cohort, scores, models);
  if (options.only_pupil.empty()) write_effect_tables(set, models);
  write_record_tables(set, cohort);
  set.write_codebook(codebook_notes(cohort, asked));
  writer->finish(facts_of(cohort, options));
  if (options.only_pupil.empty())
    staged.write("analysis.R", r_script(set, *writer, models, scores, wide_names));
  const std::vector<Message> risks =
      options.deposit ? disclosure_warnings(cohort) : std::vector<Message>();
  const std::vector<fs::path> written = staged.destinations();
  staged.publish();

  std::vector<Message> notes = cohort.coverage_of_texts(options.keeps_free_text);
  if (const auto left_out = left_out_by(options); !left_out.empty()) {
    notes.push_back(msg("Left out: {things}.", and_list(left_out)));
    if (const auto other = other_file_in(folder, written)) {
      notes.push_back(
          msg("Warning: the folder also holds other files, such as {file}. Remove them before "
              "you share it.",
              other->string()));
    }
  }
  notes.insert(notes.end(), risks.begin(), risks.end());
  return notes;
}

}  // namespace

std::vector<Message> export_study(const Study& study, const fs::path& folder,
                                  const ExportOptions& options) {
  if (!options.deposit) {
    StagedFolder staged(folder);
    return write_export(study, folder, staged, options);
  }
  ExportOptions bare = options;
  bare.keeps_free_text = bare.keeps_dates = false;
  bare.deposit = settled_deposit(study, *options.deposit);
  const ScratchFolder scratch;
  const fs::path file = scratch.path() / "deposit.ludus";
  const int left_out = make_public_copy(study, file, bare.deposit->covariates_left_out);
  const Study copy(file, Access::read);
  StagedFolder staged(folder);
  const std::vector<Message> gaps = write_deposit_papers(copy, *bare.deposit, left_out, staged);
  std::vector<Message> notes = write_export(copy, folder, staged, bare);
  notes.insert(notes.end(), gaps.begin(), gaps.end());
  return notes;
}

}  // namespace ludus::inline analysis
