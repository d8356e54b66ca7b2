#include "storage/study/protocol_source.h"

#include <unicode/ucsdet.h>

#include <filesystem>

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "protocols/library.h"
#include "storage/import/named_file.h"
#include "storage/table/decode.h"
#include "storage/table/limits.h"

namespace ludus::inline storage {

namespace {

// Not uchardet, which misreads UTF-8 with a lone accent or an emoji: a protocol has no --encoding.
std::string protocol_encoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  const char* name = ucsdet_getName(ucsdet_detect(detector.getAlias(), &status), &status);
  return U_SUCCESS(status) ? name : "UTF-8";
}

NamedTable read_named_table(const std::filesystem::path& file) {
  const std::string bytes = read_file(file, table_limits::file_bytes);
  return named_table(table_from_bytes(bytes, file.string(), {protocol_encoding(bytes)}));
}

}  // namespace

std::string read_protocol_text(const std::filesystem::path& file) {
  const std::string bytes = read_file(file, table_limits::protocol_bytes);
  return decode_text(bytes, file.string(), protocol_encoding(bytes)).utf8;
}

ProtocolSource ProtocolSource::load(const std::string& name_or_file) {
  std::vector<std::string> names;
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    if (shipped.name == name_or_file) return {name_or_file, std::string(shipped.source)};
    names.emplace_back(shipped.name);
  }
  if (!std::filesystem::exists(name_or_file)) {
    fail(msg("there is no file or shipped protocol called {name}. {suggestion}",
             in_quotes(name_or_file), suggestion(name_or_file, names)));
  }
  const auto bytes_in = [](const std::filesystem::path& path) {
    return read_file(path, table_limits::protocol_bytes);
  };
  const auto path_of = [&](const std::string& name) {
    if (std::filesystem::path(name).is_absolute())
      fail("put the file beside the protocol, and give its name alone.");
    return std::filesystem::path(name_or_file).parent_path() / name;
  };
  // Only parsing tells which files a protocol names.
  ProtocolSource source{name_or_file, read_protocol_text(name_or_file)};
  parse_protocol(
      source.text, source.name,
      {.bytes =
           [&](const std::string& name) { return source.files[name] = bytes_in(path_of(name)); },
       .text =
           [&](const std::string& name) {
             return source.files[name] = read_protocol_text(path_of(name));
           },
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

}  // namespace ludus::inline storage
