#include <fmt/core.h>
#include <mutex>
#include <utility>

#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "app/cli/outcomes.h"
#include "app/console/hosted/hosted_study.h"
#include "app/server/qr_code.h"
#include "app/server/server.h"
#include "app/staff/access/account_actions.h"
#include "app/staff/staff_server.h"
#include "app/views/writing/written_answers.h"
#include "engine/core/text.h"
#include "engine/language/language.h"
#include "storage/system/terminal.h"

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

// Returns what to tell the teacher.
std::string obey(const std::vector<std::string>& order, staff::StudyService& service) {
  const std::string& verb = order.front();
  const auto rest_from = [&](int word) { return join({order.begin() + word, order.end()}, " "); };
  const auto run = [&](const auto& action) { return service.run({staff::Role::teacher}, action); };
  if (verb == "pause" || verb == "resume") {
    run(staff::Pause{rest_from(1), verb == "pause"});
    return verb == "pause" ? "Paused.\n" : "Resumed.\n";
  }
  if (verb == "move-on" && order.size() > 1) {
    run(staff::MoveOn{rest_from(1)});
    return "Moved on.\n";
  }
  if (verb == "open" && order.size() > 1) {
    const staff::OpenVisit action{order[1], {{.name = rest_from(2)}}};
    return in_words(action, run(action));
  }
  if (verb == "close" && order.size() > 1) {
    const staff::CloseVisit action{order[1], {{.name = rest_from(2)}}};
    return in_words(action, run(action));
  }
  return std::string(orders_help);
}

// Tells the teacher of each alert once, and when saving works again.
class AlertPrinter {
 public:
  explicit AlertPrinter(std::ostream& messages) : messages_(messages) {}

  void tell(const SharedStudy::Alerts& now, const server::Server& server) {
    const std::lock_guard lock(mutex_);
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

  std::ostream& messages_;
  std::mutex mutex_;
  std::string failure_, put_back_, sleep_;
};

void host_study(const Call& call, staff::Address address) {
  try {
    address.public_url = staff::tidy_public_url(call.text("public-url"));
  } catch (const Error& error) {
    throw UsageError(error.what());
  }
  if (!server::is_loopback(address.host)) {
    throw UsageError(
        "with --public-url, Ludus listens on this computer alone, since it speaks plain HTTP. "
        "Leave "
        "out --listen, and run the TLS proxy here.");
  }
  Console terminal;
  staff::StudyService service(call.text("STUDY"), address);
  const console::HostedStudy hosted(service, call.messages);
  const staff::StaffServer staff_server(service);
  call.out << fmt::format(
                  "Pupils open {0}, which the proxy forwards to {1}\nStaff sign in at {0}/staff\n",
                  address.public_url,
                  server::urls_for(address.host, service.server()->port()).front())
           << std::flush;
  if (service.guard().staff_file().accounts(0).empty()) {
    call.messages << fmt::format(
        "Nobody can sign in yet. Next: ludus invite {} NAME --role researcher\n",
        shell_word(call.text("STUDY")));
  }
  while (terminal.next_line().value_or("stop") != "stop") {
  }
}

void run_serve(const Call& call) {
  const staff::Address address{call.text("listen", "127.0.0.1"),
                               static_cast<int>(call.integer("port", server::usual_port, 0, 65535)),
                               true};
  if (call.has("public-url")) return host_study(call, address);
  Console console;
  // Declared first, since the server's thread uses it until the service has gone.
  AlertPrinter printer(call.messages);
  staff::StudyService service(call.text("STUDY"), address);
  const auto print_alerts = [&](const server::Server& running) {
    printer.tell(service.study().alerts(), running);
  };
  service.start_server(print_alerts);
  server::Server& server = *service.server();
  const staff::StaffServer staff_server(service);
  call.note(in_english(server.warnings()));
  const std::vector<std::string> urls = server.urls();
  call.out << fmt::format("Pupils open {}\n", join_prose(urls, "or")) << std::flush;
  call.messages << qr_text(urls.front(), messages_go_to_terminal());
  if (!call.has("listen"))
    call.messages << "Only this computer can reach it. For a class, add --listen 0.0.0.0\n";
  for (const std::string& label : server.classroom().paused_classes())
    call.messages << fmt::format("Class {} is still paused. To go on, type: resume\n", label);
  call.messages << orders_help;
  while (const std::optional<std::string> line = console.next_line()) {
    const std::vector<std::string> order = words(*line);
    if (order.empty()) continue;
    if (order.front() == "stop") break;
    try {
      call.out << obey(order, service) << std::flush;
    } catch (const std::exception& error) {
      call.messages << upper_first(error.what()) << '\n';
    }
  }
  // Whatever happened in the last second.
  service.study().tidy();
  print_alerts(server);
  call.messages << unread_reminder(service.study().use([](const Study& study) {
    int unread = 0;
    for_each_pupil(study, [&](const Pupil& pupil) {
      unread += views::writing_counts(study, pupil.id).unread;
    });
    return unread;
  }));
}

}  // namespace

Command serve_command() {
  return {
      "serve",
      "Serve a lesson to browsers, and to `ludus-pupil --server`",
      {"STUDY"},
      {{"listen", "ADDRESS", "0.0.0.0 for the whole network (default 127.0.0.1)"},
       {"port", "N", fmt::format("default {}; 0 takes any free one", server::usual_port)},
       {"public-url", "URL", "host it for many schools: the https address of the proxy in front"}},
      run_serve};
}

}  // namespace ludus::cli
