// The calls of platform.h that are about files.

#include <aclapi.h>
#include <sddl.h>

#include <cerrno>
#include <system_error>

#include "storage/system/windows/handles.h"

namespace ludus::inline storage {
namespace {

namespace fs = std::filesystem;

// For this user and the system. "P" keeps out the folder's rights.
SECURITY_ATTRIBUTES* owners_rights() {
  static SECURITY_ATTRIBUTES rights = [] {
    alignas(TOKEN_USER) char user[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    SECURITY_ATTRIBUTES made{sizeof made, nullptr, FALSE};
    HANDLE token = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
    const Descriptor opened = own(token);
    DWORD size = 0;
    char* id = nullptr;
    if (!GetTokenInformation(token, TokenUser, user, sizeof user, &size) ||
        !ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user)->User.Sid, &id) ||
        !ConvertStringSecurityDescriptorToSecurityDescriptorA(
            ("D:P(A;OICI;FA;;;SY)(A;OICI;FA;;;" + std::string(id) + ")").c_str(), SDDL_REVISION_1,
            &made.lpSecurityDescriptor, nullptr))
      throw std::system_error(last_cause(), std::generic_category(), "this user's id is unknown");
    LocalFree(id);
    return made;
  }();
  return &rights;
}

// A moved file keeps the rights of the folder that it came from, until it is told to inherit anew.
void inherit_rights(const fs::path& file) {
  PSECURITY_DESCRIPTOR rights = nullptr;
  PACL list = nullptr;
  if (GetNamedSecurityInfoW(file.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                            nullptr, &list, nullptr, &rights) != ERROR_SUCCESS)
    return;
  std::wstring name = file.native();
  // This replaces the inherited entries of the list, and keeps the others.
  SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT,
                        DACL_SECURITY_INFORMATION | UNPROTECTED_DACL_SECURITY_INFORMATION, nullptr,
                        nullptr, list, nullptr);
  LocalFree(rights);
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) CloseHandle(handle_of(number_));
}

FileIdentity identity_of(int descriptor) {
  BY_HANDLE_FILE_INFORMATION found{};
  if (!GetFileInformationByHandle(handle_of(descriptor), &found)) return {};
  return {found.dwVolumeSerialNumber,
          std::uint64_t{found.nFileIndexHigh} << 32 | found.nFileIndexLow};
}

FileIdentity identity_of(const fs::path& file) {
  return identity_of(open_shared(file, FILE_READ_ATTRIBUTES).number());
}

// The standard library would take \\server\share for a folder of this disk.
fs::path real_path_of(const fs::path& file) {
  std::wstring full(GetFullPathNameW(file.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(GetFullPathNameW(file.c_str(), full.size(), full.data(), nullptr));
  return full;
}

int cause_of(int system_code) {
  // MinGW has no name for it.
  constexpr int over_quota = 1295;
  switch (system_code) {
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
    case over_quota: return ENOSPC;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_INVALID_NAME: return EINVAL;
    default:
      const auto known = std::system_category().default_error_condition(system_code);
      return known.category() == std::generic_category() ? known.value() : EIO;
  }
}

void create_file(const fs::path& file, Readers readers) {
  if (!own(CreateFileW(file.c_str(), GENERIC_WRITE, 0,
                       readers == Readers::owner_only ? owners_rights() : nullptr, CREATE_NEW,
                       FILE_ATTRIBUTE_NORMAL, nullptr)))
    fail_to_write(file, last_cause());
}

void restore_readers(const fs::path& file, Readers readers) {
  if (readers == Readers::anyone) return inherit_rights(file);
  SetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, owners_rights()->lpSecurityDescriptor);
}

int create_private_folder(const fs::path& folder) {
  return CreateDirectoryW(folder.c_str(), owners_rights()) ? 0 : last_cause();
}

int move_file(const fs::path& from, const fs::path& to) {
  if (has_attribute(to, FILE_ATTRIBUTE_READONLY)) return EACCES;
  // A virus scanner holds each new file for a moment.
  constexpr int most_tries = 20;
  for (int tries = 1;
       !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
       ++tries) {
    const int cause = last_cause();
    // An open file in the way is reported as a lack of rights.
    if (cause != EBUSY && cause != EACCES) return cause;
    if (tries == most_tries) return EBUSY;
    Sleep(100);
  }
  return 0;
}

int copy_to_change(const fs::path& from, const fs::path& to) {
  if (!CopyFileW(from.c_str(), to.c_str(), TRUE)) return last_cause();
  SetFileAttributesW(to.c_str(), FILE_ATTRIBUTE_NORMAL);
  return 0;
}

int sync_to_disk(const fs::path& file_or_folder) {
  // Names are written through as they are moved.
  if (has_attribute(file_or_folder, FILE_ATTRIBUTE_DIRECTORY)) return 0;
  const Descriptor opened = open_shared(file_or_folder, GENERIC_WRITE);
  return !opened || FlushFileBuffers(handle_of(opened)) ? 0 : last_cause();
}

// Only an administrator may flush a whole disk.
int sync_all_in(const fs::path& folder) {
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (const int cause = sync_to_disk(file)) return cause;
  }
  return 0;
}

bool is_on_network_share(const fs::path& file) {
  const std::wstring path = real_path_of(file);
  return path.starts_with(L"\\\\") || GetDriveTypeW(path.substr(0, 3).c_str()) == DRIVE_REMOTE;
}

}  // namespace ludus::inline storage
