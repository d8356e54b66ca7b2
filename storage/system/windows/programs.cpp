#include "storage/system/programs.h"

#include <windows.h>
// After the rest of Windows.
#include <shellapi.h>

#include <cstdlib>

namespace ludus::inline storage {
namespace {

std::filesystem::path folder_in(const wchar_t* variable) {
  const wchar_t* folder = _wgetenv(variable);
  return folder != nullptr ? folder : L"";
}

}  // namespace

bool open_in_browser(const std::filesystem::path& page) {
  SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                            .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                            .lpFile = page.c_str(),
                            .nShow = SW_SHOWNORMAL};
  return ShellExecuteExW(&request);
}

std::filesystem::path home_folder() {
  const std::filesystem::path home = folder_in(L"USERPROFILE");
  return home.empty() ? std::filesystem::current_path() : home;
}

std::filesystem::path cache_folder() { return folder_in(L"LOCALAPPDATA"); }

std::vector<std::filesystem::path> removable_disks() {
  std::vector<std::filesystem::path> disks;
  const DWORD letters = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((letters >> (letter - 'A') & 1) != 0) disks.emplace_back(letter + std::string(":\\"));
  }
  return disks;
}

std::filesystem::path word_list_folder() {
  constexpr DWORD longest_path = 32'767;
  std::wstring program(longest_path, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
  return std::filesystem::path(program).replace_filename("words");
}

}  // namespace ludus::inline storage
