#pragma once

#include <filesystem>
#include <fstream>

#include "analysis/export/csv.h"

namespace ludus::inline analysis {

// Cells that wait on disk, to be taken back in order. Numbers and flags come back as decimals.
class Spool {
 public:
  explicit Spool(const std::filesystem::path& file);

  void put(const Cell& cell);
  void rewind() { stream_.seekg(0); }
  // Throws an Error if the cell was never written.
  Cell take();

 private:
  void read(void* into, std::streamsize size);

  std::fstream stream_;
};

}  // namespace ludus::inline analysis
