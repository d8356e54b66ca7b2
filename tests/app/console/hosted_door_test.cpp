// Getting into a hosted study, and what its server keeps and tells.

#include <thread>

#include "storage/copies/backup.h"
#include "tests/app/console/hosted.h"

namespace ludus::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

class HostedDoor : public Hosted {
 protected:
  int try_password(const std::string& name, const std::string& guess,
                   const std::string& forwarded) {
    return door("sign-in", {{"name", name}, {"password", guess}},
                "X-Forwarded-For: " + forwarded + "\r\n")
        .status;
  }
};

TEST_F(HostedDoor, RefusesToOfferStaffRoutesOverPlainHttp) {
  ludus({"new", study, "--protocol", "century"});
  for (const char* address : {"http://ludus.example.org", "http://127.0.0.1.example.org",
                              "ludus.example.org", "https://", "http://localhost:80@example.org"})
    EXPECT_EQ(attempt({"serve", study, "--public-url", address}).status, 2) << address;
  const Ran ran = attempt({"serve", study, "--public-url", url, "--listen", "0.0.0.0"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.messages, HasSubstr("plain HTTP"));
  EXPECT_THAT(refusal({"invite", study, "rae", "--role", "researcher"}), HasSubstr("--public-url"));
  EXPECT_THAT(ludus({"invite", study, "rae", "--role", "researcher", "--public-url",
                     "HTTPS://Uni.example:443/Trial/"}),
              ::testing::MatchesRegex("https://uni.example/Trial/staff#invitation=[0-9a-f]{32}\n"));
}

TEST_F(HostedDoor, RefusesAnotherSiteAndAProxyThatIsNotSecure) {
  begin();
  const std::string token = join({"tom", "--school", "Hill"});
  const std::string sign_in = Json{{"name", "tom"}, {"password", password}}.dump();
  for (const char* header :
       {"Origin: https://other.example\r\n", "Origin: null\r\n",
        "Origin: http://ludus.example.org\r\n", "X-Forwarded-Proto: http\r\n"}) {
    EXPECT_EQ(send("POST /staff/v1/words", token, "{}", header).status, 403) << header;
    EXPECT_EQ(send("POST /staff/door/sign-in", "", sign_in, header).status, 403) << header;
  }
  const HttpReply reply = send("POST /staff/door/sign-in", "", sign_in,
                               "Origin: https://ludus.example.org\r\nX-Forwarded-Proto: https\r\n");
  EXPECT_EQ(reply.status, 200);
  EXPECT_THAT(reply.header, Not(HasSubstr("Cookie")));
  EXPECT_THAT(send("GET /staff").body, HasSubstr("staff/main.js"));
  EXPECT_THAT(send("GET /staff/").header, HasSubstr("Location: ../staff"));
  EXPECT_THAT(send("GET /").body, HasSubstr("pupil/main.js"));
}

TEST_F(HostedDoor, ALinkWorksOnceAndIsNotUsedUpByLookingOrByAPoorPassword) {
  begin();
  const std::string link = invite({"Tom@hill.example", "--school", "Hill"});
  EXPECT_EQ(door("invitation", {{"invitation", link}}).json().at("name"), "Tom@hill.example");
  EXPECT_THAT(door("accept", {{"invitation", link}, {"password", "åäöåäöåäö"}}).body,
              HasSubstr("at least 12"));
  EXPECT_EQ(door("accept", {{"invitation", link}, {"password", "tom@hill.example"}}).status, 422);
  EXPECT_EQ(door("accept", {{"invitation", link}, {"password", password}}).status, 200);
  EXPECT_EQ(door("accept", {{"invitation", link}, {"password", "another long password"}}).status,
            401);
  EXPECT_EQ(door("sign-in", {{"name", " tom@HILL.example "}, {"password", password}}).status, 200);
  EXPECT_EQ(door("sign-in", {{"name", 7}}).status, 400);

  const std::string stored = contents_of(study + "-staff");
  EXPECT_THAT(stored, HasSubstr("$argon2id$"));
  EXPECT_THAT(stored, Not(::testing::AnyOf(HasSubstr(password), HasSubstr(link))));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(study + "-staff").permissions(),
            perms::owner_read | perms::owner_write);
  ludus({"backup", study, folder / "copy.ludus"});
  EXPECT_THAT(contents_of(folder / "copy.ludus"), Not(HasSubstr("hill.example")));
}

TEST_F(HostedDoor, ALinkLastsSevenDaysAndASessionTwelveHours) {
  ludus({"new", study});
  StaffFile file(Study(study, Access::read));
  constexpr std::int64_t hour = 3'600'000;
  const std::string link = file.invite("rae", {StaffRole::researcher}, 0);
  EXPECT_FALSE(file.accept(link, password, 168 * hour));
  EXPECT_EQ(file.accounts(168 * hour).at(0).state, Account::State::expired);
  const std::string token = file.accept(link, password, 167 * hour).value();
  EXPECT_TRUE(file.signed_in(token, 179 * hour - 1));
  EXPECT_FALSE(file.signed_in(token, 179 * hour));
}

TEST_F(HostedDoor, ASessionOutlastsARestartButNotSigningOutOrANewLink) {
  begin();
  const std::string first = join({"tom", "--school", "Hill"});
  const std::string second =
      door("sign-in", {{"name", "tom"}, {"password", password}}).json().at("token");
  serve();
  send("POST /staff/door/sign-out", first, "{}");
  EXPECT_EQ(ask(first, "classes").status, 401);
  EXPECT_EQ(ask(second, "classes").status, 200);
  invite({"tom", "--school", "Vale"});
  EXPECT_EQ(ask(second, "classes").status, 401);
  EXPECT_EQ(door("sign-in", {{"name", "tom"}, {"password", password}}).status, 401);
  const std::string researcher = join({"rae", "--role", "researcher"});
  EXPECT_THAT(ask(researcher, "revoke", {{"person", "Rae"}}).body, HasSubstr("your own account"));
}

// The addresses are those set aside for documentation, and are only ever text in a header.
TEST_F(HostedDoor, SlowsAGuesserByTheAddressThatTheProxyAddsLast) {
  begin();
  join({"tom", "--school", "Hill"});
  for (int guess = 0; guess < 5; ++guess)
    EXPECT_EQ(try_password("tom", "guess", fmt::format("198.51.100.{}, 192.0.2.1", guess)), 401);
  EXPECT_EQ(try_password("tom", password, "198.51.100.9, 192.0.2.1"), 429);
  EXPECT_EQ(try_password("tom", password, "192.0.2.1, 192.0.2.2"), 200);
  // One household has a whole /64.
  for (int guess = 0; guess < 5; ++guess)
    try_password("tom", "guess", fmt::format("2001:db8::{}", guess));
  EXPECT_EQ(try_password("tom", password, "2001:db8::ffff"), 429);
  EXPECT_EQ(try_password("tom", password, "2001:db8:0:1::1"), 200);
}

TEST_F(HostedDoor, TheLogHasNoNameCodeOrAnswer) {
  begin();
  const std::string teacher = join({"tom@hill.example", "--school", "Hill"});
  Client al(port());
  al.sign_in(cards["Al"]["code"]);
  al.submit("answer", "I count back");
  try_password("Al Fox", "I count back", "192.0.2.1");
  try_password("nobody", "x", "Al Fox");
  ask(teacher, "reissue", {{"pupil", "Al Fox"}});
  ask(teacher, "Al%20Fox");
  const std::string text = contents_of(folder / "log");
  EXPECT_THAT(text, HasSubstr("wrong staff password from 192.0.2.1"));
  EXPECT_THAT(text, HasSubstr("account 1 signed in"));
  for (const std::string& secret : {std::string("Fox"), std::string("tom@"),
                                    std::string("count back"), cards["Al"]["code"], teacher})
    EXPECT_THAT(text, Not(HasSubstr(secret)));
}

TEST_F(HostedDoor, TheRecordSaysWhoViewedChangedAndExportedWhat) {
  begin();
  const std::string teacher = join({"tom", "--school", "Hill"});
  const std::string researcher = join({"rae", "--role", "researcher"});
  for (int look = 0; look < 3; ++look) result(teacher, "grid", {{"group", "7A, Hill"}});
  result(teacher, "reissue", {{"pupil", id("Al")}});
  ask(teacher, "move-on", {{"pupil", id("Bo")}});
  ask(teacher, "grid", {{"group", "7A, Vale"}});
  result(researcher, "fetch-export", {{"format", "csv"}});
  result(researcher, "withdraw", {{"pupil", "Cy Ray"}});
  const auto record = [&] {
    std::vector<std::string> lines;
    for (const Cells& row : table_in(ludus({"staff", study, "--record"}))) {
      lines.push_back(fmt::format("{}|{}|{}|{}{}|{}", row.at("who"), row.at("deed"),
                                  row.at("action"), row.at("subject"), row.at("pupils"),
                                  row.at("outcome")));
    }
    return lines;
  };
  EXPECT_THAT(record(),
              ::testing::ElementsAre(
                  "|changed|invite|tom, teacher, Hill|done", "tom|signed in|accept||done",
                  "|changed|invite|rae, researcher|done", "rae|signed in|accept||done",
                  "tom|viewed|grid|7A, Hill|done", "tom|changed|reissue|" + id("Al") + "|done",
                  "tom|changed|move-on|" + id("Bo") + "|failed", "tom|viewed|grid|7A, Vale|refused",
                  "rae|exported|fetch-export|csv|done",
                  "rae|changed|withdraw|" + id("Cy") + "|done", "|viewed|record||begun"));
  result(researcher, "withdraw", {{"pupil", id("Cy")}, {"erases", true}});
  EXPECT_THAT(record(), Contains(::testing::StartsWith("rae|changed|withdraw|erased-")));
  EXPECT_THAT(contents_of(study + "-staff"),
              Not(::testing::AnyOf(HasSubstr(id("Cy")), HasSubstr("Cy Ray"))));
}

TEST_F(HostedDoor, MakesBackupsUnaskedAndIsUnhealthyWhenItCannotSave) {
  begin();
  EXPECT_EQ(send("GET /health").body, R"({"status":"ok"})");
  const std::filesystem::path staff_copy = backup_folder(study) / "staff";
  for (int waits = 0; waits < 1200 && !std::filesystem::exists(staff_copy); ++waits)
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  ASSERT_EQ(own_copies(study).size(), 2);
  for (const auto& copy : own_copies(study))
    EXPECT_THAT(ludus({"pupils", copy, "--names"}), HasSubstr("Al Fox"));
  // One a day, however much changes.
  ludus({"open", study, "two"});
  const bool is_same_day = own_copies(study).back().stem().string().ends_with(today());
  EXPECT_EQ(back_up_unasked(Study(study, Access::read), CopyKind::daily), !is_same_day);

  service->study().report_failure("The disk is full.");
  EXPECT_EQ(send("GET /health").status, 503);
}

TEST_F(HostedDoor, AStudyWithNoProtocolGetsOneFromTheWorkbench) {
  ludus({"new", study});
  serve();
  EXPECT_EQ(send("GET /health").status, 200);
  EXPECT_EQ(send("GET /v1/lesson").status, 503);
  const std::string researcher = join({"rae", "--role", "researcher"});
  const Json saving = {{"draft", {{"text", protocol("")}}}, {"version", 0}};
  result(researcher, "save-protocol", saving);
  EXPECT_EQ(send("GET /v1/lesson").status, 200);
  EXPECT_THAT(ask(researcher, "save-protocol", saving).body, HasSubstr("has changed the protocol"));
}

}  // namespace
}  // namespace ludus::testing
