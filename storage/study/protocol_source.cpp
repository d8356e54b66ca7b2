#include "storage/study/protocol_source.h"

#include <unicode/ucsdet.h>

#include <filesystem>

#include "engine/core/error.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "protocols/library_words.h"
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

std::string protocol_text(std::string_view bytes, const std::string& file) {
  return decode_text(bytes, file, protocol_encoding(bytes)).utf8;
}

}  // namespace

std::string read_protocol_text(const std::filesystem::path& file) {
  return protocol_text(read_file(file, table_limits::protocol_bytes), file.string());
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
  return gather({name_or_file, read_protocol_text(name_or_file)},
                [&](const std::string& name, std::size_t most_bytes) {
                  if (std::filesystem::path(name).has_root_path())
                    fail("put the file beside the protocol, and give its name alone.");
                  const auto path = std::filesystem::path(name_or_file).parent_path() / name;
                  return GivenFile{path.string(), read_file(path, most_bytes)};
                });
}

ProtocolSource ProtocolSource::shipped(const ShippedProtocol& protocol, const Language& language) {
  ProtocolSource source{std::string(protocol.name), source_in(language, protocol)};
  source.add_catalogue(language);
  return source;
}

void ProtocolSource::add_catalogue(const Language& language) {
  if (!language.own_catalogue().empty())
    files[name_in_protocols(language)] = language.own_catalogue();
}

// Only parsing tells which files a protocol names.
ProtocolSource ProtocolSource::gather(const ProtocolSource& draft, const Fetch& fetch) {
  ProtocolSource source{draft.name, draft.text};
  const auto keep = [&](const std::string& name, std::size_t most_bytes, const auto& stored_form) {
    return source.files[name] = draft.files.contains(name) ? draft.files.at(name)
                                                           : stored_form(fetch(name, most_bytes));
  };
  const auto as_bytes = [](const GivenFile& file) { return file.bytes; };
  const auto as_text = [](const GivenFile& file) { return protocol_text(file.bytes, file.label); };
  const auto as_table = [](const GivenFile& file) {
    return stored_text(
        named_table(table_from_bytes(file.bytes, file.label, {protocol_encoding(file.bytes)})));
  };
  using namespace table_limits;
  parse_protocol(source.text, source.name,
                 {[&](const std::string& name) { return keep(name, protocol_bytes, as_bytes); },
                  [&](const std::string& name) { return keep(name, protocol_bytes, as_text); },
                  [&](const std::string& name) {
                    return table_from_stored_text(keep(name, file_bytes, as_table));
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
