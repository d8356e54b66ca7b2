// Thirty pupils play as fast as the server lets them, while in each round one mishap befalls it or
// its files. Then the log must hold each pupil's inputs exactly once and in order.
// Usage: bench_faults ROUNDS SEED [MISHAP]

#include <fmt/core.h>

#include <atomic>
#include <csignal>
#include <functional>
#include <map>
#include <numeric>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/random.h"
#include "storage/copies/backup_folder.h"
#include "storage/sqlite/database.h"
#include "tests/classroom/client.h"
#include "tests/classroom/served_class.h"

namespace {

namespace fs = std::filesystem;
using namespace ludus;
using namespace ludus::testing;
using namespace std::chrono_literals;

std::atomic<int> answered = 0;
std::atomic<int> unanswered = 0;
std::atomic<int> refused = 0;
std::atomic<bool> has_failed = false;

template <class Call>
void insist(const Call& call) {
  for (HttpReply reply = call(); reply.status != 200 && !has_failed; reply = call()) {
    const bool is_disk_full =
        reply.status == 500 && reply.body.find("disk is full") != std::string::npos;
    if (reply.status != 0 && !is_disk_full) {
      fmt::print(stderr, "The server replied {}: {}\n", reply.status, reply.body);
      has_failed = true;
    }
    unanswered += reply.status == 0 ? 1 : 0;
    refused += is_disk_full ? 1 : 0;
    std::this_thread::sleep_for(20ms);
  }
  ++answered;
}

// Returns how many inputs it made, each of them acknowledged in the end.
int play(int port, const std::string& code, Random random, const std::stop_token& stop) {
  Client client(port);
  insist([&] { return client.sign_in(code); });
  while (!stop.stop_requested() && !has_failed) {
    const bool waits = client.must_wait();
    const Json body =
        waits ? Json{{"screen", client.screen()["id"]}} : client.any_input(random.below(10));
    insist([&] { return client.post(waits ? "advance" : "input", body); });
  }
  return client.inputs_made;
}

// By work done, so that a slow computer is tried as hard as a fast one.
void wait_for_more(const std::atomic<int>& count, int more) {
  const int enough = count + more;
  for (int waits = 0; count < enough; ++waits) {
    if (has_failed || waits == 60'000) fail("The lesson has stopped.");
    std::this_thread::sleep_for(1ms);
  }
}

// After a crash, each does what docs/crash.md tells a teacher to.
std::map<std::string, std::function<void()>> mishaps_for(ServedClass& room, const fs::path& older) {
  const auto replace_with = [&room](const fs::path& file) {
    fs::copy_file(file, room.folder / "incoming");
    fs::rename(room.folder / "incoming", room.study);
  };
  const auto overwrite = [&room, older] {
    fs::copy_file(older, room.study, fs::copy_options::overwrite_existing);
  };
  const auto crash = [&room](const std::function<void()>& before_restart) {
    room.stop(SIGKILL);
    before_restart();
    room.start();
  };
  const auto fill_disk = [&room] {
    room.set_disk_full(true);
    wait_for_more(refused, 30);
  };
  const auto newest_copy = [&room] { return own_copies(room.study).at(0); };
  return {{"kill", [=] { crash([] {}); }},
          {"stop", [&room] { room.stop(SIGTERM), room.start(); }},
          {"replace", [=, &room] { replace_with(room.study); }},
          {"replace-with-older", [=] { replace_with(older); }},
          {"overwrite", overwrite},
          {"delete", [&room] { fs::remove(room.study); }},
          {"delete-log", [&room] { fs::remove(room.study + "-wal"); }},
          {"full-disk", [=, &room] { fill_disk(), room.set_disk_full(false); }},
          {"full-disk-and-kill", [=] { fill_disk(), crash([] {}); }},
          {"full-disk-and-replace",
           [=, &room] {
             fill_disk(), replace_with(older), wait_for_more(refused, 60),
                 room.set_disk_full(false);
           }},
          {"readers",
           [=, &room] {
             Database outsider(room.study);
             outsider.run_script("BEGIN; SELECT count(*) FROM events");
             fs::remove(older);
             ServedClass::run_program({"backup", room.study, older});
             ServedClass::run_program({"verify", older});
             crash([] {});
             wait_for_more(answered, 30);
           }},
          {"replace-and-kill",
           [=, &room] {
             room.send_signal(SIGSTOP);
             replace_with(older);
             crash([&] { room.ludus("verify"), room.ludus("restore", {newest_copy()}); });
           }},
          {"restore-and-merge",
           [=, &room] {
             crash([&] { room.ludus("restore", {older}), room.ludus("merge", {newest_copy()}); });
           }},
          {"overwrite-after-kill", [=, &room] {
             crash([&] {
               const TempFolder stick;
               for (const char* ending : {"", "-wal"})
                 fs::copy_file(room.study + ending, (stick / "trial.ludus").concat(ending));
               overwrite();
               room.ludus("verify");
               room.ludus("restore", {stick / "trial.ludus"});
             });
           }}};
}

}  // namespace

int main(int argc, char** argv) try {
  const int rounds = argc > 1 ? std::stoi(argv[1]) : 200;
  Random random(argc > 2 ? std::stoi(argv[2]) : 1);
  ServedClass room(30);
  room.start();
  const fs::path older = room.folder / "older.ludus";
  auto mishaps = mishaps_for(room, older);
  if (argc > 3) mishaps = {{argv[3], mishaps.at(argv[3])}};
  std::vector<int> made(room.codes.size());
  std::vector<std::jthread> devices;
  for (std::size_t i = 0; i < made.size(); ++i) {
    devices.emplace_back([&, i, port = room.port,
                          own = Random(random.below(1'000'000))](const std::stop_token& stop) {
      made[i] = play(port, room.codes[i], own, stop);
    });
  }
  std::string mishap = "none";
  try {
    // A merge does not carry sign-ins, so the older copy must have them all.
    while (Database(room.study).integer("SELECT count(*) FROM tokens") < std::ssize(made))
      wait_for_more(answered, 1);
    room.ludus("backup", {older});
    // Each mishap comes once before any comes again.
    std::vector<std::string> to_come;
    for (int round = 0; round < rounds; ++round) {
      if (to_come.empty()) {
        for (const auto& [name, action] : mishaps) to_come.push_back(name);
      }
      std::swap(to_come.back(), to_come[random.below(to_come.size())]);
      // More than can have been under way, so the last mishap has been dealt with.
      wait_for_more(answered, 31 + static_cast<int>(random.below(300)));
      std::this_thread::sleep_for(std::chrono::microseconds(random.below(5'000)));
      mishap = to_come.back();
      to_come.pop_back();
      mishaps.at(mishap)();
    }
    wait_for_more(answered, 31);
  } catch (const std::exception& error) {
    has_failed = true;
    fmt::print(stderr, "After {}: {}\n{}", mishap, error.what(), room.messages());
  }
  devices.clear();
  room.stop(SIGKILL);

  fmt::print("{}", room.ludus("verify"));
  int pupils_amiss = 0;
  for (int pupil = 0; pupil < std::ssize(made); ++pupil) {
    std::vector<std::int64_t> expected(made[pupil]);
    std::iota(expected.begin(), expected.end(), 1);
    pupils_amiss += room.logged_inputs(pupil) == expected ? 0 : 1;
  }
  const int inputs = std::accumulate(made.begin(), made.end(), 0);
  fmt::print(
      "{} rounds, {} acknowledged inputs, {} requests unanswered and {} refused for a full disk. "
      "Pupils with an input lost or doubled: {}.\n",
      rounds, inputs, unanswered.load(), refused.load(), pupils_amiss);
  return !has_failed && pupils_amiss == 0 && inputs > rounds ? 0 : 1;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
