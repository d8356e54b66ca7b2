// A protocol, then a zero byte, then the text of any file that it names.

#include "protocols/model/plan.h"
#include "tests/fuzz/fuzz.h"

void try_input(std::string_view bytes) {
  using namespace ludus;
  const std::string_view source = take_until('\0', bytes);
  const auto named = [&](const std::string&) { return std::string(bytes); };
  // The table reader has a target of its own.
  design_warnings(parse_protocol(source, "fuzz.toml", {.bytes = named, .text = named}));
}
