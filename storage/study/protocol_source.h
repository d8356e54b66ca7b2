#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "protocols/library.h"
#include "protocols/model/protocol.h"

namespace ludus::inline storage {

// A protocol, a course or a file of strategies, as UTF-8.
std::string read_protocol_text(const std::filesystem::path& file);

struct ProtocolSource {
  std::string name;
  std::string text;                          // UTF-8
  std::map<std::string, std::string> files;  // those that it names

  // A shipped protocol's name, or else a file's. It reads the pictures beside that file too.
  static ProtocolSource load(const std::string& name_or_file);

  static ProtocolSource shipped(const ShippedProtocol& protocol, const Language& language);
  // Keeps a copy of its catalogue, unless Ludus ships it.
  void add_catalogue(const Language& language);

  struct GivenFile {
    std::string label;  // for messages
    std::string bytes;
  };
  using Fetch = std::function<GivenFile(const std::string& name, std::size_t most_bytes)>;
  // The draft, with just the files that it names. It fetches those that it lacks.
  static ProtocolSource gather(const ProtocolSource& draft, const Fetch& fetch);

  Protocol parse() const;
};

}  // namespace ludus::inline storage
