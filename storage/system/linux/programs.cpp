#include "storage/system/programs.h"

#include <fcntl.h>
#include <pwd.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string>
#include <thread>

namespace ludus::inline storage {

namespace {

// With no shell, and so that it may outlive this one. False if there is none of that name.
bool start_program(const std::vector<std::string>& words) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  // Or it would inherit our blocked signals, and a Ctrl+C that is meant for us would reach it.
  posix_spawnattr_t settings;
  posix_spawnattr_init(&settings);
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_setsigmask(&settings, &none);
  posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &files, &settings, arguments.data(), environ);
  posix_spawnattr_destroy(&settings);
  posix_spawn_file_actions_destroy(&files);
  if (error == 0) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return error == 0;
}

}  // namespace

bool open_in_browser(const std::filesystem::path& page) {
  return start_program({"xdg-open", std::filesystem::absolute(page).string()});
}

std::filesystem::path home_folder() {
  const char* home = std::getenv("HOME");
  return home != nullptr ? home : std::filesystem::current_path();
}

std::filesystem::path cache_folder() {
  if (const char* set = std::getenv("XDG_CACHE_HOME"); set != nullptr && *set == '/') return set;
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? home_folder() / ".cache" : "";
}

std::vector<std::filesystem::path> removable_disks() {
  std::vector<std::filesystem::path> disks;
  const passwd* user = getpwuid(geteuid());
  if (user == nullptr) return disks;
  for (const std::filesystem::path place : {"/media", "/run/media"}) {
    std::error_code missing;
    for (const auto& disk : std::filesystem::directory_iterator(place / user->pw_name, missing))
      disks.push_back(disk.path());
  }
  return disks;
}

// The portable folder's launcher sets the variable.
std::filesystem::path word_list_folder() {
  const char* set = std::getenv("LUDUS_WORD_LISTS");
  return set != nullptr ? set : "/usr/share/dict";
}

}  // namespace ludus::inline storage
