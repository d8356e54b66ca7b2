#include <gmock/gmock.h>

#include <map>
#include <set>

#include "storage/copies/merge.h"
#include "storage/copies/verify.h"
#include "storage/staff/staff_file.h"
#include "storage/study/names_file.h"
#include "storage/trial/consent.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"
#include "tests/support/files.h"

namespace ludus::testing {
namespace {

using AllRows = std::map<std::string, std::multiset<std::vector<std::string>>>;

// Without the columns that have been added since `earlier`.
AllRows rows_by_table(const std::filesystem::path& file, const AllRows& earlier = {}) {
  const Database database(file);
  AllRows tables;
  for (Query names = database.query("SELECT name FROM sqlite_schema WHERE type = 'table'");
       names.next();) {
    const std::string table = names.text(0);
    const auto columns =
        earlier.contains(table)
            ? std::ssize(*earlier.at(table).begin())
            : database.integer("SELECT count(*) FROM pragma_table_info(?)", {table});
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
    remove_people_not_in_study(study);
    EXPECT_THAT(verify(study).problems, ::testing::IsEmpty());
    EXPECT_EQ(read_people(study).at("p50496853").code, "6QJ-P9V-PVN");
  }
  EXPECT_EQ(Database(file).integer("PRAGMA user_version"), 2);
  EXPECT_EQ(rows_by_table(file, rows), rows);
  EXPECT_EQ(rows_by_table(folder / "study.ludus.format-1-backup"), rows);
  EXPECT_EQ(rows_by_table(folder / "study.ludus-names"), names);
  Study::create(folder / "new.ludus", std::nullopt, 1);
  EXPECT_EQ(schema_of(file), schema_of(folder / "new.ludus"));
}

TEST(Migration, FormatTwosSampleHasTodaysSchemaAndUsesEachNewTable) {
  const TempFolder folder;
  std::filesystem::copy(source_path("tests/released/format-2"), folder.path());
  const std::filesystem::path file = folder / "study.ludus";
  ASSERT_EQ(Database(file).integer("PRAGMA user_version"), 2);
  const Account teacher = StaffFile(Study(file, Access::read)).accounts(0).at(0);
  EXPECT_EQ(teacher.name, "teacher");
  EXPECT_EQ(teacher.classes, std::vector<std::string>{"7B"});
  const Study study(file, Access::write);
  Study::create(folder / "new.ludus", std::nullopt, 1);
  EXPECT_EQ(schema_of(file), schema_of(folder / "new.ludus"))
      << "Until format 2 is released, run scripts/make-sample. After that, add a format.";
  EXPECT_THAT(verify(study).problems, ::testing::IsEmpty());
  const Database& database = study.database();
  const AllRows rows = rows_by_table(file);
  for (const char* table : {"aliases", "answer_marks", "pace", "waiting_follow_ups", "pauses",
                            "drafts", "pairings", "partners"})
    EXPECT_TRUE(rows.contains(table)) << table;
  EXPECT_TRUE(rows_by_table(folder / "study.ludus-names").contains("comments"));
  EXPECT_EQ(database.integer("SELECT count(*) FROM own_strategies WHERE strategy = 'make-four'"),
            1);
  EXPECT_EQ(database.integer("SELECT count(*) FROM name_decisions WHERE byte = 0 AND NOT is_name"),
            2);
  EXPECT_EQ(database.integer("SELECT count(*) FROM reassignments JOIN seats USING (sitting, seat, "
                             "pupil) WHERE pupil = ?",
                             {find_pupil(study, "Min Go")}),
            1);
}

class FormatOneReassignments : public ::testing::Test {
 protected:
  FormatOneReassignments() {
    std::filesystem::copy(source_path("tests/released/format-1"), folder.path());
  }

  // Format 2 only adds to format 1, so taking that away leaves the file that format 1 would have
  // written.
  void take_back_to_format_one() const {
    Database database(file);
    std::filesystem::copy_file(source_path("tests/released/format-1/study.ludus"), folder / "one");
    database.run("ATTACH ? AS one", {(folder / "one").string()});
    std::string script;
    for (Query added = database.query(
             "SELECT 'DROP ' || type || ' IF EXISTS main.' || name FROM main.sqlite_schema"
             " WHERE sql IS NOT NULL AND name NOT IN (SELECT name FROM one.sqlite_schema)"
             " UNION ALL SELECT 'ALTER TABLE main.' || old.name || ' DROP ' || now.name"
             " FROM one.sqlite_schema AS old, pragma_table_info(old.name, 'main') AS now WHERE "
             "old.type = 'table'"
             " AND now.name NOT IN (SELECT name FROM pragma_table_info(old.name, 'one'))");
         added.next();)
      script += added.text(0) + ";";
    database.run_script((script + "PRAGMA main.user_version = 1").c_str());
  }

  const TempFolder folder;
  const std::filesystem::path file = folder / "study.ludus";
};

TEST_F(FormatOneReassignments, BecomeRows) {
  {
    Study study(file, Access::write);
    Transaction transaction(study.database());
    log_staff_action(study, "reassign", "seat 1 of s7edcba9876543211 from p1 to p22");
    log_staff_action(study, "move", "p1 from 7B to 7C");
    log_staff_action(study, "reassign", "seat 4 of s000000000000001f from to1 to erased-0a1b");
    transaction.commit();
  }
  take_back_to_format_one();
  const Study study(file, Access::write);
  std::vector<std::tuple<Id, int, std::string>> found;
  for (Query rows =
           study.database().query("SELECT sitting, seat, pupil FROM reassignments ORDER BY seat");
       rows.next();)
    found.emplace_back(rows.integer(0), rows.small(1), rows.text(2));
  EXPECT_EQ(found, (decltype(found){{0x7edcba9876543211, 1, "p22"}, {31, 4, "erased-0a1b"}}));
  EXPECT_THAT(verify(study).problems, ::testing::IsEmpty());
}

TEST_F(FormatOneReassignments, StillKeepAnErasedSittingOutOfAMerge) {
  const auto live_sittings = [](const Study& study) {
    return study.database().integer("SELECT count(*) FROM sittings WHERE origin = 'live'");
  };
  std::filesystem::copy_file(file, folder / "older.ludus");
  {
    Study study(file, Access::write);
    ASSERT_EQ(live_sittings(study), 1);
    const std::string one = find_pupil(study, "Pupil One"), two = find_pupil(study, "Pupil Two");
    {
      Transaction transaction(study.database());
      record_consent(study, two, ConsentKind::assent, {true, "2026-03-01"});
      transaction.commit();
    }
    reassign_sittings(study, study.protocol()->visits[0].id, one, two, false);
    erase_pupil(study, two);
  }
  take_back_to_format_one();
  Study study(file, Access::write);
  merge(study, {folder / "older.ludus"});
  EXPECT_EQ(live_sittings(study), 0);
}

}  // namespace
}  // namespace ludus::testing
