#include "app/staff/page_shelf.h"

#include "storage/system/crypto.h"

namespace ludus::staff {

ShownPage PageShelf::add(std::string html) {
  constexpr std::size_t most_pages = 20;
  const std::lock_guard lock(mutex_);
  if (pages_.size() == most_pages) pages_.pop_front();
  return {pages_.emplace_back(std::string(prefix) + new_secret(), std::move(html)).first};
}

std::optional<std::string> PageShelf::find(std::string_view address) const {
  const std::lock_guard lock(mutex_);
  for (const auto& [its_address, html] : pages_) {
    if (is_same_secret(its_address, address)) return html;
  }
  return std::nullopt;
}

void PageShelf::clear() {
  const std::lock_guard lock(mutex_);
  pages_.clear();
}

}  // namespace ludus::staff
