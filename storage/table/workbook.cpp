#include "storage/table/workbook.h"

#include <algorithm>
#include <charconv>
#include <map>

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/table/names.h"
#include "storage/table/number_format.h"
#include "storage/table/row_collector.h"
#include "storage/table/xml_archive.h"

namespace ludus::inline storage {
namespace {

struct Sheet {
  std::string name, part;
  bool is_visible = true;
};

// XML cannot hold control characters, so Excel writes a carriage return as _x000D_.
std::string unescaped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    unsigned code = 0;
    const bool is_escape = text.size() >= 7 && text.starts_with("_x00") && text[6] == '_' &&
                           std::from_chars(&text[2], &text[6], code, 16).ptr == &text[6] &&
                           code < 0x80;
    const char letter = is_escape ? static_cast<char>(code) : text[0];
    text.remove_prefix(is_escape ? 7 : 1);
    if (letter != '\r' || !text.starts_with('\n')) plain += letter == '\r' ? '\n' : letter;
  }
  return plain;
}

// A string is whole, or in runs that each have a font.
std::string string_in(pugi::xml_node item) {
  std::string text = item.child("t").text().get();
  for (const pugi::xml_node run : item.children("r")) text += run.child("t").text().get();
  return unescaped(text);
}

// "C7" gives 2. A cell with no reference follows the one before it.
std::size_t column_of(std::string_view reference, std::size_t following) {
  std::size_t number = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter >= 'A' && letter <= 'Z') number = number * 26 + (letter - 'A' + 1);
  }
  return number == 0 ? following : number - 1;
}

class Workbook {
 public:
  Workbook(std::string_view bytes, std::string_view file_name)
      : archive_(bytes, file_name), file_name_(file_name) {
    if (!archive_.contains("xl/workbook.xml")) {
      fail_at(file_name, 0, other_format(),
              msg("Put the table in a spreadsheet, and save it as .xlsx or CSV."));
    }
    read_sheet_list(read_linked_parts());
  }

  const std::vector<Sheet>& sheets() const { return sheets_; }

  Table read(const Sheet& sheet) {
    const pugi::xml_document document = archive_.parse(sheet.part);
    RowCollector rows(file_name_);
    int line = 0;
    for (const pugi::xml_node row :
         document.document_element().child("sheetData").children("row")) {
      line = std::clamp(row.attribute("r").as_int(line + 1), 1, 1'000'000'000);
      rows.start_row(line);
      std::size_t column = 0;
      for (const pugi::xml_node cell : row.children("c")) {
        column = column_of(cell.attribute("r").value(), column);
        if (const std::string text = text_of(cell); !text.empty()) rows.set_cell(column, text);
        ++column;
      }
    }
    return {file_name_, msg("Excel workbook, sheet {name}", in_quotes(sheet.name)),
            rows.take_rows()};
  }

 private:
  Message other_format() {
    if (archive_.contains("word/document.xml")) return msg("this is a Word document.");
    if (archive_.contains("content.xml"))
      return msg("this is an OpenDocument file (.ods or .odt).");
    if (archive_.contains("Index/Document.iwa")) return msg("this is a Numbers or Pages file.");
    if (archive_.contains("xl/workbook.bin")) return msg("this is a binary workbook (.xlsb).");
    return msg("this is a zip archive, not a workbook.");
  }

  // Reads the strings and styles, and gives the path of every part by its id.
  std::map<std::string, std::string> read_linked_parts() {
    const pugi::xml_document links = archive_.parse("xl/_rels/workbook.xml.rels");
    std::map<std::string, std::string> parts;
    for (const pugi::xml_node link : links.document_element().children("Relationship")) {
      const std::string target = link.attribute("Target").value();
      const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      const std::string_view type = link.attribute("Type").value();
      if (type.ends_with("/sharedStrings") && archive_.contains(part)) read_strings(part);
      if (type.ends_with("/styles") && archive_.contains(part)) read_formats(part);
      parts[link.attribute("Id").value()] = part;
    }
    return parts;
  }

  void read_sheet_list(std::map<std::string, std::string> parts) {
    const pugi::xml_document document = archive_.parse("xl/workbook.xml");
    const pugi::xml_node root = document.document_element();
    counts_from_1904_ = root.child("workbookPr").attribute("date1904").as_bool();
    for (const pugi::xml_node node : root.child("sheets").children("sheet")) {
      const std::string_view state = node.attribute("state").as_string("visible");
      Sheet sheet{node.attribute("name").value(), "", state == "visible"};
      for (const pugi::xml_attribute attribute : node.attributes()) {
        if (std::string_view(attribute.name()).ends_with(":id"))
          sheet.part = parts[attribute.value()];
      }
      sheets_.push_back(sheet);
    }
  }

  void read_strings(const std::string& part) {
    const pugi::xml_document document = archive_.parse(part);
    for (const pugi::xml_node item : document.document_element().children("si")) {
      strings_.push_back(string_in(item));
    }
  }

  void read_formats(const std::string& part) {
    const pugi::xml_document document = archive_.parse(part);
    const pugi::xml_node root = document.document_element();
    std::map<int, std::string> codes;
    for (const pugi::xml_node format : root.child("numFmts").children("numFmt")) {
      codes[format.attribute("numFmtId").as_int()] = format.attribute("formatCode").value();
    }
    for (const pugi::xml_node style : root.child("cellXfs").children("xf")) {
      const int id = style.attribute("numFmtId").as_int();
      formats_.push_back(parse_number_format(id, codes[id]));
    }
  }

  std::string text_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const std::string_view value = cell.child("v").text().get();
    if (type == "inlineStr") return string_in(cell.child("is"));
    if (value.empty()) {
      // A formula that was never calculated must not pass for a missing value.
      const bool is_uncalculated = cell.child("f") && type != "str";
      return is_uncalculated ? std::string("=") + cell.child("f").text().get() : "";
    }
    if (type == "s") {
      const std::size_t index = parse_int(value).value_or(-1);
      if (index >= strings_.size()) archive_.refuse_as_damaged();
      return strings_[index];
    }
    if (type == "b") return value == "0" ? "false" : "true";
    const auto number = type == "n" ? parse_decimal(value) : std::nullopt;
    if (!number) return unescaped(value);
    const std::size_t style = cell.attribute("s").as_uint();
    return number_cell_text(*number, style < formats_.size() ? formats_[style] : NumberFormat(),
                            counts_from_1904_);
  }

  XmlArchive archive_;
  std::string file_name_;
  std::vector<Sheet> sheets_;
  std::vector<std::string> strings_;
  std::vector<NumberFormat> formats_;
  bool counts_from_1904_ = false;
};

const Sheet& find_sheet(const std::vector<Sheet>& sheets, std::string_view wanted,
                        std::string_view file_name) {
  std::vector<std::string> names;
  for (const Sheet& sheet : sheets) {
    if (name_key(sheet.name) == name_key(wanted)) return sheet;
    names.push_back(sheet.name);
  }
  const std::size_t number = parse_int(wanted).value_or(0);
  if (number >= 1 && number <= sheets.size()) return sheets[number - 1];
  fail_at(file_name, 0, msg("there is no sheet {name}.", in_quotes(wanted)),
          suggestion(wanted, names));
}

}  // namespace

Table parse_workbook(std::string_view bytes, std::string_view file_name, std::string_view sheet) {
  Workbook workbook(bytes, file_name);
  if (!sheet.empty()) return workbook.read(find_sheet(workbook.sheets(), sheet, file_name));
  std::vector<Sheet> visible = workbook.sheets();
  std::erase_if(visible, [](const Sheet& candidate) { return !candidate.is_visible; });
  for (const Sheet& candidate : visible) {
    Table table = workbook.read(candidate);
    if (table.rows.empty()) continue;
    table.is_sheet_guessed = &candidate != &visible.back();
    return table;
  }
  return {std::string(file_name)};
}

}  // namespace ludus::inline storage
