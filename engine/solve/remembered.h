#pragma once

// What the solvers of every game have lately worked out, from one position's values to a whole
// table. It is shared, so a class solves a thing once, and it has one limit for the whole program.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace ludus::inline engine {

// Past this, whatever has gone longest unused is forgotten, to be worked out again if need be.
constexpr std::size_t most_remembered_bytes = 80'000'000;

template <class T>
std::size_t bytes_in(const std::vector<T>& items) {
  return items.capacity() * sizeof(T);
}

// A type that owns more memory says how much in bytes().
template <class T>
std::size_t bytes_in(const T& thing) {
  if constexpr (requires { thing.bytes(); }) return sizeof(T) + thing.bytes();
  return sizeof(T);
}

struct Remembered {
  std::shared_ptr<const void> thing;
  std::size_t bytes = 0;
};

std::shared_ptr<const void> find_or_remember(std::uint64_t key,
                                             const std::function<Remembered()>& work_out);

// The key must stand for the kind of thing, and for all that it depends on. A thread waits only for
// another that is working out the same key.
template <class WorkOut>
auto remembered(std::uint64_t key, const WorkOut& work_out) {
  using Thing = decltype(work_out());
  return std::static_pointer_cast<const Thing>(find_or_remember(key, [&] {
    const auto thing = std::make_shared<const Thing>(work_out());
    return Remembered{thing, bytes_in(*thing)};
  }));
}

// Leaves the solvers as they are in a program that has just started.
void forget_remembered();

}  // namespace ludus::inline engine
