#include <gmock/gmock.h>

#include "analysis/export/plain_names.h"
#include "analysis/export/table_writer.h"
#include "storage/table/table.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const TableShape notes{"notes", "a note", {{"note", Column::Type::string, "What was said."}}};

TEST(Formats, ATableTooLongForASheetGoesOnInTheNext) {
  TempFolder folder;
  StagedFolder staged(folder.path());
  const auto writer = xlsx_writer(staged, 3);
  RowWriter& rows = writer->open(notes);
  for (const char* note : {"3/4", "<r>bold</r>", "_x0041_", "007", "=1+1"}) rows.write({note});
  writer->finish({"Notes"});
  staged.publish();

  std::vector<std::string> cells;
  for (const char* sheet : {"notes", "notes 2", "notes 3"}) {
    for (const TableRow& row : read_table(folder / "tables.xlsx", {.sheet = sheet}).rows)
      cells.push_back(row.cells.at(0));
  }
  EXPECT_THAT(cells,
              ElementsAre("note", "3/4", "<r>bold</r>", "note", "_x0041_", "007", "note", "=1+1"));
}

TEST(Formats, TextTooLongForAFormatIsRefusedAndNotCut) {
  TempFolder folder;
  {
    StagedFolder staged(folder.path());
    for (const auto& writer : {xlsx_writer(staged), sav_writer(staged)}) {
      EXPECT_THAT(error_from([&] { writer->open(notes).write({std::string(32'768, 'a')}); }),
                  HasSubstr("Export as csv"));
    }
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Formats, NamesAreMadePlainAndKeptApart) {
  PlainNames names;
  std::vector<std::string> plain;
  for (const char* name : {"to-100.accuracy", "To 100 accuracy", "2nd try?", "by", "Größe", "数"})
    plain.push_back(names.add(name));
  EXPECT_THAT(plain,
              ElementsAre("to_100_accuracy", "To_100_accuracy_2", "x2nd_try", "by_2", "Gr_e", "x"));
}

}  // namespace
}  // namespace ludus::testing
