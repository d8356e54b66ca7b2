#include "storage/system/platform.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <linux/magic.h>
#include <net/if.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>

namespace ludus::inline storage {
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

std::filesystem::path real_path_of(const std::filesystem::path& file) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(file));
}

int cause_of(int system_code) { return system_code; }

void create_file(const std::filesystem::path& file, Readers readers) {
  const int descriptor = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                              readers == Readers::owner_only ? 0600 : 0666);
  if (descriptor < 0) fail_to_write(file, errno);
  close(descriptor);
}

void restore_readers(const std::filesystem::path&, Readers) {}

int create_private_folder(const std::filesystem::path& folder) {
  return mkdir(folder.c_str(), 0700) == 0 ? 0 : errno;
}

int move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  return rename(from.c_str(), to.c_str()) == 0 ? 0 : errno;
}

int copy_to_change(const std::filesystem::path& from, const std::filesystem::path& to) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (!fs::copy_file(from, to, error)) return error.value();
  fs::permissions(to, fs::perms::owner_write, fs::perm_options::add, error);
  return 0;
}

int sync_to_disk(const std::filesystem::path& file_or_folder) {
  const Descriptor opened(open(file_or_folder.c_str(), O_RDONLY | O_CLOEXEC));
  // Some shares cannot sync a folder, and a drop box cannot be opened.
  return !opened || fsync(opened.number()) == 0 || errno == EINVAL ? 0 : errno;
}

int sync_all_in(const std::filesystem::path& folder) {
  const Descriptor opened(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  return opened && syncfs(opened.number()) == 0 ? 0 : errno;
}

PlainLocale::PlainLocale() {
  static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
  before_ = uselocale(plain);
}

PlainLocale::~PlainLocale() { uselocale(static_cast<locale_t>(before_)); }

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
    default: return real_path_of(file).string().find("/gvfs/") != std::string::npos;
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

}  // namespace ludus::inline storage
