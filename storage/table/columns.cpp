#include "storage/table/columns.h"

#include <algorithm>

#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

std::size_t different_cells(const Table& body, std::size_t column) {
  std::set<std::string_view> different;
  for (const TableRow& row : body.rows) different.insert(row.cell(column));
  return different.size();
}

// Whether a column is as good as full of names, which seldom repeat as "girl" and "boy" do.
bool holds_names(const Table& body, std::size_t column) {
  return 2 * different_cells(body, column) > std::min<std::size_t>(body.rows.size(), 30) &&
         holds_mostly(body, column, looks_like_name);
}

// Short, with a digit and a letter: 7B, 7.A, Year 7.
bool looks_like_class(std::string_view text) {
  const auto digits = std::ranges::count_if(text, [](char one) { return has_digit({&one, 1}); });
  return character_count(text) <= 10 && digits >= 1 && digits <= 2 &&
         !parse_int(letters_key(text)) && text.find('@') == text.npos;
}

class Proposal : public ColumnRoles {
 public:
  Proposal(const Table& body, const TableRow& header, const TableRow& descriptions, TableKind kind)
      : body_(body), header_(header), kind_(std::move(kind)) {
    describe(descriptions);
    const bool is_about_pupils = kind_.is_class_list || kind_.wants("pupil");
    if (is_about_pupils) {
      kind_.optional.insert(kind_.optional.end(), std::begin(name_roles) + 1, std::end(name_roles));
      kind_.optional.insert(kind_.optional.end(), {"number", "role"});
    }
    for (const ColumnChoice& choice : body.options.columns) choose(choice);
    if (is_about_pupils) find_pupils();
    for (const std::string& role : kind_.optional) {
      if (std::ranges::count(name_roles, role) == 0 && role != "number") find_by_heading(role);
    }
    if (header.cells.empty() && kind_.wants("class") && !has("class")) find_class_by_cells();
    for (const std::string& role : kind_.needed) {
      if (role == "pupil" || find_by_heading(role, true)) continue;
      ask(kind_.is_class_list ? msg("the protocol asks for a column {role}.", in_quotes(role))
                              : msg("there is no column {role}.", in_quotes(role)),
          role);
    }
  }

 private:
  void describe(const TableRow& descriptions) {
    std::size_t width = header_.cells.size();
    for (const TableRow& row : body_.rows) width = std::max(width, row.cells.size());
    for (std::size_t i = 0; i < width; ++i) {
      const std::string heading = join(words(header_.cell(i)), " ");
      TableColumn& column = all.emplace_back(
          TableColumn{heading,
                      heading.empty() ? msg("column {number}", std::to_string(i + 1))
                                      : Message(in_quotes(heading)),
                      known_heading(heading), !holds_mostly(body_, i, [](auto) { return true; })});
      if (column.known.role.empty()) column.known = known_heading(descriptions.cell(i));
      if (column.is_empty) column.why_unused = msg("empty");
    }
  }

  void ask(const Message& cause, const std::string& role) {
    const std::string how = fmt::format("Say which it is with --column {}=HEADING", role);
    questions.push_back(
        {body_.file_name, header_.line, cause, msg("Say what each column holds."),
         Problem::Setting{"column", role + "=1"},
         fmt::format(
             "{}, or its number. {}(Read as {}{}.)", how,
             header_.cells.empty() ? "" : "The header has: " + join(header_.cells, ", ") + ". ",
             body_.description, body_.is_sheet_guessed ? "; --sheet picks another" : "")});
  }

  std::optional<std::size_t> column_called(const std::string& text) {
    const std::size_t number =
        parse_int(trim(text).substr(text.starts_with('#') ? 1 : 0)).value_or(0);
    for (const auto key_of : {name_key, letters_key}) {
      const std::string key = key_of(text);
      const auto fits = [&](const TableColumn& one) { return key_of(one.heading) == key; };
      const auto count = std::ranges::count_if(all, fits);
      if (count == 1 && !key.empty() && !(number > 0 && text.starts_with('#')))
        return std::ranges::find_if(all, fits) - all.begin();
    }
    return number >= 1 && number <= all.size() ? std::optional(number - 1) : std::nullopt;
  }

  void choose(const ColumnChoice& choice) {
    // "surname" and "ignore" will do for the roles that they are headings of.
    const std::string role =
        kind_.wants(choice.role) ? choice.role : known_heading(choice.role).role;
    if (role != "unused" && !kind_.wants(role)) {
      std::vector<std::string> roles = kind_.needed;
      roles.insert(roles.end(), kind_.optional.begin(), kind_.optional.end());
      roles.emplace_back("unused");
      fail_at(body_.file_name, 0,
              msg("no column can be read as {role} here.", in_quotes(choice.role)),
              suggestion(choice.role, roles));
    }
    const std::vector<std::string> parts = split(choice.column, ',');
    if (const auto column = column_called(choice.column)) {
      all[*column].is_chosen = true;
      all[*column].why_unused = msg("as you chose");
      if (role != "unused") by_role[role].push_back(*column);
      if (role != "unused" && role != "score" && !role.ends_with("name") &&
          by_role[role].size() > 1)
        ask(msg("two columns were chosen as {role}.", in_quotes(role)), role);
    } else if (parts.size() > 1 && (role == "name" || role == "pupil")) {
      for (const std::string& part : parts) choose({"name", part});
    } else {
      ask(msg("no one column has the heading or number {column}.", in_quotes(choice.column)), role);
    }
  }

  // Small whole numbers under "Nr", which change when a list is sorted. A register keeps the gaps
  // of pupils who have left, so the count may pass the list's length.
  bool counts_rows(std::size_t column) const {
    return holds_mostly(body_, column, [&](std::string_view cell) {
      const auto number = parse_int(cell.substr(0, cell.size() - (cell.ends_with('.') ? 1 : 0)));
      return number && *number < std::ssize(body_.rows) + 50;
    });
  }

  // Takes the filled column with the surest heading. One that is headed by the role itself is
  // needed for it, whatever else it is used for.
  bool find_by_heading(const std::string& role, bool is_needed = false) {
    std::vector<std::pair<int, std::size_t>> found;
    for (std::size_t i = 0; i < all.size() && !has(role) && role != "score"; ++i) {
      const Heading& known = all[i].known;
      const bool is_literal = letters_key(all[i].heading) == letters_key(role) && role != "number";
      const bool is_known = known.role == role && (known.is_sure || kind_.is_class_list);
      if (all[i].is_chosen || !(is_known || is_literal) || (all[i].is_empty && !is_needed))
        continue;
      if (role == "role" && !holds_mostly(body_, i, looks_like_name)) continue;
      if (role == "number" && !known.is_sure && counts_rows(i)) {
        all[i].why_unused = msg("only a count of the rows");
      } else {
        found.emplace_back(is_known ? known.rank : -10'000, i);
      }
    }
    std::ranges::sort(found);
    for (std::size_t i = 0; i < found.size() && (i == 0 || all[found[0].second].known.is_preferred);
         ++i)
      by_role[role].push_back(found[i].second);
    if (found.size() > 1 && found[0].first == found[1].first && role != "number" &&
        role != "status") {
      ask(msg("columns {first} and {second} are both called {heading}.",
              std::to_string(found[0].second + 1), std::to_string(found[1].second + 1),
              all[found[0].second].label),
          role);
    }
    return has(role);
  }

  void find_pupils() {
    const bool is_named = std::ranges::any_of(name_roles, [&](auto role) { return has(role); });
    if (has("pupil") ||
        (kind_.wants("pupil") && !is_named && !has("number") && find_by_heading("pupil")))
      return;
    find_by_heading("number");
    if (!has("name") && !has("family-first")) find_names_by_heading();
    if (has("name") || has("given-name") || has("family-first")) return;
    const std::vector<std::size_t> found = columns_of_names();
    // A number alone will do, but a form's "ID" only counts its responses, and then the names are
    // under a question.
    if (has("number") && !kind_.is_class_list && found.empty())
      return (void)by_role.erase("family-name");
    if (found.size() == 1) {
      by_role[has("family-name") ? "given-name" : "name"] = found;
    } else if (found.size() > 1) {
      ask(msg("{first} and {second} could both hold names.", all[found[0]].label,
              all[found[1]].label),
          "name");
      questions.back().terminal_advice +=
          " For a name in two columns, give --column name=GIVEN,FAMILY.";
    } else {
      ask(msg("no column is known to hold the pupils' names."),
          kind_.is_class_list ? "name" : "pupil");
    }
  }

  void find_names_by_heading() {
    const bool given = find_by_heading("given-name"), family = find_by_heading("family-name");
    if (!(given && family) && (find_by_heading("name") || find_by_heading("family-first"))) {
      const std::string half = given ? "given-name" : "family-name";
      // "Name" is the family name beside "Vorname", and "Meno" the given name beside "Priezvisko".
      const auto lacks_half = [&](const TableRow& row) {
        return name_key(row.cell(by_role["name"][0])).find(name_key(row.cell(by_role[half][0]))) ==
               std::string::npos;
      };
      if (has("name") && has(half) &&
          2 * std::ranges::count_if(body_.rows, lacks_half) >= std::ssize(body_.rows)) {
        by_role[given ? "family-name" : "given-name"] = by_role.extract("name").mapped();
      } else {
        by_role.erase(half);
      }
    }
    if (has("given-name") && has("family-name")) find_by_heading("second-family-name");
  }

  // An import knows its pupils. A class list goes by the cells only if it has no header, since an
  // unknown heading may be over parents' names.
  std::vector<std::size_t> columns_of_names() const {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const auto is_pupil = [&](auto cell) { return !parse_decimal(cell) && kind_.is_pupil(cell); };
      if (all[i].is_chosen || !role_of(i).empty() || kind_.wants(letters_key(all[i].heading)))
        continue;
      if (header_.cells.empty() ? all.size() == 1 || holds_names(body_, i)
                                : !is_pupil(all[i].heading) && holds_mostly(body_, i, is_pupil))
        found.push_back(i);
    }
    return found;
  }
  void find_class_by_cells() {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < all.size(); ++i) {
      // Codes such as p01 and p02 look like classes, but never repeat.
      const bool repeats = body_.rows.size() < 3 || different_cells(body_, i) < body_.rows.size();
      if (!all[i].is_chosen && role_of(i).empty() && repeats &&
          holds_mostly(body_, i, looks_like_class))
        found.push_back(i);
    }
    if (found.size() == 1) by_role["class"] = found;
  }

  const Table& body_;
  const TableRow& header_;
  TableKind kind_;
};

}  // namespace

std::string ColumnRoles::role_of(std::size_t column) const {
  for (const auto& [role, columns] : by_role) {
    if (std::ranges::count(columns, column) > 0) return role;
  }
  return "";
}

ColumnRoles propose_columns(const Table& body, const TableRow& header, const TableRow& descriptions,
                            const TableKind& kind) {
  return Proposal(body, header, descriptions, kind);
}

}  // namespace ludus::inline storage
