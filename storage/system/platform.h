#pragma once

// Small calls that are particular to Linux.

#include <clocale>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ludus::inline storage {

// An open file, closed with this object.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor();
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

// Keeps a descriptor from the programs that this one starts, which may outlive it.
void keep_from_children(int descriptor);

// Tells a file from another that takes its name, for as long as the first is open. Zeros if there
// is no such file.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
FileIdentity identity_of(const std::filesystem::path& file);
FileIdentity identity_of(int descriptor);

std::filesystem::path folder_of(const std::filesystem::path& file);

// Throws an Error that puts an `errno` into a user's words.
[[noreturn]] void fail_to_write(const std::filesystem::path& file, int cause);

enum class Readers { anyone, owner_only };

// Makes an empty file, or throws an Error. It never replaces one.
void create_file(const std::filesystem::path& file, Readers readers);

// These three return an `errno`, or zero.
int create_private_folder(const std::filesystem::path& folder);
// Returns once a file's bytes, or a folder's names, would survive a power cut.
int sync_to_disk(const std::filesystem::path& file_or_folder);
// The same for everything on the disk that holds it, which is quicker for very many files.
int sync_whole_disk(const std::filesystem::path& folder);

// While it lives, C libraries on this thread write numbers as 0.5, whatever the user's locale.
class PlainLocale {
 public:
  PlainLocale();
  ~PlainLocale();
  PlainLocale(const PlainLocale&) = delete;
  PlainLocale& operator=(const PlainLocale&) = delete;

 private:
  locale_t before_;
};

bool messages_go_to_terminal();

bool is_on_network_share(const std::filesystem::path& file);

// This computer's IPv4 addresses, other than loopback.
std::vector<std::string> network_addresses();

// A server needs two connections a pupil, and the usual limit is about a thousand.
void allow_many_open_files();

// Reads standard input a line at a time, until Ctrl+C or a request to end. Make it before any other
// thread.
class Console {
 public:
  Console();
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  // None once it is time to stop. The end of the input does not stop it.
  std::optional<std::string> next_line();

 private:
  int signals_;
  bool has_input_ = true;
  std::string unread_;
};

}  // namespace ludus::inline storage
