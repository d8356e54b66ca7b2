// Takes 30 pupils through each shipped lesson over loopback, all acting at the same moment, and
// prints the longest that any of them waited for a reply. Each lesson has a new server and no
// cache.
//
// Usage: bench_lessons [NAME [TURNS]]
// NAME is the start of the names to run, or a protocol's file. Pupils move at random, and the
// teacher moves on whoever has had TURNS (20) in one step.

#include <fmt/core.h>

#include <barrier>
#include <map>
#include <mutex>
#include <thread>

#include "app/staff/lesson_actions.h"
#include "app/staff/send.h"
#include "engine/core/random.h"
#include "protocols/library.h"
#include "tests/classroom/client.h"
#include "tests/classroom/served_class.h"

using namespace ludus;
using namespace ludus::testing;
using namespace std::chrono_literals;

namespace {

using Clock = std::chrono::steady_clock;

constexpr int class_size = 30;
constexpr double most_seconds = 1;
constexpr double most_megabytes = 300;

struct Tally {
  std::mutex mutex;
  double longest_seconds = 0;
  std::string where;
  int requests = 0;
  int failures = 0;
};

class Pupil {
 public:
  Pupil(const ServedClass& room, int number, Tally& tally)
      : room_(room), number_(number), tally_(tally), client_(room.port), random_(number) {
    client_.skips_shapes = true;
  }

  void sign_in() {
    timed([&] { return client_.sign_in(room_.codes[number_]).status; });
    if (client_.token.empty()) fail_and_stop();
  }

  bool is_at_work() const { return !has_failed_ && !client_.is_finished(); }

  // All the taps of one move, and then whatever the computer does.
  void take_turn() {
    const Json id = client_.screen()["id"];
    for (int tap = 0; tap < 12 && is_at_work() && client_.screen()["id"] == id; ++tap) {
      if (!act()) break;
    }
    while (is_at_work() && client_.must_wait()) timed([&] { return client_.go_on().status; });
  }

  void be_moved_on() {
    timed([&] {
      if (client_.look().status == 200 && client_.is_finished()) return 200;
      staff::send_form(room_.study, staff::MoveOn::name, {{"pupil", room_.pupils[number_]}});
      return client_.look().status;
    });
  }

 private:
  // False if there was nothing to do but look again, as when waiting for a partner.
  bool act() {
    const Json input = choose();
    timed([&] { return (input.is_null() ? client_.look() : client_.post("input", input)).status; });
    return !input.is_null();
  }

  Json choose() {
    const Json& screen = client_.screen();
    static const Json no_scene = {{"targets", Json::array()}};
    const Json& scene = screen.contains("scene") ? screen["scene"] : no_scene;
    const Json& targets = scene["targets"];
    if (client_.must_wait()) return {};
    if (screen.contains("question"))
      return client_.input("answer", screen["question"]["kind"] == "fraction" ? "1/2" : "1");
    if (scene.contains("entry") && (targets.empty() || random_.chance(0.8))) {
      std::string move;
      for (const Json& field : scene["entry"]["fields"]) {
        move += field["prefix"].get<std::string>() +
                std::to_string(random_.between(field["low"], field["high"]));
      }
      return client_.input("move", move);
    }
    if (!targets.empty()) return client_.input("tap", targets[random_.below(targets.size())]["id"]);
    for (const Json& button : screen["buttons"]) {
      if (button["id"] == "next" || button["id"] == "agree")
        return client_.input("button", button["id"]);
    }
    return {};
  }

  void timed(const std::function<int()>& request) {
    // Within the server's limit for one device, or the wait would be for that.
    next_request_ = std::max(next_request_ + 21ms, Clock::now() - 3s);
    std::this_thread::sleep_until(next_request_);
    const Clock::time_point start = Clock::now();
    int status = 0;
    try {
      status = request();
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
    }
    const std::chrono::duration<double> wait = Clock::now() - start;
    // A random input may well be refused.
    if (status != 200 && status != 422) return fail_and_stop();
    const std::lock_guard lock(tally_.mutex);
    ++tally_.requests;
    if (wait.count() <= tally_.longest_seconds || client_.token.empty()) return;
    tally_.longest_seconds = wait.count();
    tally_.where = client_.screen()["title"];
  }

  void fail_and_stop() {
    const std::lock_guard lock(tally_.mutex);
    tally_.failures += std::exchange(has_failed_, true) ? 0 : 1;
  }

  const ServedClass& room_;
  const int number_;
  Tally& tally_;
  Client client_;
  Random random_;
  Clock::time_point next_request_;
  bool has_failed_ = false;
};

// By pupil. A screen does not say which step it belongs to.
std::map<std::string, int> steps_ended(const Database& study, const std::string& visit) {
  std::map<std::string, int> ended;
  Query rows = study.query(
      "SELECT pupil, count(*) FROM sittings JOIN seats ON seats.sitting = sittings.id"
      " JOIN runs ON runs.sitting = sittings.id JOIN events ON run = runs.id"
      " WHERE sittings.visit = ? AND kind = 'step-end' GROUP BY pupil",
      {visit});
  while (rows.next()) ended[rows.text(0)] = rows.small(1);
  return ended;
}

void sit_visit(const ServedClass& room, const std::string& visit, int most_turns, Tally& tally) {
  room.ludus("open", {visit});
  const Database study(room.study);
  std::map<std::string, int> ended;
  std::barrier turns(class_size, [&]() noexcept { ended = steps_ended(study, visit); });
  const auto sit = [&](int number) {
    Pupil pupil(room, number, tally);
    turns.arrive_and_wait();
    pupil.sign_in();
    for (int step = 0, turns_had = 0; pupil.is_at_work(); ++turns_had) {
      turns.arrive_and_wait();
      const auto now = ended.find(room.pupils[number]);
      if (now != ended.end() && std::exchange(step, now->second) != now->second) turns_had = 0;
      turns_had < most_turns ? pupil.take_turn() : pupil.be_moved_on();
    }
    turns.arrive_and_drop();
  };
  std::vector<std::jthread> devices(class_size);
  for (int number = 0; number < class_size; ++number) devices[number] = std::jthread(sit, number);
}

// True if the lesson meets its targets.
bool run_lesson(const std::string& name, int most_turns) {
  ServedClass room(class_size, name);
  const Protocol protocol = protocol_in(room.study);
  if (protocol.consent) {
    std::string forms = "pupil,permission\n";
    for (const std::string& pupil : room.pupils) forms += pupil + ",yes\n";
    ServedClass::run_program({"import", "consent", room.study, room.folder.write("c.csv", forms)});
  }
  room.start();
  Tally tally;
  for (const Visit& visit : protocol.visits) sit_visit(room, visit.id, most_turns, tally);
  const double megabytes = room.peak_megabytes();
  const bool is_met =
      tally.failures == 0 && tally.longest_seconds < most_seconds && megabytes < most_megabytes;
  fmt::print("{} | longest wait {:.2f} s ({}), {:.0f} MB, {} requests, {} pupils failed{}\n", name,
             tally.longest_seconds, tally.where, megabytes, tally.requests, tally.failures,
             is_met ? "" : " | MISSED");
  std::fflush(stdout);
  return is_met;
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string wanted = argc > 1 ? argv[1] : "";
  const int most_turns = argc > 2 ? std::stoi(argv[2]) : 20;
  std::vector<std::string> names;
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    if (shipped.name.starts_with(wanted)) names.emplace_back(shipped.name);
  }
  if (names.empty()) names = {wanted};
  bool are_all_met = true;
  for (const std::string& name : names) are_all_met &= run_lesson(name, most_turns);
  return are_all_met ? 0 : 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
