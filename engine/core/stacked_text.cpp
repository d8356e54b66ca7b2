#include "engine/core/stacked_text.h"

namespace ludus::inline engine {
namespace {

constexpr std::string_view fraction_slash = "⁄";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

std::vector<TextRun> text_runs(std::string_view text) {
  std::vector<TextRun> runs;
  std::size_t done = 0;
  for (std::size_t slash = text.find(fraction_slash); slash != text.npos;
       slash = text.find(fraction_slash, slash + 1)) {
    const std::size_t after = slash + fraction_slash.size();
    std::size_t start = slash;
    std::size_t end = after;
    while (start > done && is_digit(text[start - 1])) --start;
    while (end < text.size() && is_digit(text[end])) ++end;
    if (start == slash || end == after) continue;
    if (start > done) runs.push_back({std::string(text.substr(done, start - done))});
    runs.push_back({std::string(text.substr(start, slash - start)),
                    std::string(text.substr(after, end - after))});
    done = end;
  }
  if (done < text.size()) runs.push_back({std::string(text.substr(done))});
  return runs;
}

std::string with_stacked_fractions(std::string_view text) {
  std::string stacked;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_bar = text[at] == '/' && at > 0 && at + 1 < text.size() &&
                        is_digit(text[at - 1]) && is_digit(text[at + 1]);
    stacked += is_bar ? fraction_slash : text.substr(at, 1);
  }
  return stacked;
}

}  // namespace ludus::inline engine
