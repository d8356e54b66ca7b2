#pragma once

// A study's design, and data that come from elsewhere.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/simulate/rehearsal.h"
#include "app/staff/action.h"
#include "app/views/classes.h"
#include "engine/core/message.h"
#include "storage/copies/pack.h"
#include "storage/import/import.h"

namespace ludus::staff {

struct Allocate {
  static constexpr std::string_view name = "allocate";
  static constexpr Right needs = Right::research;

  struct Result {
    bool has_conditions = false;
    int allocated = 0;
    std::vector<std::string> summary;
  };
  Result run(StudyService& service) const;
};

struct Amend {
  static constexpr std::string_view name = "amend";
  static constexpr Right needs = Right::research;
  ProtocolSource protocol;

  struct Result {
    bool is_new = false;
    int version = 0;
    std::vector<std::string> deviations;  // from the analysis plan, in sentences
    std::vector<std::string> keys_not_rescored;
  };
  Result run(StudyService& service) const;
};

struct Import {
  static constexpr std::string_view name = "import";
  static constexpr Right needs = Right::research;
  using Kind = ImportKind;
  static constexpr std::string_view kind_names[] = {"games", "scores", "answers", "consent",
                                                    "tags"};
  Kind kind = Kind::games;
  TableFile table;
  bool adds_pupils = false;
  bool replaces = false;
  DateOrder dates = DateOrder::unknown;
  std::string coder;
  bool is_dry_run = false;
  std::string correction;

  using Result = ImportSummary;
  Reach reach() const {
    return {is_dry_run ? Deed::viewed : Deed::changed,
            {},
            {},
            std::string(kind_names[static_cast<int>(kind)])};
  }
  Result run(StudyService& service) const;
};

// This and Merge give paths on the study's own computer, since a copy is a database of any size.
struct Pack {
  static constexpr std::string_view name = "pack";
  static constexpr Right needs = Right::teach;
  static constexpr bool takes_paths = true;
  static constexpr int most_spares = 50;
  std::filesystem::path file;
  std::string visit;       // empty for all of them
  views::ClassName group;  // with no name, the whole school
  int spares = PackRequest{}.spares;

  using Result = Packed;
  Reach reach() const { return {Deed::exported, {group.label()}}; }
  Result run(StudyService& service) const;
};

struct Merge {
  static constexpr std::string_view name = "merge";
  static constexpr Right needs = Right::teach;
  static constexpr bool takes_paths = true;
  std::vector<std::filesystem::path> copies;
  // Where those paths start, if that is the server's own business.
  std::filesystem::path folder;

  struct Result {
    std::int64_t new_sittings = 0;
    std::int64_t new_events = 0;
    std::map<std::string, std::vector<views::NamedPupil>> absent;  // by visit
    std::vector<Message> warnings;
  };
  Result run(StudyService& service) const;
};

// SimulationPlan says what each field means.
struct Simulate {
  static constexpr std::string_view name = "simulate";
  static constexpr Right needs = Right::research;
  static constexpr int most_pupils = 1'000'000;
  static constexpr double most_gain = 0.3;
  int pupils = 0;
  std::optional<std::uint64_t> seed;  // or else the study's
  std::optional<double> slip;
  std::string strategy;
  std::string misconception;
  double gain = 0;
  Rehearsal rehearsal;

  using Result = Done;
  Result run(StudyService& service) const;
};

// Records the definitions of a researcher's own strategies, once a result rests on them.
struct KeepStrategies {
  static constexpr std::string_view name = "keep-strategies";
  static constexpr Right needs = Right::research;
  std::string file_name;
  std::string toml;

  static KeepStrategies load(const std::filesystem::path& file);
  void add_to(OwnStrategies& strategies) const;

  using Result = Done;
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
