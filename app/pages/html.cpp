#include "app/pages/html.h"

#include <fmt/core.h>

#include "engine/core/svg.h"
#include "engine/core/text.h"

namespace ludus::pages {

Html::Html(std::string_view text) : markup_(escape_markup(text)) {}

Html Html::raw(std::string markup) {
  Html html;
  html.markup_ = std::move(markup);
  return html;
}

Html& Html::operator+=(const Html& more) {
  markup_ += more.markup_;
  return *this;
}

Html Html::tag(std::string_view name, const Html& content, std::string_view css_class) {
  const std::string attribute = css_class.empty() ? "" : fmt::format(R"( class="{}")", css_class);
  return raw(fmt::format("<{0}{1}>{2}</{0}>\n", name, attribute, content.markup_));
}

Html Html::link(std::string_view address, const Html& content) {
  return raw(fmt::format(R"(<a href="{}">{}</a>)", escape_markup(address), content.markup_));
}

Html Html::figure(const Scene& scene, const Html& caption) {
  return tag("figure", raw(to_svg(scene)) + tag("figcaption", caption));
}

Html Html::list(const std::vector<std::string>& items) {
  Html lines;
  for (const std::string& item : items) lines += tag("li", item);
  return tag("ul", lines);
}

Html Html::table(const std::vector<Html>& header, const std::vector<std::vector<Html>>& rows) {
  const auto line = [](const std::vector<Html>& cells, std::string_view cell_tag) {
    Html joined;
    for (const Html& cell : cells) joined += tag(cell_tag, cell);
    return tag("tr", joined);
  };
  Html body;
  for (const auto& row : rows) body += line(row, "td");
  return tag("table", tag("thead", line(header, "th")) + tag("tbody", body));
}

std::string Html::page(std::string_view title, std::string_view css) const {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
</head>
<body>
<main>
{}</main>
</body>
</html>
)",
                     escape_markup(title), css, markup_);
}

}  // namespace ludus::pages
