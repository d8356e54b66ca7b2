// Writing a protocol in the console. Only its pages ask for these, so most give JSON.

#include <algorithm>

#include "analysis/effect/plan_text.h"
#include "analysis/simulate/pilot.h"
#include "app/staff/action_forms.h"
#include "app/staff/action_table.h"
#include "app/views/album.h"
#include "protocols/library_words.h"
#include "protocols/model/plan.h"
#include "protocols/sitting/screen_json.h"
#include "storage/table/limits.h"

namespace ludus::staff {

// A protocol as it stands in the editor.
struct ProtocolDraft {
  std::string text;
  std::vector<SentFile> files;  // added in the editor; any other is the study's own copy

  ProtocolSource source(StudyService& service) const {
    if (text.size() > table_limits::protocol_bytes) fail(msg("that is too long for a protocol."));
    ProtocolSource draft = service.study().use([](Study& study) {
      return study.protocol() ? study.protocol_at(study.protocol_version()).source
                              : ProtocolSource{};
    });
    draft.name = "protocol";
    draft.text = text;
    for (const SentFile& file : files) draft.files.erase(file.name);
    return ProtocolSource::gather(draft, [&](const std::string& name, std::size_t most_bytes) {
      const auto given = std::ranges::find(files, name, &SentFile::name);
      if (given == files.end()) fail(msg("{file} is missing. Add it with Add files.", name));
      if (given->bytes.size() > most_bytes) fail(msg("{file} is too large.", name));
      return ProtocolSource::GivenFile{name, given->bytes};
    });
  }
};

struct ShowProtocol {
  static constexpr std::string_view name = "protocol";
  static constexpr Right needs = Right::research;
  std::string shipped;  // a shipped one's name, in place of the study's

  using Result = Json;
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const {
    Json shown = service.study().use([](Study& study) -> Json {
      const int version = study.protocol_version();
      return {{"version", version},
              {"text", version == 0 ? "" : study.protocol_at(version).source.text}};
    });
    for (const ShippedProtocol& one : shipped_protocols()) {
      shown["shipped"].push_back(one.name);
      if (one.name == shipped) shown["text"] = source_in(staff_language(), one);
    }
    return shown;
  }
};

// What is wrong with a draft is its result, and no failure.
struct CheckProtocol {
  static constexpr std::string_view name = "check-protocol";
  static constexpr Right needs = Right::research;
  ProtocolDraft draft;

  using Result = Json;
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const {
    Json found = {
        {"problems", Json::array()}, {"warnings", Json::array()}, {"conditions", Json::array()}};
    try {
      const Protocol protocol = draft.source(service).parse();
      // These throw for a step that pupils could not finish.
      for (const Step* step : protocol.steps_and_variants()) step->settings.check();
      found["conditions"] = protocol.design.conditions;
      found["warnings"] = design_warnings(protocol);
      for (const std::string& doubt : doubts_about_plan(protocol))
        found["warnings"].push_back(doubt);
    } catch (const Error& error) {
      for (const Problem& problem : problems_of(error)) {
        const bool is_in_draft = problem.file == "protocol";
        found["problems"].push_back(
            {{"line", is_in_draft ? problem.line : 0},
             {"text", is_in_draft ? sentences({capitalised(problem.cause), problem.advice})
                                  : for_window(problem)}});
      }
    }
    return found;
  }
};

struct PreviewArm {
  static constexpr std::string_view name = "preview-arm";
  static constexpr Right needs = Right::research;
  ProtocolDraft draft;
  std::string condition;

  using Result = Json;
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const {
    const Protocol protocol = draft.source(service).parse();
    const std::vector<std::string>& known = protocol.design.conditions;
    if (known.empty() ? !condition.empty() : std::ranges::count(known, condition) == 0)
      fail(msg("the protocol has no condition {condition}. {suggestion}", in_quotes(condition),
               suggestion(condition, known)));
    Json items = Json::array();
    for (const auto& [kind, text, screen] : views::album_of(protocol, condition)) {
      items.push_back(
          {{"kind", views::AlbumItem::kind_names[static_cast<int>(kind)]}, {"text", text}});
      if (kind == views::AlbumItem::Kind::screen)
        items.back()["screen"] = Json::parse(protocols::to_json(screen));
    }
    return items;
  }
};

struct PilotProtocol {
  static constexpr std::string_view name = "pilot";
  static constexpr Right needs = Right::research;
  ProtocolDraft draft;

  using Result = Json;
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const {
    const Protocol protocol = draft.source(service).parse();
    const Trial trial{.pupils = pilot_pupils(protocol), .own_strategies = protocol.strategies};
    Json found = {{"pupils", trial.pupils}, {"games", Json::array()}, {"lengths", Json::array()}};
    for (const PilotedGame& one : pilot_games(protocol, trial)) {
      found["games"].push_back({{"visit", one.visit},
                                {"game", one.game},
                                {"level_right", one.level_right},
                                {"level_wrong", one.level_wrong},
                                {"exact", one.exact}});
    }
    for (const Visit& visit : protocol.visits) {
      for (const std::string& condition : protocol.design.arms()) {
        if (!visit.is_for(condition)) continue;
        const VisitLength length = visit_length(visit, condition, trial);
        found["lengths"].push_back({{"visit", visit.id},
                                    {"condition", condition},
                                    {"median", length.median_minutes},
                                    {"slow", length.slow_minutes}});
      }
    }
    return found;
  }
};

struct SaveProtocol {
  static constexpr std::string_view name = "save-protocol";
  static constexpr Right needs = Right::research;
  ProtocolDraft draft;
  int version = 0;  // that the draft began from

  using Result = Amend::Result;
  Result run(StudyService& service) const {
    if (service.study().use([](Study& study) { return study.protocol_version(); }) != version)
      fail(
          msg("someone has changed the protocol since you opened it. Copy your text, and press "
              "Discard changes to see theirs."));
    return Amend{draft.source(service)}.run(service);
  }
};

LUDUS_FORM(ProtocolDraft, text, files)
LUDUS_FORM(ShowProtocol, shipped)
LUDUS_FORM(CheckProtocol, draft)
LUDUS_FORM(PreviewArm, draft, condition)
LUDUS_FORM(PilotProtocol, draft)
LUDUS_FORM(SaveProtocol, draft, version)

std::vector<ActionRoute> workbench_routes() {
  return routes_of<ShowProtocol, CheckProtocol, PreviewArm, PilotProtocol, SaveProtocol>();
}

}  // namespace ludus::staff
