#include "storage/study/protocol_source.h"

#include <unicode/unistr.h>

#include <filesystem>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "protocols/library.h"
#include "storage/import/named_file.h"
#include "storage/table/decode.h"
#include "storage/table/limits.h"

namespace ludus {

ProtocolSource ProtocolSource::load(const std::string& name_or_file) {
  std::vector<std::string> names;
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    if (shipped.name == name_or_file) return {name_or_file, std::string(shipped.source)};
    names.emplace_back(shipped.name);
  }
  if (!std::filesystem::exists(name_or_file)) {
    fail("there is no file or shipped protocol called '{}'. {}", name_or_file,
         suggest(name_or_file, names));
  }
  const auto bytes_in = [](const std::filesystem::path& path) {
    return read_file(path, table_limits::protocol_bytes);
  };
  const auto text_in = [&](const std::filesystem::path& path) {
    // TOML is UTF-8 by definition, and detection misreads UTF-8 that has a lone accent.
    const std::string bytes = bytes_in(path);
    const bool is_utf8 = icu::UnicodeString::fromUTF8(bytes).indexOf(u'\uFFFD') < 0;
    return decode_text(bytes, path.string(), is_utf8 ? "utf-8" : "").utf8;
  };
  const auto path_of = [&](const std::string& name) {
    if (std::filesystem::path(name).is_absolute())
      fail("put the file beside the protocol, and give its name alone.");
    return std::filesystem::path(name_or_file).parent_path() / name;
  };
  // Only parsing tells which files a protocol names.
  ProtocolSource source{name_or_file, text_in(name_or_file)};
  parse_protocol(
      source.text, source.name,
      {.bytes =
           [&](const std::string& name) { return source.files[name] = bytes_in(path_of(name)); },
       .text = [&](const std::string& name) { return source.files[name] = text_in(path_of(name)); },
       .table =
           [&](const std::string& name) {
             NamedTable table = read_named_table(path_of(name));
             source.files[name] = stored_text(table);
             return table;
           }});
  return source;
}

Protocol ProtocolSource::parse() const {
  const auto copy_of = [this](const std::string& file) {
    if (!files.contains(file)) fail("{} is missing.", file);
    return files.at(file);
  };
  const auto table = [&](const std::string& file) { return table_from_stored_text(copy_of(file)); };
  return parse_protocol(text, name, {copy_of, copy_of, table});
}

}  // namespace ludus
