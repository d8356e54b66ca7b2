#include "engine/solve/value_store.h"

#include <bit>
#include <mutex>
#include <utility>

namespace ludus::inline engine {
namespace {

std::mutex store_mutex;
std::shared_ptr<ValueStore> store_in_use;
thread_local bool is_without_store = false;

// All of a Value but its worth.
struct Details {
  std::int32_t plies_to_end;
  std::uint8_t certainty;
  bool contradicts_clues;
  bool already_answered;
  bool needs_doing;
};

}  // namespace

void set_value_store(std::shared_ptr<ValueStore> store) {
  const std::lock_guard lock(store_mutex);
  store_in_use.swap(store);
}

std::shared_ptr<ValueStore> value_store() {
  const std::lock_guard lock(store_mutex);
  return is_without_store ? nullptr : store_in_use;
}

WithoutValueStore::WithoutValueStore(bool applies)
    : applied_before_(std::exchange(is_without_store, is_without_store || applies)) {}

WithoutValueStore::~WithoutValueStore() { is_without_store = applied_before_; }

StoredWords to_words(const std::vector<Value>& values) {
  StoredWords words;
  // Taken apart like this, a Value that gains a field stops compiling here.
  for (const auto& [worth, plies, certainty, contradicts, answered, needs_doing] : values) {
    words.push_back(std::bit_cast<std::uint64_t>(worth));
    words.push_back(std::bit_cast<std::uint64_t>(
        Details{plies, static_cast<std::uint8_t>(certainty), contradicts, answered, needs_doing}));
  }
  return words;
}

void from_words(std::span<const std::uint64_t> words, std::vector<Value>& values) {
  values.reserve(words.size() / 2);
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const auto [plies, certainty, contradicts, answered, needs_doing] =
        std::bit_cast<Details>(words[i + 1]);
    values.push_back({std::bit_cast<double>(words[i]), plies, static_cast<Certainty>(certainty),
                      contradicts, answered, needs_doing});
  }
}

}  // namespace ludus::inline engine
