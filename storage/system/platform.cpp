#include "storage/system/platform.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <linux/magic.h>
#include <net/if.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::inline storage {
namespace {

sigset_t stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, signal);
  return signals;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

void keep_from_children(int descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

FileIdentity identity_of(const std::filesystem::path& file) {
  struct stat found{};
  return stat(file.c_str(), &found) == 0 ? FileIdentity(found.st_dev, found.st_ino)
                                         : FileIdentity();
}

FileIdentity identity_of(int descriptor) {
  struct stat found{};
  return fstat(descriptor, &found) == 0 ? FileIdentity(found.st_dev, found.st_ino) : FileIdentity();
}

std::filesystem::path folder_of(const std::filesystem::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

void fail_to_write(const std::filesystem::path& file, int cause) {
  const std::string folder = folder_of(file).string();
  switch (cause) {
    case EACCES:
    case EPERM:
    case EROFS:
      fail_at(file.string(), 0, msg("the file or its folder is read-only."),
              msg("Work in a folder that you can write to."));
    case ENOSPC:
    case EFBIG:
    case EDQUOT:
      fail_at(file.string(), 0, msg("the disk is full."), msg("Free some space, then try again."));
    case ENOENT:
      fail(Problem{file.string(), 0, msg("there is no folder {folder}.", in_quotes(folder)),
                   msg("Make it first.")});
    default: fail_at(file.string(), 0, msg("{reason}.", std::generic_category().message(cause)));
  }
}

void create_file(const std::filesystem::path& file, Readers readers) {
  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              readers == Readers::owner_only ? 0600 : 0666);
  if (descriptor < 0) fail_to_write(file, errno);
  close(descriptor);
}

int create_private_folder(const std::filesystem::path& folder) {
  return mkdir(folder.c_str(), 0700) == 0 ? 0 : errno;
}

int sync_to_disk(const std::filesystem::path& file_or_folder) {
  const Descriptor opened(open(file_or_folder.c_str(), O_RDONLY | O_CLOEXEC));
  // Some shares cannot sync a folder, and a drop box cannot be opened.
  return !opened || fsync(opened.number()) == 0 || errno == EINVAL ? 0 : errno;
}

int sync_whole_disk(const std::filesystem::path& folder) {
  const Descriptor opened(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  return opened && syncfs(opened.number()) == 0 ? 0 : errno;
}

PlainLocale::PlainLocale() {
  static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
  before_ = uselocale(plain);
}

PlainLocale::~PlainLocale() { uselocale(before_); }

bool messages_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

bool is_on_network_share(const std::filesystem::path& file) {
  struct statfs found{};
  if (statfs(folder_of(file).c_str(), &found) != 0) return false;
  switch (static_cast<std::uint32_t>(found.f_type)) {
    case NFS_SUPER_MAGIC:
    case SMB_SUPER_MAGIC:
    case SMB2_SUPER_MAGIC:
    case CIFS_SUPER_MAGIC:
    case AFS_SUPER_MAGIC:
    case AFS_FS_MAGIC:
    case CEPH_SUPER_MAGIC: return true;
    // A desktop's file manager mounts shares here.
    default:
      return std::filesystem::weakly_canonical(file).string().find("/gvfs/") != std::string::npos;
  }
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return addresses;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET) continue;
    if ((one->ifa_flags & IFF_LOOPBACK) != 0 || (one->ifa_flags & IFF_RUNNING) == 0) continue;
    char text[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text,
              sizeof text);
    addresses.emplace_back(text);
  }
  freeifaddrs(first);
  return addresses;
}

void allow_many_open_files() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

Console::Console() {
  // A background job that reads its terminal would be suspended, and the lesson with it.
  std::signal(SIGTTIN, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  signals_ = signalfd(-1, &signals, SFD_CLOEXEC);
}

Console::~Console() {
  close(signals_);
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

std::optional<std::string> Console::next_line() {
  while (unread_.find('\n') == std::string::npos) {
    pollfd sources[] = {{signals_, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    if (poll(sources, has_input_ ? 2 : 1, -1) < 0) continue;
    char bytes[sizeof(signalfd_siginfo)];
    const ssize_t count =
        read(sources[0].revents != 0 ? signals_ : STDIN_FILENO, bytes, sizeof bytes);
    if (sources[0].revents != 0) return std::nullopt;
    has_input_ = count > 0;
    if (has_input_) unread_.append(bytes, count);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

}  // namespace ludus::inline storage
