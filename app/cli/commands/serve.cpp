#include <fmt/core.h>

#include <mutex>
#include <set>
#include <utility>

#include "app/cli/command.h"
#include "app/server/qr_code.h"
#include "app/server/server.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "storage/trial/corrections.h"
#include "storage/trial/gates.h"

namespace ludus::cli {
namespace {

constexpr std::string_view orders_help =
    "Type an order, or press Ctrl+C to stop:\n"
    "  pause [CLASS]   resume [CLASS]   move-on PUPIL   open VISIT [CLASS]   close VISIT [CLASS]   "
    "stop\n";

// Light modules are inked, for a dark terminal; a terminal's colours are set so that it is one.
std::string qr_text(const std::string& url, bool can_colour) {
  const std::vector<std::vector<bool>> dark = server::qr_code(url);
  std::string text;
  for (std::size_t y = 0; y < dark.size(); y += 2) {
    text += can_colour ? "\x1b[97;40m" : "";
    for (std::size_t x = 0; x < dark.size(); ++x) {
      const bool below = y + 1 == dark.size() || dark[y + 1][x];
      text += dark[y][x] ? (below ? " " : "▄") : (below ? "▀" : "█");
    }
    text += can_colour ? "\x1b[0m\n" : "\n";
  }
  return text;
}

std::set<std::string> classes_named(const Study& study, const std::string& name) {
  std::set<std::string> labels;
  for (const Pupil& pupil : all_pupils(study)) {
    if (name.empty() || lower_ascii(name) == lower_ascii(pupil.class_name) ||
        name == pupil.class_label())
      labels.insert(pupil.class_label());
  }
  if (labels.empty()) fail("there is no class '{}'.", name);
  return labels;
}

// Returns what to tell the teacher.
std::string obey(const std::vector<std::string>& order, SharedStudy& shared,
                 server::Server& server) {
  const std::string& verb = order.front();
  const auto rest_from = [&](int word) { return join({order.begin() + word, order.end()}, " "); };
  if (verb == "pause" || verb == "resume") {
    for (const std::string& label :
         shared.use([&](Study& study) { return classes_named(study, rest_from(1)); }))
      server.pause(label, verb == "pause");
    return verb == "pause" ? "Paused." : "Resumed.";
  }
  if (verb == "move-on" && order.size() > 1) {
    server.move_on(shared.use([&](Study& study) { return find_pupil(study, rest_from(1)); }));
    return "Moved on.";
  }
  if ((verb == "open" || verb == "close") && order.size() > 1) {
    const auto pupils = shared.use([&](Study& study) {
      return set_gate(study, order[1], {.class_name = rest_from(2)}, verb == "open");
    });
    if (verb == "close") shared.back_up_lesson();
    return fmt::format("Visit {} is {} for {}.", order[1], verb == "open" ? "open" : "closed",
                       counted(std::ssize(pupils), "pupil"));
  }
  return std::string(trim(orders_help));
}

// Tells the teacher of each alert once, and when saving works again.
class Crier {
 public:
  Crier(SharedStudy& study, std::ostream& messages) : study_(study), messages_(messages) {}

  void tell(const server::Server& server) {
    const std::lock_guard lock(mutex_);
    const SharedStudy::Alerts now = study_.alerts();
    // The messages may go to a file on the disk that was full.
    messages_.clear();
    if (now.failure.empty() && !failure_.empty()) messages_ << "Saving works again.\n";
    tell_if_new(failure_, now.failure);
    tell_if_new(put_back_, now.put_back);
    tell_if_new(sleep_, server.sleep_warning().value_or(""));
  }

 private:
  void tell_if_new(std::string& told, const std::string& alert) {
    if (std::exchange(told, alert) != alert && !alert.empty())
      messages_ << "Warning: " + alert + "\n";
  }

  SharedStudy& study_;
  std::ostream& messages_;
  std::mutex mutex_;
  std::string failure_, put_back_, sleep_;
};

void run_serve(const Call& call) {
  const int port = static_cast<int>(call.integer("port", server::usual_port, 0, 65535));
  Console console;
  SharedStudy study(call.text("STUDY"));
  Crier crier(study, call.messages);
  server::Server server(study, call.text("listen", "127.0.0.1"), port,
                        std::bind_front(&Crier::tell, &crier));
  call.note(server.warnings());
  const std::vector<std::string> urls = server.urls();
  call.out << fmt::format("Pupils open {}\n", join_prose(urls, "or")) << std::flush;
  call.messages << qr_text(urls.front(), messages_go_to_terminal());
  if (!call.has("listen"))
    call.messages << "Only this computer can reach it. For a class, add --listen 0.0.0.0\n";
  call.messages << orders_help;
  while (const std::optional<std::string> line = console.next_line()) {
    const std::vector<std::string> order = words(*line);
    if (order.empty()) continue;
    if (order.front() == "stop") break;
    try {
      call.out << obey(order, study, server) << std::endl;
    } catch (const std::exception& error) {
      call.messages << upper_first(error.what()) << '\n';
    }
  }
  // Whatever happened in the last second.
  study.tidy();
  crier.tell(server);
}

}  // namespace

Command serve_command() {
  return {"serve",
          "Serve a lesson to browsers, and to `ludus-pupil --server`",
          {"STUDY"},
          {{"listen", "ADDRESS", "0.0.0.0 for the whole network (default 127.0.0.1)"},
           {"port", "N", fmt::format("default {}; 0 takes any free one", server::usual_port)}},
          run_serve};
}

}  // namespace ludus::cli
