#include "storage/table/decode.h"

#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <memory>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/table/limits.h"

namespace ludus::inline storage {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

// Empty if uchardet cannot tell.
std::string detect_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                       uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

icu::UnicodeString to_unicode(std::string_view bytes, std::string_view file_name,
                              const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  if (U_FAILURE(status) || encoding.empty()) {
    fail({.file = std::string(file_name),
          .cause = encoding.empty()
                       ? msg("cannot tell the encoding.")
                       : msg("{encoding} is not a known encoding.", in_quotes(encoding)),
          .advice = msg("Save the file as UTF-8 with a byte-order mark (in Excel, CSV UTF-8)."),
          .setting = {{"encoding", "utf-8"}},
          .terminal_advice =
              "Save the file as UTF-8 with a byte-order mark (in Excel, CSV UTF-8), or name a "
              "table's encoding with --encoding (such as utf-8 or windows-1250)."});
  }
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  icu::UnicodeString text;
  std::array<UChar, 4096> chunk{};
  const char* source = bytes.data();
  do {
    status = U_ZERO_ERROR;
    UChar* end = chunk.data();
    ucnv_toUnicode(converter.getAlias(), &end, chunk.data() + chunk.size(), &source,
                   bytes.data() + bytes.size(), nullptr, true, &status);
    text.append(chunk.data(), static_cast<int>(end - chunk.data()));
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  if (U_FAILURE(status)) {
    const int line =
        1 + static_cast<int>(std::count(text.getBuffer(), text.getBuffer() + text.length(), u'\n'));
    fail_at(file_name, line, msg("this line is not valid {encoding}.", encoding),
            msg("Retype its accents, and save the file as UTF-8."));
  }
  return text;
}

void unify_line_ends(std::string& text) {
  std::size_t size = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] == '\n') continue;
    text[size++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(size);
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const std::string name = path.string();
  std::error_code error;
  const auto status = std::filesystem::status(path, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    fail_at(name, 0, msg("there is no such file."), msg("Check its name and folder."));
  }
  if (is_directory(status)) fail_at(name, 0, msg("this is a folder."), msg("Name a file in it."));
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= max_bytes) return;
    fail_at(name, 0,
            msg("the file is larger than the limit of {most} MB.",
                static_cast<double>(max_bytes) / table_limits::megabyte),
            msg("Check that it is the right file."));
  };
  if (const auto size = file_size(path, error); !error) check_size(size);

  // A pipe has no size, so the limit is checked while reading too.
  std::ifstream stream(path, std::ios::binary);
  std::string bytes;
  std::array<char, 65536> chunk{};
  while (stream) {
    stream.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), stream.gcount());
    check_size(bytes.size());
  }
  if (!stream.eof()) {
    fail_at(name, 0, msg("cannot read the file ({reason}).", std::strerror(errno)),
            msg("Check its permissions, and close it in other programs."));
  }
  return bytes;
}

DecodedText decode_text(std::string_view bytes, std::string_view file_name,
                        std::string_view encoding) {
  if (bytes.empty()) return {};
  DecodedText text{.encoding = encoding.empty() ? detect_encoding(bytes) : std::string(encoding)};
  to_unicode(bytes, file_name, text.encoding).toUTF8String(text.utf8);
  if (text.utf8.starts_with(byte_order_mark)) text.utf8.erase(0, byte_order_mark.size());
  unify_line_ends(text.utf8);
  return text;
}

}  // namespace ludus::inline storage
