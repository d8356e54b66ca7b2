#pragma once

#include <chrono>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

namespace ludus::staff {

// Where the browser finds a page, relative to the console. It cannot be guessed.
struct ShownPage {
  std::string address;
};

// Pages to print. They may have names, so they stay in memory, and only the latest few.
class PageShelf {
 public:
  static constexpr std::string_view prefix = "pages/";
  // On a hosted study an address can be opened from anywhere, and it stays in a browser's history.
  static constexpr std::chrono::minutes hosted_lifetime{5};

  explicit PageShelf(bool is_hosted = false) : is_hosted_(is_hosted) {}

  ShownPage add(std::string html);
  // The pages that are in a folder, from its index.html.
  ShownPage add_folder(const std::filesystem::path& folder);
  std::optional<std::string> find(std::string_view address) const;
  void clear();

 private:
  struct Entry {
    std::string address;
    std::string html;
    std::filesystem::path folder;  // instead, if it is not empty
    std::chrono::steady_clock::time_point made = std::chrono::steady_clock::now();
  };

  std::string keep(std::string html, std::filesystem::path folder);

  bool is_hosted_;
  mutable std::mutex mutex_;
  std::deque<Entry> entries_;  // oldest first
};

}  // namespace ludus::staff
