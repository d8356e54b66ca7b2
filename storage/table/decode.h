#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ludus::inline storage {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

struct DecodedText {
  std::string utf8;
  std::string encoding;
};

// uchardet detects the encoding, unless `encoding` names one that ICU knows. A lone accent can fool
// it, so show the user what was read. Every line end becomes \n.
DecodedText decode_text(std::string_view bytes, std::string_view file_name,
                        std::string_view encoding = {});

}  // namespace ludus::inline storage
