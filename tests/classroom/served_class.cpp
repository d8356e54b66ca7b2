#include "tests/classroom/served_class.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <sstream>

#include "app/cli/command.h"
#include "engine/core/error.h"
#include "storage/study/log.h"
#include "storage/table/records.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

// It must not use the cache of whoever runs the tests.
pid_t spawn_ludus(std::vector<std::string> words, posix_spawn_file_actions_t& files,
                  const std::string& cache_folder) {
  std::string cache = "XDG_CACHE_HOME=" + cache_folder;
  std::vector<char*> settings = {cache.data()};
  for (char** setting = environ; *setting != nullptr; ++setting) {
    if (!std::string_view(*setting).starts_with("XDG_CACHE_HOME=")) settings.push_back(*setting);
  }
  settings.push_back(nullptr);
  words.insert(words.begin(), LUDUS_PROGRAM);
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
  pid_t child = 0;
  posix_spawn(&child, LUDUS_PROGRAM, &files, nullptr, arguments.data(), settings.data());
  posix_spawn_file_actions_destroy(&files);
  return child;
}

}  // namespace

ServedClass::ServedClass(int count, std::string protocol, bool is_hosted) : is_hosted_(is_hosted) {
  std::string list = is_hosted ? "name,class,school\n" : "name,class\n";
  for (int i = 0; i < count; ++i) {
    list += is_hosted ? fmt::format("Pupil {},7{},School {}\n", i, char('A' + i / 300), i / 25 % 12)
                      : fmt::format("Pupil {},7{}\n", i, char('A' + i / 30));
  }
  if (protocol.empty()) {
    protocol =
        folder.write("p.toml", one_step_protocol("kind = 'play'\ngame = 'century'\nplays = 1000"));
  }
  ludus("new", {"--protocol", protocol});
  ludus("enrol", {folder.write("list.csv", list)});
  ludus("cards", {"--out", folder / "cards.csv"});
  const Records cards(read_table(folder / "cards.csv"), {{"pupil", "code"}});
  for (const TableRow& row : cards.rows()) {
    pupils.emplace_back(cards.cell(row, "pupil"));
    codes.emplace_back(cards.cell(row, "code"));
  }
}

ServedClass::~ServedClass() { stop(SIGKILL); }

std::string ServedClass::ludus(const std::string& command,
                               const std::vector<std::string>& rest) const {
  std::vector<std::string> arguments = {command, study};
  arguments.insert(arguments.end(), rest.begin(), rest.end());
  std::ostringstream said;
  if (cli::run(arguments, said, said) != 0) fail("{}", said.str());
  return said.str();
}

void ServedClass::run_program(std::vector<std::string> arguments) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 1, "/dev/null", O_WRONLY, 0);
  int status = 1;
  if (const pid_t child = spawn_ludus(std::move(arguments), files, "/dev/null"))
    waitpid(child, &status, 0);
  if (status != 0) fail("ludus failed");
}

void ServedClass::start() {
  int output[2];
  if (pipe2(output, O_CLOEXEC) != 0) fail("no pipe");
  const std::string log = folder / "server.log";
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, output[1], 1);
  posix_spawn_file_actions_addopen(&files, 2, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  std::vector<std::string> words = {"serve", study, "--port", std::to_string(port)};
  if (is_hosted_) words.insert(words.end(), {"--public-url", "https://ludus.example.org"});
  server_ = spawn_ludus(words, files, folder / "cache");
  close(output[1]);
  std::string line;
  for (char letter = 0; read(output[0], &letter, 1) == 1 && letter != '\n';) line += letter;
  close(output[0]);
  if (!line.starts_with("Pupils open")) fail("the server did not start: {}", contents_of(log));
  port = std::stoi(line.substr(line.rfind(':') + 1));
}

void ServedClass::stop(int signal) {
  if (server_ == 0) return;
  kill(server_, signal);
  waitpid(server_, nullptr, 0);
  server_ = 0;
}

void ServedClass::send_signal(int signal) const {
  if (server_ == 0) return;
  kill(server_, signal);
  // A signal takes a moment to arrive.
  if (signal == SIGSTOP) waitpid(server_, nullptr, WUNTRACED);
}

void ServedClass::set_disk_full(bool is_full) const {
  // Room for its messages, but not for one page of the log.
  const rlimit limit{is_full ? 4096 : RLIM_INFINITY, RLIM_INFINITY};
  if (server_ == 0 || prlimit(server_, RLIMIT_FSIZE, &limit, nullptr) != 0)
    fail("no limit was set");
}

std::string ServedClass::messages() const { return contents_of(folder / "server.log"); }

std::vector<std::int64_t> ServedClass::logged_inputs(int pupil) const {
  std::vector<std::int64_t> numbers;
  for (const SittingRecord& sitting : sittings_of(Study(study, Access::read), pupils.at(pupil))) {
    for (const Event& event : sitting.events) {
      if (event.acted_ms) numbers.push_back(*event.acted_ms);
    }
  }
  return numbers;
}

double ServedClass::peak_megabytes() const {
  const std::string status = contents_of(fmt::format("/proc/{}/status", server_));
  return std::stod(status.substr(status.find("VmHWM:") + 6)) * 1024 / 1e6;
}

double ServedClass::processor_seconds() const {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(server_, &clock) != 0 || clock_gettime(clock, &used) != 0)
    fail("no clock");
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

}  // namespace ludus::testing
