// Visits that open by date, and how far each class has come.

#include "storage/trial/calendar.h"

#include <fmt/core.h>

#include "app/host/local_host.h"
#include "app/views/progress.h"
#include "storage/system/clock.h"
#include "storage/trial/gates.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Calendar : public Workspace {
 protected:
  static constexpr std::int64_t day_ms = 86'400'000;

  Calendar() {
    std::string items;
    for (int item = 0; item < 8; ++item)
      items += fmt::format("{{ id = 'q{}', kind = 'number', prompt = 'How many?' }}, ", item);
    ludus({"new", study, "--protocol",
           folder.write("p.toml", fmt::format(R"(format = 1
title = "Trial"
[[visit]]
id = "one"
step = [{{ id = "ask", kind = "questionnaire", item = [{}] }}]
[[visit]]
id = "two"
step = [{{ id = "why", kind = "reflect", prompt = "Why?" }}]
)",
                                              items))});
    for (const Cells& card :
         enrol("name,class,school\nAl Fox,7A,Hill\nBo Day,7A,Hill\nCy Ray,7A,Hill\n"
               "Di Orr,7A,Hill\nEd Lim,8B,Hill\nFi Wu,7A,Vale\n"))
      codes[card.at("name").substr(0, 2)] = card.at("code");
  }

  static std::string day(int from_today) {
    return iso_time(wall_clock_ms() + from_today * day_ms).substr(0, 10);
  }

  void set_days(const std::string& visit, int first, int last, int catch_up = 0) {
    ludus({"calendar", study, visit, "--school", "hill", "--from", day(first), "--to", day(last),
           "--catch-up", std::to_string(catch_up), "--zone", "UTC"});
  }

  std::vector<std::string> open_at(std::int64_t wall_ms, const std::string& school = "Hill",
                                   const std::string& class_name = "7A",
                                   const std::string& file = "") {
    const Study opened(file.empty() ? study : file, Access::read);
    return visits_open_to_class(opened, class_id_of(opened, school, class_name), wall_ms);
  }
  std::vector<std::string> open_in(int days) { return open_at(wall_clock_ms() + days * day_ms); }

  void answer(const std::string& pupil, int items, std::int64_t think_ms = 5000) {
    const auto host = open_local_host(study);
    Screen screen = host->sign_in(codes[pupil]);
    for (int item = 0; item < items; ++item) {
      screen = host->submit({.screen = screen.id,
                             .kind = Input::Kind::answer,
                             .value = "3",
                             .shown_ms = 0,
                             .acted_ms = think_ms});
    }
  }

  // Of 7A at Hill.
  views::VisitProgress row_in(int days, std::size_t visit = 0) {
    return views::progress_of(Study(study, Access::read), wall_clock_ms() + days * day_ms)
        .rows.at(visit);
  }

  std::map<std::string, std::string> codes;
};

// The times are those that `date -d` gives with TZ set.
TEST_F(Calendar, ADayBeginsAtMidnightInItsZone) {
  EXPECT_EQ(iso_time(start_of_day("2027-03-28", 0, "Europe/Stockholm")),
            "2027-03-27T23:00:00.000Z");
  EXPECT_EQ(iso_time(start_of_day("2027-03-28", 1, "Europe/Stockholm")),
            "2027-03-28T22:00:00.000Z");
  EXPECT_EQ(iso_time(start_of_day("2027-12-31", 1, "Pacific/Auckland")),
            "2027-12-31T11:00:00.000Z");
  // That day has no midnight there.
  EXPECT_EQ(iso_time(start_of_day("2027-03-14", 0, "America/Havana")), "2027-03-14T05:00:00.000Z");
  EXPECT_EQ(date_in_zone(start_of_day("2027-03-01", 0, "UTC") - 1, "Pacific/Auckland"),
            "2027-03-01");
}

TEST_F(Calendar, AVisitOpensAndClosesByItselfAndAClassMayDifferFromItsSchool) {
  ludus({"calendar", study, "one", "--school", "Hill", "--from", "2047-03-04", "--to", "2047-03-05",
         "--catch-up", "2", "--zone", "Asia/Tokyo"});
  ludus({"calendar", study, "one", "--class", "8B", "--from", "2047-03-11"});
  // Tokyo is nine hours ahead all year.
  const auto midnight = [](const char* date) {
    return start_of_day(date, 0, "UTC") - 9 * 3'600'000;
  };
  EXPECT_THAT(open_at(midnight("2047-03-04") - 1), IsEmpty());
  EXPECT_THAT(open_at(midnight("2047-03-04")), ElementsAre("one"));
  EXPECT_THAT(open_at(midnight("2047-03-08") - 1), ElementsAre("one"));
  EXPECT_THAT(open_at(midnight("2047-03-08")), IsEmpty());
  EXPECT_THAT(open_at(midnight("2047-03-04"), "Hill", "8B"), IsEmpty());
  EXPECT_THAT(open_at(midnight("2047-03-11"), "Hill", "8B"), ElementsAre("one"));
  EXPECT_THAT(open_at(midnight("2047-03-08"), "Vale"), ElementsAre("one"));
  EXPECT_THROW(answer("Al", 1), Refusal);
  ludus({"calendar", study, "one", "--school", "Hill", "--clear"});
  EXPECT_NO_THROW(answer("Ed", 1));
}

TEST_F(Calendar, WhatStaffSayHoldsUntilTheCalendarNextChanges) {
  set_days("one", -1, 2, 3);
  set_days("two", 10, 11);
  ludus({"close", study, "one", "--class", "7A, Hill"});
  ludus({"open", study, "two", "--school", "Hill"});
  EXPECT_THAT(open_in(1), ElementsAre("two"));
  EXPECT_THAT(open_in(4), ElementsAre("one", "two"));
  EXPECT_THAT(open_in(13), IsEmpty());
  EXPECT_THAT(open_at(wall_clock_ms(), "Hill", "8B"), ElementsAre("one", "two"));
  EXPECT_THAT(open_at(wall_clock_ms(), "Vale"), ElementsAre("one"));
}

TEST_F(Calendar, WrongDaysAreRefusedWithTheirCause) {
  const auto refused = [&](std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"calendar", study, "one", "--school", "Hill"});
    return refusal(flags);
  };
  EXPECT_THAT(refused({"--from", "2047-03-04"}), HasSubstr("--zone"));
  EXPECT_THAT(refused({"--from", "2047-03-04", "--zone", "Stockholm"}),
              HasSubstr("not a time zone"));
  for (const char* date : {"2047-02-30", "4/3/2047", "2047-3-4", "2047/03/04"})
    EXPECT_THAT(refused({"--from", date, "--zone", "UTC"}), HasSubstr("not a date")) << date;
  EXPECT_THAT(refused({"--from", "2047-03-04", "--to", "2047-03-03", "--zone", "UTC"}),
              HasSubstr("before the first"));
  EXPECT_THAT(refusal({"open", study, "one", "--school", "Hil"}),
              HasSubstr("Choose from: Hill, Vale."));
}

TEST_F(Calendar, AnExportWithNoDatesHasNoneOfItsDays) {
  set_days("one", 3, 3);
  EXPECT_THAT(column(exported("actions"), "detail"), ::testing::Contains(HasSubstr(day(3))));
  ludus({"export", study, "--out", folder / "bare", "--no-dates"});
  EXPECT_THAT(contents_of(folder / "bare" / "actions.csv"), ::testing::Not(HasSubstr(day(3))));
}

TEST_F(Calendar, ASchoolsPackHasItsClassesAndFollowsItsCalendar) {
  set_days("two", 10, 11);
  const std::string pack = folder / "hill.ludus";
  const Ran ran = attempt({"pack", study, pack, "--school", "Hill", "--spares", "1"});
  EXPECT_THAT(ran.out, HasSubstr("5 pupils and every visit"));
  EXPECT_THAT(ran.out, HasSubstr("Spare 1, 8B"));
  EXPECT_THAT(ran.messages, HasSubstr("open from the start: one."));
  EXPECT_THAT(open_at(wall_clock_ms(), "Hill", "8B", pack), ElementsAre("one"));
  EXPECT_THAT(open_at(wall_clock_ms() + 10 * day_ms, "Hill", "7A", pack),
              ElementsAre("one", "two"));
}

TEST_F(Calendar, ProgressCountsWhoIsDoneDueAndMissing) {
  set_days("one", -1, 1, 2);
  answer("Al", 8);
  answer("Bo", 3);
  ludus({"withdraw", study, "Di Orr"});
  const std::string csv = ludus({"progress", study});
  EXPECT_THAT(csv,
              ::testing::StartsWith("school,class,visit,pupils,started,finished,due,missing,"));
  EXPECT_THAT(csv, HasSubstr(fmt::format(
                       "\nHill,7A,one,3,2,1,2,0,0,{},{},2,UTC,\nHill,7A,two,3,0,0,0,0,0,,,,,\n",
                       day(-1), day(1))));
  EXPECT_EQ(row_in(3).due, 2);
  EXPECT_EQ(row_in(5).due, 0);
  EXPECT_EQ(row_in(5).missing, 2);
  // With no days, a visit that has been held and closed is missed.
  ludus({"calendar", study, "one", "--school", "Hill", "--clear"});
  ludus({"close", study, "one"});
  EXPECT_EQ(row_in(0).missing, 2);
  EXPECT_EQ(row_in(0, 1).missing, 0);
}

TEST_F(Calendar, AClassHasRushedOnlyIfHalfOfItDid) {
  answer("Al", 8, 600);
  answer("Bo", 8, 999);
  answer("Cy", 7, 600);
  answer("Di", 8, 1000);
  EXPECT_THAT(row_in(0).signs, IsEmpty());
  answer("Cy", 1, 600);
  EXPECT_THAT(row_in(0).signs,
              ElementsAre("3 of 4 pupils made most of their moves and answers in under a second."));
}

TEST_F(Calendar, ALessonOnTheWrongDayAndAQuietSchoolAreSigns) {
  for (const char* pupil : {"Al", "Bo", "Cy"}) answer(pupil, 8);
  set_days("one", 5, 6);
  set_days("two", 30, 31);
  EXPECT_THAT(row_in(0).signs,
              ElementsAre(HasSubstr("3 pupils began it outside its days, the first on 20")));
  set_days("one", -5, -3, 7);
  EXPECT_THAT(row_in(0).signs, ElementsAre("3 of 3 pupils began it in the days for catching up."));
  set_days("one", -1, 1);
  answer("Ed", 8);
  EXPECT_THAT(row_in(0).signs, IsEmpty());
  // Waiting for a delayed test is no silence.
  EXPECT_THAT(row_in(29, 1).signs, IsEmpty());
  EXPECT_THAT(row_in(33, 1).signs,
              ElementsAre("No work has come, and its last day was " + day(31) + "."));
  EXPECT_THAT(row_in(41, 1).signs,
              ::testing::Contains("No work has come from this school for 41 days."));
}

}  // namespace
}  // namespace ludus::testing
