#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "app/pages/document.h"
#include "app/pages/zipped.h"
#include "engine/core/text.h"

namespace ludus::pages {
namespace {

constexpr std::string_view word_space =
    R"(xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main")";

std::string word_paragraph(std::string_view style, std::string_view text) {
  return fmt::format(
      R"(<w:p><w:pPr><w:pStyle w:val="{}"/></w:pPr><w:r><w:t xml:space="preserve">{}</w:t></w:r></w:p>)",
      style, escape_markup(text));
}

// A line may break after a hyphen, which would part a number from its sign.
std::string with_minus_signs(std::string cell) {
  for (std::size_t at = cell.find('-'); at != std::string::npos; at = cell.find('-', at + 1)) {
    const bool starts_word = at == 0 || cell[at - 1] == ' ' || cell[at - 1] == '(';
    if (starts_word && cell[at + 1] >= '0' && cell[at + 1] <= '9') cell.replace(at, 1, "−");
  }
  return cell;
}

// Ruled above, below and under the header, as journals ask.
std::string word_table(const std::vector<Document::Row>& rows) {
  std::string xml =
      R"(<w:tbl><w:tblPr><w:tblW w:w="5000" w:type="pct"/><w:tblBorders><w:top w:val="single" w:sz="8"/>)"
      R"(<w:bottom w:val="single" w:sz="8"/></w:tblBorders></w:tblPr><w:tblGrid>)";
  constexpr std::size_t text_width = 9000;               // in twentieths of a point
  constexpr std::size_t margins = 3, longest_line = 26;  // in characters
  std::vector<std::size_t> needs(rows[0].size());
  for (const Document::Row& row : rows) {
    for (std::size_t column = 0; column < needs.size(); ++column) {
      // A cell may take two lines, but a number must not be broken.
      std::size_t need = std::min(character_count(row[column]) / 2, longest_line);
      for (const std::string& word : words(row[column]))
        need = std::max(need, character_count(word));
      needs[column] = std::max(needs[column], margins + need);
    }
  }
  for (const std::size_t need : needs)
    xml += fmt::format(R"(<w:gridCol w:w="{}"/>)",
                       text_width * need / std::reduce(needs.begin(), needs.end()));
  xml += "</w:tblGrid>";
  for (const Document::Row& row : rows) {
    const bool is_header = &row == rows.data();
    xml +=
        fmt::format("<w:tr><w:trPr><w:cantSplit/>{}</w:trPr>", is_header ? "<w:tblHeader/>" : "");
    for (const std::string& cell : row) {
      xml += fmt::format(
          "<w:tc>{}{}</w:tc>",
          is_header
              ? R"(<w:tcPr><w:tcBorders><w:bottom w:val="single" w:sz="4"/></w:tcBorders></w:tcPr>)"
              : "",
          word_paragraph("Small", with_minus_signs(cell)));
    }
    xml += "</w:tr>";
  }
  // Word joins two tables that have no paragraph between them.
  return xml + "</w:tbl><w:p/>";
}

std::string word_styles() {
  struct Style {
    std::string_view id, name;
    int half_points;
    bool is_heading;
  };
  std::string xml;
  for (const auto& [id, name, half_points, is_heading] : {Style{"Normal", "Normal", 22, false},
                                                          {"Small", "Small", 16, false},
                                                          {"Title", "Title", 36, true},
                                                          {"Heading1", "heading 1", 28, true},
                                                          {"Heading2", "heading 2", 24, true}}) {
    xml += fmt::format(
        R"(<w:style w:type="paragraph" w:styleId="{}"><w:name w:val="{}"/><w:pPr>{}<w:spacing w:before="{}" )"
        R"(w:after="60"/></w:pPr><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman"/>)"
        R"({}<w:sz w:val="{}"/></w:rPr></w:style>)",
        id, name, is_heading ? "<w:keepNext/>" : "", is_heading ? 240 : 60,
        is_heading ? "<w:b/>" : "", half_points);
  }
  return fmt::format("<w:styles {}>{}</w:styles>", word_space, xml);
}

std::string relationship(std::string_view type, std::string_view target) {
  return fmt::format(
      R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
      R"(<Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}" )"
      R"(Target="{}"/></Relationships>)",
      type, target);
}

}  // namespace

std::string Document::docx(const std::string& title) const {
  std::string body = word_paragraph("Title", title);
  int figures = 0;
  for (const auto& part : parts) {
    if (const auto* head = std::get_if<Heading>(&part)) {
      body += word_paragraph(head->level == 1 ? "Heading1" : "Heading2", head->text);
    } else if (const auto* prose = std::get_if<Paragraph>(&part)) {
      body += word_paragraph(prose->is_note ? "Small" : "Normal", prose->text);
    } else if (const auto* picture = std::get_if<Figure>(&part)) {
      ++figures;
      body += word_paragraph("Normal", fmt::format("Figure {} ({}). {}", figures,
                                                   figure_file(figures), picture->caption));
    } else {
      body += word_table(std::get<Table>(part).rows);
    }
  }
  const std::string types = fmt::format(
      R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
      R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
      R"(<Override PartName="/word/document.xml" ContentType="{0}.document.main+xml"/>)"
      R"(<Override PartName="/word/styles.xml" ContentType="{0}.styles+xml"/></Types>)",
      "application/vnd.openxmlformats-officedocument.wordprocessingml");
  return zipped(
      {{"[Content_Types].xml", types},
       {"_rels/.rels", relationship("officeDocument", "word/document.xml")},
       {"word/_rels/document.xml.rels", relationship("styles", "styles.xml")},
       {"word/styles.xml", word_styles()},
       {"word/document.xml",
        fmt::format("<w:document {}><w:body>{}</w:body></w:document>", word_space, body)}});
}

}  // namespace ludus::pages
