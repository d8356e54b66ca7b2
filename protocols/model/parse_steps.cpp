#include "protocols/model/parse_steps.h"

#include <fmt/core.h>

#include <cmath>

namespace ludus::inline protocols {

void allow_step_keys(const Setting& table, std::vector<std::string> own) {
  own.insert(own.begin(), {"id", "kind", "title", "only", "when"});
  table.allow_only(own, fmt::format("a {} step", table.find("kind")->written));
}

std::vector<std::string> parse_only(const Setting& table, const Design& design) {
  const Setting* only = table.find("only");
  if (only == nullptr) return {};
  if (design.conditions.empty())
    only->refuse("'only' takes conditions.", "List them first, under [design].");
  return only->some_of(design.conditions);
}

std::optional<std::int64_t> parse_minutes(const Setting& table) {
  const Setting* minutes = table.find("minutes");
  if (minutes == nullptr) return std::nullopt;
  if (minutes->decimal() <= 0 || minutes->decimal() > 600)
    minutes->refuse("'minutes' takes a number above 0, up to 600.");
  return std::llround(minutes->decimal() * 60'000);
}

std::optional<Picture> parse_picture(const Setting& table, const ParseContext& context) {
  const Setting* name = table.find("picture");
  if (name == nullptr) return std::nullopt;
  Picture picture{
      nullptr,
      table.need("picture_description", "picture_description = \"A pizza in six slices\"").text()};
  if (!context.files.bytes) name->refuse("a protocol with pictures must be read from a file.");
  const std::string& file = name->text();
  name->blame([&] { picture.bytes = std::make_shared<std::string>(context.files.bytes(file)); });
  if (picture_type(*picture.bytes).empty()) {
    name->refuse(fmt::format("{} is not a PNG or JPEG picture.", file), "Save it as one.");
  }
  return picture;
}

}  // namespace ludus::inline protocols
