#include <gmock/gmock.h>

#include <map>
#include <set>

#include "storage/copies/verify.h"
#include "storage/study/names_file.h"
#include "tests/support/files.h"

namespace ludus::testing {
namespace {

using AllRows = std::map<std::string, std::multiset<std::vector<std::string>>>;

AllRows rows_by_table(const std::filesystem::path& file) {
  const Database database(file);
  AllRows tables;
  for (Query names = database.query("SELECT name FROM sqlite_schema WHERE type = 'table'");
       names.next();) {
    const std::string table = names.text(0);
    const auto columns = database.integer("SELECT count(*) FROM pragma_table_info(?)", {table});
    for (Query rows = database.query("SELECT * FROM " + table); rows.next();) {
      std::vector<std::string> cells;
      for (int i = 0; i < columns; ++i)
        cells.push_back(rows.is_null(i) ? "NULL" : "'" + rows.text(i));
      tables[table].insert(cells);
    }
  }
  return tables;
}

std::vector<std::string> schema_of(const std::filesystem::path& file) {
  const Database database(file);
  std::vector<std::string> statements;
  for (Query rows = database.query("SELECT sql FROM sqlite_schema ORDER BY name"); rows.next();)
    statements.push_back(rows.text(0));
  return statements;
}

TEST(Migration, KeepsEveryRowOfFormatOnesStudyAndNames) {
  const TempFolder folder;
  std::filesystem::copy(source_path("tests/released/format-1"), folder.path());
  const std::filesystem::path file = folder / "study.ludus";
  const AllRows rows = rows_by_table(file);
  const AllRows names = rows_by_table(folder / "study.ludus-names");
  ASSERT_EQ(Database(file).integer("PRAGMA user_version"), 1);
  ASSERT_GT(rows.at("events").size(), 900U);
  {
    const Study study(file, Access::write);
    // It opens the names file for writing.
    forget_strangers(study);
    EXPECT_THAT(verify(study).problems, ::testing::IsEmpty());
    EXPECT_EQ(read_people(study).at("p50496853").code, "6QJ-P9V-PVN");
  }
  EXPECT_EQ(Database(file).integer("PRAGMA user_version"), 2);
  EXPECT_EQ(rows_by_table(file), rows);
  EXPECT_EQ(rows_by_table(folder / "study.ludus.format-1-backup"), rows);
  EXPECT_EQ(rows_by_table(folder / "study.ludus-names"), names);
  Study::create(folder / "new.ludus", std::nullopt, 1);
  EXPECT_EQ(schema_of(file), schema_of(folder / "new.ludus"));
}

}  // namespace
}  // namespace ludus::testing
