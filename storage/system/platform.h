#pragma once

// Small calls that are particular to each system. The folders `linux` and `windows` have them.

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace ludus::inline storage {

#ifdef _WIN32
constexpr bool is_windows = true;
#else
constexpr bool is_windows = false;
#endif

// An open file, or a handle of Windows, closed with this object.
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
// Absolute, and with no symbolic link. The file need not exist.
std::filesystem::path real_path_of(const std::filesystem::path& file);

// The `errno` that is nearest to one of the system's own error codes.
int cause_of(int system_code);
bool means_no_room(int cause);
// Throws an Error that puts an `errno` into a user's words.
[[noreturn]] void fail_to_write(const std::filesystem::path& file, int cause);

enum class Readers { anyone, owner_only };

// Makes an empty file, or throws an Error. It never replaces one.
void create_file(const std::filesystem::path& file, Readers readers);
// On Windows a file that was moved or copied has the wrong readers until this is called.
void restore_readers(const std::filesystem::path& file, Readers readers);

// These five return an `errno`, or zero.
int create_private_folder(const std::filesystem::path& folder);
// Within one disk, and over any file that is there.
int move_file(const std::filesystem::path& from, const std::filesystem::path& to);
// The copy is not read-only, even if the file is.
int copy_to_change(const std::filesystem::path& from, const std::filesystem::path& to);
// Returns once a file's bytes, or a folder's names, would survive a power cut.
int sync_to_disk(const std::filesystem::path& file_or_folder);
// The same for every file in it, and quicker if they are very many.
int sync_all_in(const std::filesystem::path& folder);

// While it lives, C libraries on this thread write numbers as 0.5, whatever the user's locale.
class PlainLocale {
 public:
  PlainLocale();
  ~PlainLocale();
  PlainLocale(const PlainLocale&) = delete;
  PlainLocale& operator=(const PlainLocale&) = delete;

 private:
  void* before_ = nullptr;
};

bool is_on_network_share(const std::filesystem::path& file);

// This computer's IPv4 addresses, other than loopback. The likeliest to be reached is first.
std::vector<std::string> network_addresses();

// A server needs two connections a pupil, and the usual limit is about a thousand.
void allow_many_open_files();

}  // namespace ludus::inline storage
