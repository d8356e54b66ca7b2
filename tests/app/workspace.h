#pragma once

#include <gmock/gmock.h>

#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "storage/table/records.h"
#include "tests/support/files.h"

namespace ludus::testing {

using Cells = std::map<std::string, std::string>;
using Rows = std::vector<Cells>;

struct Ran {
  int status;
  std::string out;
  std::string messages;
};

// A folder with a study in it, on which to run `ludus`.
class Workspace : public ::testing::Test {
 protected:
  static Ran attempt(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream messages;
    const int status = cli::run(arguments, out, messages);
    return {status, out.str(), messages.str()};
  }

  static std::string ludus(const std::vector<std::string>& arguments) {
    const Ran ran = attempt(arguments);
    EXPECT_EQ(ran.status, 0) << ran.messages;
    return ran.out;
  }

  // The message of a command that must fail on bad data.
  static std::string refusal(const std::vector<std::string>& arguments) {
    const Ran ran = attempt(arguments);
    EXPECT_EQ(ran.status, 1) << ran.out;
    return ran.messages;
  }

  static Rows rows_of(const std::filesystem::path& file) {
    const Table table = read_table(file, {.encoding = "utf-8", .separator = ","});
    Rows rows(table.rows.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t i = 0; i < table.rows[0].cells.size(); ++i)
        rows[row][table.rows[0].cells[i]] = table.rows[row + 1].cell(i);
    }
    return rows;
  }

  static std::vector<std::string> column(const Rows& rows, const std::string& name) {
    std::vector<std::string> cells;
    for (const Cells& row : rows) cells.push_back(row.at(name));
    return cells;
  }

  Rows exported(const std::string& table) const {
    ludus({"export", study, "--out", folder / "export"});
    return rows_of(folder / "export" / (table + ".csv"));
  }

  // One column, without the rows of the computer and of chance.
  std::vector<std::string> pupils_column(const std::string& table, const std::string& name) const {
    Rows rows = exported(table);
    std::erase_if(rows, [](const Cells& row) { return row.at("pupil").empty(); });
    return column(rows, name);
  }

  // Runs the command that `ludus writing` suggests, without which no report shows an answer.
  void read_all_writing() const {
    const std::string advice = attempt({"writing", study}).messages;
    ludus({"writing", study, "--read", advice.substr(advice.rfind(' ') + 1)});
  }

  // Enrols the list, and returns everyone's cards.
  Rows enrol(const std::string& class_list) const {
    ludus({"enrol", study, folder.write("list.csv", class_list)});
    ludus({"cards", study, "--out", folder / "cards.csv"});
    return rows_of(folder / "cards.csv");
  }

  TempFolder folder;
  std::string study = folder / "trial.ludus";
};

}  // namespace ludus::testing
