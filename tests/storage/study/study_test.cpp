#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/core/text.h"
#include "protocols/sitting/answers.h"
#include "storage/study/codes.h"
#include "storage/study/pupils.h"
#include "storage/study/schema.h"
#include "storage/system/clock.h"
#include "storage/system/crypto.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class StudyFile : public ::testing::Test {
 protected:
  StudyFile() { Study::create(file, ProtocolSource::load("century"), 1); }

  std::string error_opening(const std::filesystem::path& path) const {
    return error_from([&] { Study(path, Access::write); });
  }

  TempFolder folder;
  std::filesystem::path file = folder / "trial.ludus";
};

TEST_F(StudyFile, IsMarkedInItsHeaderAndFreezesItsProtocol) {
  // SQLite's file format puts user_version at byte 60 and application_id at byte 68.
  const std::string bytes = contents_of(file);
  EXPECT_EQ(bytes.substr(60, 4), std::string("\0\0\0\2", 4));
  EXPECT_EQ(bytes.substr(68, 4), "LUDS");
  EXPECT_EQ(Study(file, Access::read).protocol_at(1).sha256,
            sha256_hex(contents_of(source_path("protocols/library/century.toml"))));
  Database(file).run(
      "UPDATE protocol_versions SET source = replace(source, 'plays = 6', 'plays = 5')");
  EXPECT_THAT(error_opening(file), HasSubstr("altered"));
}

TEST_F(StudyFile, OtherFilesAreRefusedAndLeftAsTheyWere) {
  Database(folder.write("other.db", "")).run("CREATE TABLE t (x)");
  folder.write("empty", "");
  folder.write("list.csv", std::string(2000, 'x'));
  for (const char* name : {"other.db", "empty", "list.csv"}) {
    const std::string before = contents_of(folder / name);
    EXPECT_THAT(error_opening(folder / name), HasSubstr("not a Ludus study")) << name;
    EXPECT_EQ(contents_of(folder / name), before);
  }
  EXPECT_THAT(error_opening(folder / "missing"), HasSubstr("no such study"));
  EXPECT_FALSE(std::filesystem::exists(folder / "missing"));
  EXPECT_THAT(error_opening(folder.write("cut", contents_of(file).substr(0, 9000))),
              HasSubstr("damaged"));
  EXPECT_THAT(error_from([&] { Study::create(file, std::nullopt, 1); }),
              HasSubstr("already exists"));
}

TEST_F(StudyFile, ANewerFormatIsRefusedUntouched) {
  Database(file).run("PRAGMA user_version = 99");
  const std::string before = contents_of(file);
  EXPECT_THAT(error_opening(file), HasSubstr("a newer Ludus wrote this file"));
  EXPECT_EQ(contents_of(file), before);
}

TEST_F(StudyFile, HasOneWriterAndAnyNumberOfReaders) {
  {
    const Study writer(file, Access::write);
    EXPECT_THAT(error_opening(file), HasSubstr("another Ludus program is writing"));
    EXPECT_NO_THROW(Study(file, Access::read));
  }
  EXPECT_NO_THROW(Study(file, Access::write));
}

TEST_F(StudyFile, AWriterMigratesAfterABackupAndAReaderChangesNothing) {
  FileFormat next = study_format();
  next.migrations.emplace_back("ALTER TABLE study ADD COLUMN novelty INTEGER DEFAULT 7");
  const std::string before = contents_of(file);
  const auto novelty = [&](const FileFormat& format, Access access) {
    Database database(file);
    format.open(database, file, access);
    return database.integer("SELECT novelty FROM study");
  };
  EXPECT_EQ(novelty(next, Access::read), 7);
  EXPECT_EQ(contents_of(file), before);

  FileFormat faulty = next;
  faulty.migrations.emplace_back("DROP TABLE events; DROP TABLE no_such_table");
  EXPECT_THROW(novelty(faulty, Access::write), Error);
  EXPECT_EQ(contents_of(file), before);

  EXPECT_EQ(novelty(next, Access::write), 7);
  EXPECT_EQ(Database(file).integer("PRAGMA user_version"), next.version());
  EXPECT_EQ(Study(folder / "trial.ludus.format-2-backup", Access::read).protocol()->title,
            "Century");
}

class Log : public StudyFile {
 protected:
  Log() { add_pupil(study, {.id = "p1"}); }

  void add(const ludus::Run& run, const std::vector<std::string>& items, bool finishes = false) {
    if (run.after.run == 0) add_sitting(study, {run.sitting, Origin::live, "lesson", 1, {"p1"}});
    add_run(study, run);
    std::vector<Event> events;
    // The clock runs backwards, to show that nothing is ordered by it.
    for (const std::string& item : items)
      events.push_back({.kind = EventKind::read, .item = item, .wall_ms = --clock});
    if (finishes) events.push_back({.kind = EventKind::finish});
    append_events(study, run, events);
  }

  std::vector<Id> counted_sittings() const {
    std::vector<Id> ids;
    for (const SittingRecord& sitting : sittings_of(study, "p1")) {
      if (sitting.counted) ids.push_back(sitting.id);
    }
    return ids;
  }

  Study study{file, Access::write};
  std::int64_t clock = 1000;
};

TEST_F(Log, RunsAreOrderedByWhatTheyContinueAndTheFurthestWayCounts) {
  add({90, 1}, {"a", "b"});
  add({50, 1, {90, 2}}, {"short cut"});
  add({70, 1, {90, 2}}, {"c"});
  add({10, 1, {70, 1}}, {"d"});
  std::vector<std::string> items;
  const auto sittings = sittings_of(study, "p1");
  for (const Event& event : sittings.at(0).events) items.push_back(event.item);
  EXPECT_THAT(items, ElementsAre("a", "b", "c", "d"));
  EXPECT_EQ(sittings[0].last.run, 10);

  study.database().run("DELETE FROM events WHERE run = 90 AND number = 1");
  EXPECT_THAT(error_from([&] { sittings_of(study, "p1"); }), HasSubstr("has a gap"));
}

TEST_F(Log, OfTwoSittingsTheFurthestCountsThenTheLowestIdUnlessOneIsChosen) {
  add({1, 10}, {"a"});
  add({2, 30}, {"a", "b"}, true);
  EXPECT_THAT(counted_sittings(), ElementsAre(30));
  add({3, 20}, {"a", "b"}, true);
  EXPECT_THAT(counted_sittings(), ElementsAre(20));
  study.database().run("INSERT INTO chosen_sittings VALUES ('p1', 'lesson', 10)");
  EXPECT_THAT(counted_sittings(), ElementsAre(10));
}

TEST(Codes, HoldEnoughBitsAndNoLookAlikes) {
  EXPECT_GE(8 * std::log2(code_alphabet.size()), 35);
  EXPECT_EQ(code_alphabet.find_first_of("0O1IL2Z5S8BGU"), std::string_view::npos);
  std::set<std::string> codes;
  for (int i = 0; i < 1000; ++i) codes.insert(make_code());
  EXPECT_EQ(codes.size(), 1000U);
}

TEST(Codes, AreReadInAnyCaseButCatchEveryWrongOrSwappedCharacter) {
  const std::string code = make_code();
  std::string bare = code;
  std::erase(bare, '-');
  EXPECT_EQ(tidy_code(" " + lower_ascii(bare) + "\n"), code);
  for (std::size_t place = 0; place < bare.size(); ++place) {
    std::vector<std::string> slips;
    for (const char wrong : code_alphabet)
      slips.push_back(std::string(bare).replace(place, 1, 1, wrong));
    for (std::size_t other = 0; other < place; ++other) {
      std::string& swapped = slips.emplace_back(bare);
      std::swap(swapped[place], swapped[other]);
    }
    std::erase(slips, bare);
    for (const std::string& slip : slips) EXPECT_THROW(tidy_code(slip), Refusal) << slip;
  }
}

// The first vector is from FIPS 180-2; the second is what `date -u -d @1772357400.25` prints.
TEST(System, HashesAndTimesMatchOutsideValues) {
  EXPECT_EQ(sha256_hex("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(iso_time(1'772'357'400'250), "2026-03-01T09:30:00.250Z");
}

}  // namespace
}  // namespace ludus::testing
