#pragma once

// Every screen that a pupil in one condition meets, in order, as one simulated pupil met them.

#include <string>
#include <string_view>
#include <vector>

#include "protocols/model/protocol.h"
#include "protocols/sitting/screen.h"

namespace ludus::views {

struct AlbumItem {
  enum class Kind { visit, step, note, screen };
  static constexpr std::string_view kind_names[] = {"visit", "step", "note", "screen"};

  Kind kind = Kind::note;
  std::string text;  // a heading or a note; for a screen, when it is met, if not always
  Screen screen;
};

std::vector<AlbumItem> album_of(const Protocol& protocol, const std::string& condition);

}  // namespace ludus::views
