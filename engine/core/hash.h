#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

namespace ludus::inline engine {

// The SplitMix64 finaliser: one-to-one, and every input bit moves about half of the output.
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t bits) {
  return mix(mix(seed) ^ bits);
}

// The same on every platform, unlike std::hash, so it may seed a generator.
constexpr std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return mix(hash);
}

// A type is hashed by its key() if it has one, else by its bytes, which must hold no padding.
template <class T>
concept Hashable =
    requires(const T& value) { value.key(); } || std::has_unique_object_representations_v<T>;

struct Hash {
  template <Hashable T>
  std::uint64_t operator()(const T& value) const {
    if constexpr (requires { value.key(); }) {
      return mix(value.key());
    } else {
      std::uint64_t parts[(sizeof(T) + 7) / 8] = {};
      std::memcpy(parts, &value, sizeof(T));
      std::uint64_t hash = 0;
      for (const std::uint64_t part : parts) hash = mix(hash ^ part);
      return hash;
    }
  }
};

}  // namespace ludus::inline engine
