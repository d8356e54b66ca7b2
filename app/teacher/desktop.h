#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "app/staff/study_service.h"
#include "engine/core/message.h"
#include "engine/language/language.h"

class QWidget;

namespace ludus::teacher {

// All that the console asks of the computer around it.
struct Desktop {
  enum class Wanted { file, files, new_file };
  struct Request {
    Wanted wanted;
    Message title;
    Message filter;
    std::filesystem::path suggested;
  };

  std::filesystem::path studies_folder;
  staff::Address address;
  // Gives none if the teacher cancels.
  std::function<std::vector<std::filesystem::path>(QWidget&, const Request&)> choose;
  std::function<bool(const std::filesystem::path&)> open_in_browser;
  // Where earlier releases put new studies.
  std::filesystem::path earlier_folder;
  Language language;
};

Desktop real_desktop();

// For a Request.
Message study_filter();

// A page to print that has no names, in a folder that goes when the console closes.
std::filesystem::path scratch_page(const std::string& name);

}  // namespace ludus::teacher
