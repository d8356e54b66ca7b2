#pragma once

#include <deque>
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

  ShownPage add(std::string html);
  std::optional<std::string> find(std::string_view address) const;
  void clear();

 private:
  mutable std::mutex mutex_;
  std::deque<std::pair<std::string, std::string>> pages_;  // address and HTML, oldest first
};

}  // namespace ludus::staff
