#include "engine/solve/value_store.h"

#include <array>
#include <bit>
#include <map>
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

// Thousands of moves may share a few values. So each value is written once, in two words, after
// half a word for each move that says which is its own.
StoredWords to_words(const std::vector<Value>& values) {
  StoredWords words(1 + (values.size() + 1) / 2);
  words[0] = values.size();
  std::map<std::array<std::uint64_t, 2>, std::uint64_t> places;
  for (std::size_t move = 0; move < values.size(); ++move) {
    // Taken apart like this, a Value that gains a field stops compiling here.
    const auto& [worth, plies, certainty, contradicts, answered, needs_doing] = values[move];
    const Details details{plies, static_cast<std::uint8_t>(certainty), contradicts, answered,
                          needs_doing};
    const auto [place, is_new] = places.try_emplace(
        {std::bit_cast<std::uint64_t>(worth), std::bit_cast<std::uint64_t>(details)}, words.size());
    if (is_new) words.insert(words.end(), place->first.begin(), place->first.end());
    words[1 + move / 2] |= place->second << move % 2 * 32;
  }
  return words;
}

void from_words(std::span<const std::uint64_t> words, std::vector<Value>& values) {
  values.resize(words[0]);
  for (std::size_t move = 0; move < values.size(); ++move) {
    const auto place = static_cast<std::uint32_t>(words[1 + move / 2] >> move % 2 * 32);
    const auto [plies, certainty, contradicts, answered, needs_doing] =
        std::bit_cast<Details>(words[place + 1]);
    values[move] = {std::bit_cast<double>(words[place]),
                    plies,
                    static_cast<Certainty>(certainty),
                    contradicts,
                    answered,
                    needs_doing};
  }
}

}  // namespace ludus::inline engine
