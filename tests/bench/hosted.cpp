// A hosted study over loopback. Each pupil makes an input every two seconds and holds a long poll
// open, while a console watches each class and the researcher's page is open. The inputs are timed
// for so many seconds. Then the server is killed so many times, and the log is checked against
// every input that was acknowledged.
// Usage: bench_hosted [PUPILS] [SECONDS] [KILLS]

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <mutex>
#include <numeric>
#include <thread>

#include "app/views/classes.h"
#include "engine/core/random.h"
#include "storage/system/platform.h"
#include "tests/classroom/client.h"
#include "tests/classroom/served_class.h"

namespace {

using namespace ludus;
using namespace ludus::testing;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::atomic<bool> is_over = false;
std::atomic<bool> is_timed = false;
std::atomic<int> faults = 0;
std::atomic<int> signed_in = 0;

class Timings {
 public:
  void add(Clock::time_point since) {
    const std::chrono::duration<double, std::milli> wait = Clock::now() - since;
    const std::lock_guard lock(mutex_);
    waits_ms_.push_back(wait.count());
  }

  std::string summary() {
    const std::lock_guard lock(mutex_);
    std::ranges::sort(waits_ms_);
    const std::size_t count = waits_ms_.size();
    return fmt::format("{}; median {:.1f} ms, p99 {:.1f} ms, longest {:.0f} ms", count,
                       waits_ms_.at(count / 2), waits_ms_.at(count * 99 / 100), waits_ms_.back());
  }

 private:
  std::mutex mutex_;
  std::vector<double> waits_ms_;
};

Timings input_waits, console_waits, sign_waits;

void note_fault(const HttpReply& reply) {
  if (faults++ < 5) fmt::print(stderr, "The server replied {}: {}\n", reply.status, reply.body);
  is_over = true;
}

// As a page does, it tries again after a second when nothing answers.
template <class Call>
bool insist(const Call& call) {
  for (int tries = 0; faults == 0; ++tries) {
    const HttpReply reply = call();
    if (reply.status == 200) return true;
    if (reply.status != 0 || is_timed || tries == 60) note_fault(reply);
    std::this_thread::sleep_for(1s);
  }
  return false;
}

struct Device {
  std::atomic<Clock::time_point> last_answered;
  int inputs_made = 0;

  void play(int port, const std::string& code, Random random, std::chrono::milliseconds arrival) {
    std::this_thread::sleep_for(arrival);
    Client client(port);
    client.skips_shapes = true;
    if (!insist([&] { return client.sign_in(code); })) return;
    ++signed_in;
    std::thread([port, token = client.token, seen = client.view.value("notice", "")]() mutable {
      for (Connection connection(port); !is_over;) {
        const HttpReply reply = connection.get("/v1/watch?seen=" + seen, token);
        if (reply.status == 200) seen = reply.json().at("notice");
        if (reply.status != 200 || seen.empty()) std::this_thread::sleep_for(1s);
      }
    }).detach();
    for (auto due = Clock::now() + std::chrono::milliseconds(random.below(2000)); !is_over;
         due += 2s) {
      // Timed from when it was due, so that a slow reply counts against the next input too.
      if (!is_timed) due = std::max(due, Clock::now());
      std::this_thread::sleep_until(due);
      const bool counts = is_timed;
      const Json input = client.any_input(random.below(10));
      if (!insist([&] { return client.post("input", input); })) break;
      if (counts) input_waits.add(due);
      last_answered = Clock::now();
      // The computer's moves are further load.
      while (client.must_wait() && insist([&] { return client.go_on(); })) {
      }
    }
    inputs_made = client.inputs_made;
  }
};

void follow(int port, const std::string& token, const std::string& view, const Json& asked,
            std::chrono::milliseconds pause) {
  for (Connection connection(port); !is_over;) {
    const Clock::time_point start = Clock::now();
    const bool counts = is_timed;
    HttpReply reply = connection.post("/staff/v1/" + view, asked.dump(), token);
    while (reply.status == 202)
      reply = connection.get("/staff/v1/jobs/" + reply.json().at("job").get<std::string>(), token);
    // A kill takes the jobs with it.
    if (reply.status != 200 && (is_timed || (reply.status != 0 && reply.status != 404)))
      note_fault(reply);
    if (counts && is_timed) (view == "signs" ? sign_waits : console_waits).add(start);
    // The server would close it meanwhile, and a browser would open another.
    if (pause >= 60s) connection.close();
    for (const auto end = Clock::now() + pause; !is_over && Clock::now() < end;)
      std::this_thread::sleep_until(std::min(end, Clock::now() + 1s));
  }
}

std::string join_staff(const ServedClass& room, const std::vector<std::string>& invitation) {
  const std::string said = room.ludus("invite", invitation);
  const Json body = {{"invitation", said.substr(said.find('=') + 1, 32)},
                     {"password", "three long words"}};
  return Connection(room.port).post("/staff/door/accept", body.dump()).json().at("token");
}

// What the page "The class now" asks for on a hosted study, and how often.
void open_consoles(const ServedClass& room, const std::vector<views::ClassName>& classes,
                   std::vector<std::jthread>& threads) {
  constexpr std::pair<const char*, int> views[] = {
      {"state", 2100}, {"grid", 1200},     {"signs", 3000},   {"count-writing", 3000},
      {"pace", 1200},  {"partners", 1200}, {"joining", 2100}, {"projector", 4500}};
  for (const views::ClassName& one : classes) {
    const std::string token = join_staff(room, {one.label(), "--school", one.school});
    const Json asked = {{"group", one.label()}, {"visit", "lesson"}};
    for (const auto& [view, pause_ms] : views)
      threads.emplace_back(follow, room.port, token, view, asked,
                           std::chrono::milliseconds(pause_ms));
  }
  threads.emplace_back(follow, room.port, join_staff(room, {"researcher", "--role", "researcher"}),
                       "progress", Json::object(), 60s);
}

template <class Condition>
void wait_until(const Condition& holds) {
  for (const auto end = Clock::now() + 120s; !holds() && !is_over;
       std::this_thread::sleep_for(50ms)) {
    if (Clock::now() > end) note_fault({0, "", "the pupils have stopped"});
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const int pupils = argc > 1 ? std::stoi(argv[1]) : 1000;
  const int seconds = argc > 2 ? std::stoi(argv[2]) : 120;
  const int kills = argc > 3 ? std::stoi(argv[3]) : 5;
  allow_many_open_files();
  ServedClass room(pupils, "", true);
  const std::vector<views::ClassName> classes = views::all_classes(Study(room.study, Access::read));
  room.start();
  std::vector<Device> devices(pupils);
  std::vector<std::jthread> threads;
  open_consoles(room, classes, threads);
  for (int pupil = 0; pupil < pupils; ++pupil) {
    threads.emplace_back(&Device::play, &devices[pupil], room.port, room.codes[pupil],
                         Random(pupil), pupil * 20ms);
  }
  wait_until([&] { return signed_in == pupils; });

  const double used_before = room.processor_seconds();
  is_timed = true;
  // Someone signs in meanwhile, since a password takes memory.
  join_staff(room, {"analyst", "--role", "analyst"});
  std::this_thread::sleep_for(std::chrono::seconds(seconds));
  is_timed = false;
  const double cores = (room.processor_seconds() - used_before) / seconds;
  // So that no input which is being timed meets a kill.
  std::this_thread::sleep_for(1s);
  double megabytes = room.peak_megabytes();
  std::chrono::duration<double> slowest_return{};
  for (int kill = 0; kill < kills; ++kill) {
    room.stop(SIGKILL);
    const Clock::time_point killed = Clock::now();
    room.start();
    const Clock::time_point started = Clock::now();
    wait_until([&] {
      return std::ranges::all_of(devices,
                                 [&](Device& one) { return one.last_answered.load() > started; });
    });
    slowest_return = std::max<decltype(slowest_return)>(slowest_return, Clock::now() - killed);
    megabytes = std::max(megabytes, room.peak_megabytes());
  }
  is_over = true;
  threads.clear();
  room.stop(SIGKILL);

  int amiss = 0;
  int inputs = 0;
  for (int pupil = 0; pupil < pupils; ++pupil) {
    std::vector<std::int64_t> expected(devices[pupil].inputs_made);
    std::iota(expected.begin(), expected.end(), 1);
    amiss += room.logged_inputs(pupil) == expected ? 0 : 1;
    inputs += devices[pupil].inputs_made;
  }
  fmt::print(
      "{} pupils and {} consoles, for {} s.\nInputs: {}.\nViews: {}.\nSigns of each pupil's "
      "thinking: {}.\n"
      "The server took {:.2f} cores, and at most {:.0f} MB. The study has {:.0f} MB.\n"
      "{} kills, after which all were playing again within {:.1f} s. Of {} acknowledged inputs, "
      "pupils with one lost or doubled: {}.\n{}",
      pupils, classes.size(), seconds, input_waits.summary(), console_waits.summary(),
      sign_waits.summary(), cores, megabytes,
      static_cast<double>(std::filesystem::file_size(room.study)) / 1e6, kills,
      slowest_return.count(), inputs, amiss, room.ludus("verify"));
  return faults == 0 && amiss == 0 ? 0 : 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
