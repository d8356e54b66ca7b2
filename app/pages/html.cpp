#include "app/pages/html.h"

#include <fmt/core.h>

#include "engine/core/svg.h"
#include "engine/core/text.h"
#include "protocols/model/question.h"
#include "storage/system/crypto.h"

namespace ludus::pages {

Html::Html(std::string_view text) : markup_(escape_markup(text)) {}

Html::Html(const Message& message)
    : Html(worded_later(
          [message](const Language& language) { return escape_markup(language(message)); })) {}

Html Html::worded_later(Fill fill) {
  Html html;
  html.gaps_.push_back({0, std::make_shared<const Fill>(std::move(fill))});
  return html;
}

Html Html::raw(std::string markup) {
  Html html;
  html.markup_ = std::move(markup);
  return html;
}

Html& Html::operator+=(const Html& more) {
  for (const Gap& gap : more.gaps_) gaps_.push_back({markup_.size() + gap.place, gap.fill});
  markup_ += more.markup_;
  return *this;
}

Html Html::tag(std::string_view name, const Html& content, std::string_view css_class) {
  const std::string attribute = css_class.empty() ? "" : fmt::format(R"( class="{}")", css_class);
  return raw(fmt::format("<{}{}>", name, attribute)) + content + raw(fmt::format("</{}>\n", name));
}

Html Html::link(std::string_view address, const Html& content) {
  return raw(fmt::format(R"(<a href="{}">)", escape_markup(address))) + content + raw("</a>");
}

Html Html::figure(const Scene& scene, const Html& caption) {
  const Html picture =
      worded_later([scene](const Language& language) { return to_svg(language(scene)); });
  return tag("figure", picture + tag("figcaption", caption));
}

Html Html::picture(std::string_view bytes, std::string_view description) {
  return raw(fmt::format(R"(<img src="data:{};base64,{}" alt="{}">)", picture_type(bytes),
                         to_base64(bytes), escape_markup(description)));
}

Html Html::list(const std::vector<Message>& items) {
  Html lines;
  for (const Message& item : items) lines += tag("li", item);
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

std::string Html::page(const Message& title, std::string_view css, const Language& language) const {
  std::string body;
  std::size_t written = 0;
  for (const Gap& gap : gaps_) {
    body.append(markup_, written, gap.place - written) += (*gap.fill)(language);
    written = gap.place;
  }
  body.append(markup_, written);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
</head>
<body>
<main>
{}</main>
</body>
</html>
)",
                     escape_markup(language.code()), escape_markup(language(title)), css, body);
}

}  // namespace ludus::pages
