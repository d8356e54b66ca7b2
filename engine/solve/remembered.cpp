#include "engine/solve/remembered.h"

#include <array>
#include <list>
#include <mutex>
#include <unordered_map>

namespace ludus::inline engine {
namespace {

class Memory {
 public:
  std::shared_ptr<const void> find_or(std::uint64_t key,
                                      const std::function<Remembered()>& work_out) {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<Entry> entry = newest(key);
    if (entry->thing) return entry->thing;
    lock.unlock();
    const std::lock_guard working(entry->working);
    if (entry->thing) return entry->thing;
    const Remembered found = work_out();
    lock.lock();
    entry->thing = found.thing;
    if (!entry->is_forgotten) {
      entry->bytes += found.bytes;
      bytes_ += found.bytes;
      forget_down_to(most_remembered_bytes);
    }
    return found.thing;
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    forget_down_to(0);
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    std::size_t bytes = 256;  // about what an entry itself takes
    bool is_forgotten = false;
    std::mutex working;
    std::shared_ptr<const void> thing;  // set with both mutexes held
  };
  using Entries = std::list<std::shared_ptr<Entry>>;

  std::shared_ptr<Entry> newest(std::uint64_t key) {
    if (const auto known = places_.find(key); known != places_.end()) {
      by_use_.splice(by_use_.begin(), by_use_, known->second);
    } else {
      by_use_.push_front(std::make_shared<Entry>(key));
      places_.emplace(key, by_use_.begin());
      bytes_ += by_use_.front()->bytes;
    }
    return by_use_.front();
  }

  void forget_down_to(std::size_t bytes) {
    for (; bytes_ > bytes; by_use_.pop_back()) {
      Entry& oldest = *by_use_.back();
      oldest.is_forgotten = true;
      bytes_ -= oldest.bytes;
      places_.erase(oldest.key);
    }
  }

  std::mutex mutex_;
  Entries by_use_;
  std::unordered_map<std::uint64_t, Entries::iterator> places_;
  std::size_t bytes_ = 0;
};

// Never destroyed, since freeing it piece by piece would only delay the end of the program.
Memory& solvers_memory() {
  static auto* const memory = new Memory;
  return *memory;
}

}  // namespace

std::shared_ptr<const void> find_or_remember(std::uint64_t key,
                                             const std::function<Remembered()>& work_out) {
  // A judge asks for the same thing for move after move, and need not queue for the mutex each
  // time.
  thread_local std::array<std::pair<std::uint64_t, std::weak_ptr<const void>>, 64> lately;
  auto& [last_key, last] = lately[key % lately.size()];
  std::shared_ptr<const void> thing = last_key == key ? last.lock() : nullptr;
  if (thing) return thing;
  thing = solvers_memory().find_or(key, work_out);
  last_key = key;
  last = thing;
  return thing;
}

void forget_remembered() { solvers_memory().clear(); }

}  // namespace ludus::inline engine
