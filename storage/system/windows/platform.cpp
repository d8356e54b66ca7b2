#include "storage/system/platform.h"

// In this order.
#include <winsock2.h>
//
#include <iphlpapi.h>
#include <ws2tcpip.h>

#include <cstddef>

#include "storage/system/windows/handles.h"

namespace ludus::inline storage {

void keep_from_children(int descriptor) {
  SetHandleInformation(handle_of(descriptor), HANDLE_FLAG_INHERIT, 0);
}

// Only Qt would change the locale, and no program for Windows has it.
PlainLocale::PlainLocale() = default;
PlainLocale::~PlainLocale() = default;

std::vector<std::string> network_addresses() {
  constexpr ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_MULTICAST;
  ULONG size = 0;
  GetAdaptersAddresses(AF_INET, flags, nullptr, nullptr, &size);
  std::vector<IP_ADAPTER_ADDRESSES> room(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  if (GetAdaptersAddresses(AF_INET, flags, nullptr, room.data(), &size) != NO_ERROR) return {};
  std::vector<std::string> addresses;
  std::ptrdiff_t with_gateway = 0;
  for (const auto* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK || adapter->OperStatus != IfOperStatusUp)
      continue;
    for (const auto* one = adapter->FirstUnicastAddress; one != nullptr; one = one->Next) {
      char text[INET_ADDRSTRLEN];
      inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(one->Address.lpSockaddr)->sin_addr, text,
                sizeof text);
      // The networks of virtual machines, which no tablet can reach, have no gateway.
      addresses.emplace(adapter->FirstGatewayAddress != nullptr ? addresses.begin() + with_gateway++
                                                                : addresses.end(),
                        text);
    }
  }
  return addresses;
}

// Windows has no such limit.
void allow_many_open_files() {}

}  // namespace ludus::inline storage
