#include "analysis/export/sav_format.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace ludus::inline analysis {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t longest_variable_label = 255;
constexpr std::size_t longest_file_label = 64;
// A row is made of slots of eight bytes.
constexpr std::size_t slot = 8;
constexpr std::size_t longest_segment = 255;
// A small whole number is stored as one byte, with this added.
constexpr int bias = 100;
// The bytes above those numbers.
constexpr int last_number_code = 251, raw_code = 253, spaces_code = 254, missing_code = 255;

// It cuts between two characters, never inside one.
std::string shortened(const std::string& text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) return text;
  std::size_t end = most_bytes - 3;
  while (end > 0 && (text[end] & 0xC0) == 0x80) --end;
  return text.substr(0, end) + "...";
}

std::string padded(std::string text, std::size_t multiple) {
  return text.append((multiple - text.size() % multiple) % multiple, ' ');
}

template <class Stored, class... Given>
std::string bytes_as(Given... numbers) {
  const Stored stored[] = {static_cast<Stored>(numbers)...};
  return {reinterpret_cast<const char*>(stored), sizeof stored};
}

std::string ints(auto... numbers) { return bytes_as<std::int32_t>(numbers...); }

// A longer text is stored as several variables. Each holds 255 bytes, but they are counted as if
// each held 252. A number is one segment, of no width.
std::vector<std::size_t> segment_widths(std::size_t width) {
  if (width <= longest_segment) return {width};
  std::vector<std::size_t> widths((width - 1) / 252, longest_segment);
  widths.push_back(width - 252 * widths.size());
  return widths;
}

// The format's own names have eight letters at most. The $ keeps them apart from every column's
// name: PSPP would not give a column the name V7 while that is another's short one.
std::string short_name(int segment) { return fmt::format("V${}", segment); }

std::string value_label_record(const SavVariable& variable, int first_slot) {
  if (variable.value_labels.empty()) return {};
  std::string record = ints(3, variable.value_labels.size());
  int value = variable.first_labelled;
  for (const std::string& label : variable.value_labels) {
    const std::string text = shortened(label, longest_sav_value_label);
    record += bytes_as<double>(value++) + padded(static_cast<char>(text.size()) + text, slot);
  }
  return record + ints(4, 1, first_slot);
}

std::string extension(int kind, int item_size, const std::string& items) {
  return items.empty() ? "" : ints(7, kind, item_size, items.size() / item_size) + items;
}

}  // namespace

std::string sav_dictionary(const std::string& title, const std::vector<SavVariable>& variables,
                           int rows) {
  std::string records, value_labels, displays, long_names, long_texts;
  int slots = 0;
  int segments = 0;
  for (const SavVariable& variable : variables) {
    const std::string key = short_name(segments + 1);
    long_names += fmt::format("{}{}={}", long_names.empty() ? "" : "\t", key, variable.name);
    if (variable.text_width > longest_segment)
      long_texts += fmt::format("{}={:05}{}\t", key, variable.text_width, '\0');
    value_labels += value_label_record(variable, slots + 1);
    std::string label = shortened(variable.label, longest_variable_label);
    for (const std::size_t width : segment_widths(variable.text_width)) {
      const auto format = width > 0 ? 0x010000 | width << 8 : static_cast<int>(variable.format);
      records +=
          ints(2, width, !label.empty(), 0, format, format) + padded(short_name(++segments), slot);
      if (!label.empty()) records += ints(label.size()) + padded(label, 4);
      label.clear();
      ++slots;
      for (std::size_t filled = slot; filled < width; filled += slot, ++slots)
        records += ints(2, -1, 0, 0, 0, 0) + std::string(slot, ' ');
      displays += ints(variable.measure, variable.shown_width, width == 0);
    }
  }

  std::string header = fmt::format("$FL2{:60}", "@(#) SPSS DATA FILE Ludus");
  // The layout code, the slots in a row, compression on, no weights, and the rows. The time of
  // making is fixed, so that the same study gives the same bytes.
  header += ints(2, slots, 1, 0, rows) + bytes_as<double>(bias) + "01 Jan 0012:00:00";
  header += shortened(title, longest_file_label);
  header.resize(173, ' ');
  header.resize(176, '\0');
  constexpr double lowest = std::numeric_limits<double>::lowest();
  constexpr int utf8_code_page = 65'001;
  return header + records + value_labels +
         extension(3, 4, ints(20, 0, 0, -1, 1, 1, 2, utf8_code_page)) +
         extension(4, 8, bytes_as<double>(lowest, -lowest, std::nextafter(lowest, 0))) +
         extension(11, 4, displays) + extension(13, 1, long_names) + extension(14, 1, long_texts) +
         extension(20, 1, "UTF-8") + ints(999, 0);
}

// Eight codes stand together, followed by the slots that no code could stand for.
void SavRow::add_code(int code, std::string_view raw) {
  if (next_code_ % slot == 0) {
    next_code_ = bytes_.size();
    bytes_.append(slot, '\0');
  }
  bytes_[next_code_++] = static_cast<char>(code);
  bytes_ += raw;
}

void SavRow::add_number(std::optional<double> number) {
  if (!number) return add_code(missing_code);
  if (*number > -bias && *number <= last_number_code - bias && *number == std::trunc(*number))
    return add_code(static_cast<int>(*number) + bias);
  add_code(raw_code, bytes_as<double>(*number));
}

void SavRow::add_text(std::string_view text, std::size_t width) {
  for (const std::size_t segment : segment_widths(width)) {
    std::string_view part = text.substr(0, segment);
    text.remove_prefix(part.size());
    for (std::size_t filled = 0; filled < segment; filled += slot) {
      const std::string raw(part.substr(0, slot));
      part.remove_prefix(raw.size());
      add_code(raw.empty() ? spaces_code : raw_code, padded(raw, slot));
    }
  }
}

}  // namespace ludus::inline analysis
