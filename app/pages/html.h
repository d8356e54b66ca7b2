#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/scene.h"

namespace ludus::pages {

// A piece of a page. Text becomes Html only by being escaped, so users' text stays text.
class Html {
 public:
  Html() = default;
  Html(std::string_view text);
  Html(const std::string& text) : Html(std::string_view(text)) {}
  Html(const char* text) : Html(std::string_view(text)) {}

  // `name` and `css_class` are the program's own words, never a user's.
  static Html tag(std::string_view name, const Html& content, std::string_view css_class = "");
  static Html link(std::string_view address, const Html& content);
  static Html figure(const Scene& scene, const Html& caption);
  static Html list(const std::vector<std::string>& items);
  static Html table(const std::vector<Html>& header, const std::vector<std::vector<Html>>& rows);

  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return first += second; }

  // A whole document, which loads nothing from outside and can run no script.
  std::string page(std::string_view title, std::string_view css) const;

 private:
  static Html raw(std::string markup);

  std::string markup_;
};

}  // namespace ludus::pages
