#include "app/staff/page_shelf.h"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "storage/system/crypto.h"

namespace ludus::staff {

std::string PageShelf::keep(std::string html, std::filesystem::path folder) {
  constexpr std::size_t most_entries = 50;
  const std::lock_guard lock(mutex_);
  if (entries_.size() == most_entries) entries_.pop_front();
  entries_.push_back(
      {std::string(prefix) + new_secret() + "/", std::move(html), std::move(folder)});
  return entries_.back().address;
}

ShownPage PageShelf::add(std::string html) { return {keep(std::move(html), {})}; }

ShownPage PageShelf::add_folder(const std::filesystem::path& folder) {
  return {keep("", folder) + "index.html"};
}

std::optional<std::string> PageShelf::find(std::string_view address) const {
  const std::lock_guard lock(mutex_);
  for (const Entry& entry : entries_) {
    if (!is_same_secret(entry.address, address.substr(0, entry.address.size()))) continue;
    if (is_hosted_ && std::chrono::steady_clock::now() - entry.made > hosted_lifetime) break;
    if (entry.folder.empty()) return entry.html;
    const std::filesystem::path name = address.substr(entry.address.size());
    if (name.extension() != ".html" || name.has_root_path() || std::ranges::count(name, "..") > 0)
      break;
    std::ostringstream page;
    if (page << std::ifstream(entry.folder / name, std::ios::binary).rdbuf()) return page.str();
  }
  return std::nullopt;
}

void PageShelf::clear() {
  const std::lock_guard lock(mutex_);
  entries_.clear();
}

}  // namespace ludus::staff
