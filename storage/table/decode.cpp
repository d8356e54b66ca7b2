#include "storage/table/decode.h"

#include <unicode/regex.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "engine/core/problem.h"
#include "storage/table/limits.h"

namespace ludus {
namespace {

using namespace std::string_view_literals;

struct ByteOrderMark {
  std::string_view bytes, encoding;
};
constexpr std::array<ByteOrderMark, 5> byte_order_marks{{{"\xEF\xBB\xBF", "UTF-8"},
                                                         {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                         {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                         {"\xFF\xFE", "UTF-16LE"},
                                                         {"\xFE\xFF", "UTF-16BE"}}};

// Windows-1250 and -1252 give the same bytes different letters (č or è, ř or ø, ĺ or å), so only
// spelling tells them apart. Both patterns are written as Windows-1252 would show the text.
constexpr std::string_view central_spellings =
    R"([\x8D\x8F\x9D£¥³¹¼¾¯]\p{L}{2}|\p{L}{2}[\x8D\x8F\x9D£¥³¹¼¾¯¿]|\p{L}[³¹¾¿]\p{L}|[šžý]|ová\b|)"
    R"([aeouáéíú]è|è[aeiouáí]|iè\b|ièk|iæ\b|ñ[sc]|[aeiouáí]ø|ø[eáí]|ì\p{L}|ò[aeouá]|œ(?!u)|õ(?!e)|)"
    R"(priezvisko|trieda|nazwisko|imiê)";
constexpr std::string_view western_spellings =
    R"([åàãçþ]|[aeiouáéíú]ñ[aeiouáéíó]|[^aeouáéíú\W]è[^aeiouk\W]+e|\bn[º°]|)"
    R"([^aeiouáí\W][øæ][^aeiouáí\W]|[ao]ï[^aeiou\W]|œu|õe)";
// What other encodings (Mac Roman, Cyrillic, East Asian) look like when taken for one of these.
constexpr std::string_view garbled_spellings =
    R"([\x80-\x9FŸ]|\p{Ll}[ŠŽŒŚŤŹ]|\p{L}[†‡ˆ‰ƒ]|[†‡ˆ‰ƒ]\p{L}|[[^\x00-\x7F]&&\p{L}]{6})";

int count_matches(const icu::UnicodeString& text, std::string_view pattern, unsigned flags) {
  UErrorCode status = U_ZERO_ERROR;
  icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(pattern), text, flags, status);
  if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));
  int count = 0;
  while (matcher.find()) ++count;
  return count;
}

icu::UnicodeString to_unicode(std::string_view bytes, std::string_view file_name,
                              const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
  if (U_FAILURE(status)) {
    fail({.cause = fmt::format("'{}' is not a known encoding.", encoding),
          .advice = "Try utf-8, utf-16, windows-1252 or windows-1250."});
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
    fail_at(file_name, line, fmt::format("this line is not valid {}.", encoding),
            "Retype its accents, and save the file as UTF-8.");
  }
  return text;
}

// One accented letter in UTF-8 decides it, so that a file of mixed encodings is refused.
bool is_meant_as_utf8(std::string_view bytes) {
  std::size_t valid = 0, invalid = 0;
  const auto size = static_cast<std::int64_t>(bytes.size());
  for (std::int64_t at = 0; at < size;) {
    UChar32 letter = 0;
    U8_NEXT(bytes.data(), at, size, letter);
    if (letter >= 0xC0 && letter <= 0xFF) return true;
    valid += letter >= 0x80;
    invalid += letter < 0;
  }
  return valid >= invalid;
}

std::string detect_code_page(std::string_view bytes, std::string_view file_name) {
  const std::string_view sample = bytes.substr(0, table_limits::megabyte);
  const icu::UnicodeString as_western = to_unicode(sample, file_name, "Windows-1252");
  const bool is_central = count_matches(as_western, central_spellings, UREGEX_CASE_INSENSITIVE) >
                          count_matches(as_western, western_spellings, UREGEX_CASE_INSENSITIVE);
  std::string encoding = is_central ? "Windows-1250" : "Windows-1252";
  if (count_matches(to_unicode(sample, file_name, encoding), garbled_spellings, 0) > 0) {
    fail({.file = std::string(file_name),
          .cause = "cannot tell the encoding.",
          .advice = "Save the file as UTF-8.",
          .setting = {{"encoding", "windows-1250"}},
          .terminal_advice = "Save the file as UTF-8, or name its encoding with --encoding (such "
                             "as windows-1250, windows-1251 or macintosh)."});
  }
  return encoding;
}

std::string detect_encoding(std::string_view bytes, std::string_view file_name) {
  const std::string_view sample = bytes.substr(0, 4096);
  std::array<std::size_t, 2> zeros{};
  std::size_t controls = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const auto byte = static_cast<unsigned char>(sample[i]);
    zeros[i % 2] += byte == 0;
    controls += byte < '\t' || (byte > '\r' && byte < ' ');
  }
  if (zeros[1] > sample.size() / 8 && zeros[0] <= zeros[1] / 10) return "UTF-16LE";
  if (zeros[0] > sample.size() / 8 && zeros[1] <= zeros[0] / 10) return "UTF-16BE";
  if (controls > 2 + sample.size() / 20) {
    fail_at(file_name, 0, "this is not a text file.", "Save it as text (a table as CSV or .xlsx).");
  }
  return is_meant_as_utf8(bytes) ? "UTF-8" : detect_code_page(bytes, file_name);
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
    fail_at(name, 0, "there is no such file.", "Check its name and folder.");
  }
  if (is_directory(status)) fail_at(name, 0, "this is a folder.", "Name a file in it.");
  const auto check_size = [&](std::uintmax_t size) {
    if (size <= max_bytes) return;
    fail_at(name, 0,
            fmt::format("the file is larger than the limit of {:g} MB.",
                        static_cast<double>(max_bytes) / table_limits::megabyte),
            "Check that it is the right file.");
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
    fail_at(name, 0, fmt::format("cannot read the file ({}).", std::strerror(errno)),
            "Check its permissions, and close it in other programs.");
  }
  return bytes;
}

DecodedText decode_text(std::string_view bytes, std::string_view file_name,
                        std::string_view encoding) {
  for (const ByteOrderMark& mark : byte_order_marks) {
    if (!bytes.starts_with(mark.bytes)) continue;
    bytes.remove_prefix(mark.bytes.size());
    encoding = mark.encoding;
    break;
  }
  DecodedText text;
  text.encoding = encoding.empty() ? detect_encoding(bytes, file_name) : std::string(encoding);
  to_unicode(bytes, file_name, text.encoding).toUTF8String(text.utf8);
  unify_line_ends(text.utf8);
  // The byte order is of no interest to whoever saved the file.
  if (text.encoding.starts_with("UTF-16")) text.encoding = "UTF-16";
  return text;
}

}  // namespace ludus
