#pragma once

// Writing a study out, on its own computer. Each reads a snapshot, so a lesson goes on meanwhile.

#include <filesystem>
#include <vector>

#include "analysis/export/export.h"
#include "app/staff/action.h"
#include "app/staff/page_shelf.h"

namespace ludus::staff {

// With the names, if the study has any.
struct BackUp {
  static constexpr std::string_view name = "backup";
  static constexpr Right needs = Right::teach;
  static constexpr bool takes_paths = true;
  std::filesystem::path file;

  struct Result {
    bool has_names = false;
  };
  Reach reach() const { return {Deed::exported}; }
  Result run(StudyService& service) const;
};

struct WriteReport {
  static constexpr std::string_view name = "report";
  static constexpr Right needs = Right::see_results;
  static constexpr bool takes_paths = true;
  std::filesystem::path folder;
  bool has_names = false;

  using Result = ShownPage;
  Reach reach() const { return {Deed::exported}; }
  Result run(StudyService& service) const;
};

struct Export {
  static constexpr std::string_view name = "export";
  static constexpr Right needs = Right::see_results;
  static constexpr bool takes_paths = true;
  std::filesystem::path folder;
  ExportFormat format = ExportFormat::csv;

  using Result = std::vector<Message>;
  Reach reach() const { return {Deed::exported}; }
  Result run(StudyService& service) const;
};

}  // namespace ludus::staff
