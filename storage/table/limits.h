#pragma once

#include <cstddef>

// Far above real use: they stop a wrong or damaged file from filling the memory.
namespace ludus::inline storage::table_limits {

constexpr std::size_t megabyte = 1'000'000;
constexpr std::size_t file_bytes = 100 * megabyte;
constexpr std::size_t unpacked_bytes = 250 * megabyte;
constexpr std::size_t rows = 1'000'000;
constexpr std::size_t columns = 2'000;
constexpr std::size_t cells = 10'000'000;
constexpr std::size_t cell_bytes = 100'000;
constexpr std::size_t name_characters = 200;
// How many rows from the top are searched for the header.
constexpr std::size_t header_rows = 50;
constexpr std::size_t problems_shown = 1000;
// A protocol, and each picture or text that it names.
constexpr std::size_t protocol_bytes = 4 << 20;

}  // namespace ludus::inline storage::table_limits
