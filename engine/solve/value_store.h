#pragma once

// Keeps what slow judges find from one run of the program to the next. The engine reads no file, so
// a higher layer provides the store, and there may be none.

#include <optional>
#include <span>

#include "engine/core/value.h"
#include "engine/solve/remembered.h"

namespace ludus::inline engine {

using StoredWords = std::vector<std::uint64_t>;

// Any thread may call it. It never throws, and may lose anything, but gives back only what it was
// given by this same build of the engine.
class ValueStore {
 public:
  virtual ~ValueStore() = default;
  virtual std::optional<StoredWords> find(std::uint64_t key) = 0;
  virtual void keep(std::uint64_t key, StoredWords words) = 0;
  virtual void clear() = 0;
};

// Null for none.
void set_value_store(std::shared_ptr<ValueStore> store);
// Null also on a thread that is WithoutValueStore.
std::shared_ptr<ValueStore> value_store();

// For the games of a pupil of whom nothing may be kept.
class WithoutValueStore {
 public:
  explicit WithoutValueStore(bool applies = true);
  ~WithoutValueStore();
  WithoutValueStore(const WithoutValueStore&) = delete;
  WithoutValueStore& operator=(const WithoutValueStore&) = delete;

 private:
  bool applied_before_;
};

// Each type that is stored has such a pair.
StoredWords to_words(const std::vector<Value>& values);
void from_words(std::span<const std::uint64_t> words, std::vector<Value>& values);

// As remembered(), but it looks in the store before it works anything out.
template <class WorkOut>
auto stored(std::uint64_t key, const WorkOut& work_out) {
  return remembered(key, [&] {
    const std::shared_ptr<ValueStore> store = value_store();
    decltype(work_out()) thing;
    if (const std::optional<StoredWords> words = store ? store->find(key) : std::nullopt) {
      from_words(*words, thing);
    } else {
      thing = work_out();
      if (store) store->keep(key, to_words(thing));
    }
    return thing;
  });
}

}  // namespace ludus::inline engine
