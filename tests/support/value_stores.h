#pragma once

#include <condition_variable>
#include <map>
#include <mutex>

#include "engine/solve/value_store.h"

namespace ludus::testing {

// A store in memory. A judge looks in it just before it searches, so one that is held up here is
// as good as a search that never ends.
class TestStore final : public ValueStore {
 public:
  std::optional<StoredWords> find(std::uint64_t key) override {
    std::unique_lock lock(mutex_);
    ++looks_;
    changed_.notify_all();
    changed_.wait(lock, [this] { return !is_held_; });
    return kept_.contains(key) ? std::optional(kept_.at(key)) : std::nullopt;
  }
  void keep(std::uint64_t key, StoredWords words) override {
    change([&] {
      kept_[key] = std::move(words);
      ++searches_;
    });
  }
  void clear() override {
    change([this] { kept_.clear(); });
  }

  void set_held(bool is_held) {
    change([&] { is_held_ = is_held; });
  }
  // These give up, with false, only so that a failing test ends.
  bool await_looks(int count) { return await(looks_, count); }
  bool await_searches(int count) { return await(searches_, count); }
  int searches() {
    const std::lock_guard lock(mutex_);
    return searches_;
  }
  bool is_empty() {
    const std::lock_guard lock(mutex_);
    return kept_.empty();
  }

 private:
  void change(const std::function<void()>& make) {
    const std::lock_guard lock(mutex_);
    make();
    changed_.notify_all();
  }
  bool await(const int& counter, int count) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, std::chrono::seconds(60), [&] { return counter >= count; });
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::uint64_t, StoredWords> kept_;
  bool is_held_ = false;
  int looks_ = 0;
  int searches_ = 0;
};

// While it lives, judges use a TestStore, and begin with nothing remembered.
class WithTestStore {
 public:
  WithTestStore() {
    forget_remembered();
    set_value_store(store_);
  }
  ~WithTestStore() { set_value_store(nullptr); }
  WithTestStore(const WithTestStore&) = delete;
  WithTestStore& operator=(const WithTestStore&) = delete;

  TestStore* operator->() const { return store_.get(); }

 private:
  std::shared_ptr<TestStore> store_ = std::make_shared<TestStore>();
};

}  // namespace ludus::testing
