#include "app/server/qr_code.h"

#include <qrcodegen.hpp>

namespace ludus::server {

std::vector<std::vector<bool>> qr_code(const std::string& text) {
  constexpr int border = 4;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::vector<std::vector<bool>> rows;
  for (int y = -border; y < code.getSize() + border; ++y) {
    rows.emplace_back();
    for (int x = -border; x < code.getSize() + border; ++x)
      rows.back().push_back(code.getModule(x, y));
  }
  return rows;
}

Scene qr_scene(const std::string& text) {
  constexpr double side = 10;
  // Or a pale seam shows between rows, at some sizes.
  constexpr double overlap = 0.5;
  const std::vector<std::vector<bool>> rows = qr_code(text);
  const int size = static_cast<int>(rows.size());
  Scene scene;
  scene.width = scene.height = side * size;
  scene.rect("paper", {0, 0, scene.width, scene.height}, {palette::white});
  for (int y = 0; y < size; ++y) {
    for (int x = 0, run = 0; x < size; ++x) {
      if (!rows[y][x] && run > 0) {
        scene.rect(std::to_string(y * size + x),
                   {side * (x - run), side * y, side * run, side + overlap}, {palette::ink});
      }
      run = rows[y][x] ? run + 1 : 0;
    }
  }
  return scene;
}

}  // namespace ludus::server
