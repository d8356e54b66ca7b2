#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct crypto_hash_sha256_state;

namespace ludus::inline storage {

// From the operating system, so nobody can predict it.
std::uint64_t secure_random();
// 128 such bits, in hex.
std::string new_secret();
// The time that it takes tells nothing of either.
bool is_same_secret(std::string_view one, std::string_view other);

// Argon2id, with its salt and settings. Each of these takes 64 MB and about a tenth of a second.
std::string hash_password(std::string_view password);
bool is_password_of(const std::string& hash, std::string_view password);

class Sha256 {
 public:
  Sha256();
  ~Sha256();
  void add(std::string_view bytes);
  std::string finish_hex();

 private:
  std::unique_ptr<crypto_hash_sha256_state> state_;
};

std::string sha256_hex(std::string_view bytes);

// For bytes that must travel as text.
std::string to_base64(std::string_view bytes);
std::string from_base64(std::string_view text);

}  // namespace ludus::inline storage
