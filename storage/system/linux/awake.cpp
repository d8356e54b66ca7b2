#include "storage/system/awake.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ludus::inline storage {

// Each of these programs holds off sleep while the command that it is given runs. That is `cat`,
// which ends when our pipe closes, as it does even if we are killed.
StayAwake::StayAwake() {
  const char* why = "A lesson is being served";
  const std::vector<const char*> requests[] = {
      {"systemd-inhibit", "--what=idle:sleep", "--who=Ludus", "--why", why, "cat", nullptr},
      // GNOME keeps its own list of reasons to stay awake.
      {"gnome-session-inhibit", "--inhibit", "suspend", "--app-id", "Ludus", "--reason", why, "cat",
       nullptr}};
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return;
  const Descriptor their_end(ends[0]);
  request_ = Descriptor(ends[1]);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, their_end.number(), STDIN_FILENO);
  for (const int output : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, output, "/dev/null", O_WRONLY, 0);
  for (const std::vector<const char*>& words : requests) {
    pid_t child = 0;
    if (posix_spawnp(&child, words[0], &files, nullptr, const_cast<char* const*>(words.data()),
                     environ) == 0)
      children_.push_back(child);
  }
  posix_spawn_file_actions_destroy(&files);
}

StayAwake::~StayAwake() {
  for (const pid_t child : children_) {
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
  }
}

// A pipe that nobody reads any more polls as an error.
bool StayAwake::has_failed() const {
  pollfd ours{request_.number(), 0, 0};
  return !request_ || poll(&ours, 1, 0) > 0;
}

}  // namespace ludus::inline storage
