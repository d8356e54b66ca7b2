#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <iostream>
#include <map>

#include "app/host/error_words.h"
#include "app/host/local_host.h"
#include "app/host/preview_host.h"
#include "app/pupil/remote_host.h"
#include "app/pupil/window.h"
#include "engine/core/problem.h"
#include "engine/core/version.h"
#include "storage/study/study.h"
#include "storage/system/terminal.h"

namespace {

constexpr std::string_view usage =
    "Usage: ludus-pupil [STUDY] [--fullscreen]\n"
    "       ludus-pupil --server URL [--fullscreen]\n"
    "       ludus-pupil --preview PROTOCOL-OR-STUDY [--condition NAME] [--visit ID]\n";
constexpr std::string_view help = R"(
Takes pupils through a study's lesson, one after another. Each signs in with the code on a card
from `ludus cards`. With no STUDY, it asks for one.

  --server URL                 join the lesson that `ludus serve` runs at this address
  --fullscreen                 fill the screen, with no window frame
  --preview PROTOCOL-OR-STUDY  try a visit as a pupil would see it, with no code; nothing is saved
  --condition NAME             the condition to preview (default: the first)
  --visit ID                   the visit to preview (default: the first)
  --version                    print the version
)";

struct Call {
  std::optional<std::string> study;
  // Empty where the flag is not given.
  std::string server;
  std::string preview;
  std::string condition;
  std::string visit;
  bool fullscreen = false;
};

int wrong_call(const std::string& problem) {
  std::cerr << "ludus-pupil: " << problem << '\n' << usage;
  return 2;
}

bool can_show_dialogs() { return QApplication::platformName() != "offscreen"; }

// No lesson has chosen a language yet.
QString worded(const ludus::Message& message) {
  return QString::fromStdString(ludus::Language()(message));
}

void tell(QMessageBox::Icon icon, const std::string& in_terminal, const ludus::Message& problem) {
  std::cerr << "ludus-pupil: " << in_terminal << '\n';
  if (!ludus::messages_go_to_terminal() && can_show_dialogs()) {
    QMessageBox box(icon, "Ludus", worded(problem));
    box.setTextFormat(Qt::PlainText);
    box.exec();
  }
}

int run_lesson(char* program, Call call) {
  int argument_count = 1;
  const QApplication application(argument_count, &program);
  QApplication::setStyle("Fusion");
  QApplication::setDesktopFileName("ludus-pupil");
  const bool is_preview = !call.preview.empty();
  if (!call.study && !is_preview && call.server.empty()) {
    if (!can_show_dialogs()) return wrong_call("STUDY is missing.");
    const ludus::Message kinds[] = {ludus::msg("Studies ({pattern})", "*.ludus"),
                                    ludus::msg("All files ({pattern})", "*")};
    const QString chosen =
        QFileDialog::getOpenFileName(nullptr, worded(ludus::msg("Open a study")), {},
                                     worded(kinds[0]) + ";;" + worded(kinds[1]));
    if (chosen.isEmpty()) return 0;
    call.study = QFile::encodeName(chosen).toStdString();
  }
  std::unique_ptr<ludus::Host> host;
  try {
    host = is_preview   ? ludus::open_preview_host(call.preview, call.condition, call.visit)
           : call.study ? ludus::open_local_host(*call.study)
                        : ludus::pupil::open_remote_host(call.server);
  } catch (const std::exception& error) {
    tell(QMessageBox::Critical, error.what(), ludus::window_words(error));
    return 1;
  }
  if (call.study) {
    for (const ludus::Message& warning : ludus::share_warning(*call.study))
      tell(QMessageBox::Warning, warning, warning);
  }
  ludus::pupil::Window window(std::move(host), {.is_preview = is_preview});
  call.fullscreen ? window.showFullScreen() : window.showMaximized();
  return QApplication::exec();
}

}  // namespace

// The arguments are read before Qt starts, so that --help needs no display.
int main(int argc, char** argv) {
  Call call;
  const std::map<std::string, std::string*> values = {{"--server", &call.server},
                                                      {"--preview", &call.preview},
                                                      {"--condition", &call.condition},
                                                      {"--visit", &call.visit}};
  for (int index = 1; index < argc; ++index) {
    const std::string argument = argv[index];
    const std::string flag = argument.substr(0, argument.find('='));
    if (argument == "--help" || argument == "-h") {
      std::cout << usage << help;
      return 0;
    }
    if (argument == "--version") {
      std::cout << "ludus-pupil " << ludus::software_version() << '\n';
      return 0;
    }
    if (argument == "--fullscreen") {
      call.fullscreen = true;
    } else if (values.contains(flag)) {
      std::string& value = *values.at(flag);
      if (!value.empty()) return wrong_call(flag + " is given twice.");
      if (flag != argument) {
        value = argument.substr(flag.size() + 1);
      } else if (index + 1 < argc && argv[index + 1][0] != '-') {
        value = argv[++index];
      }
      if (value.empty()) return wrong_call(flag + " needs a value after it.");
    } else if (argument.starts_with('-')) {
      return wrong_call("there is no flag '" + argument + "'. " +
                        ludus::suggestion(flag, {"--fullscreen", "--server", "--preview",
                                                 "--condition", "--visit", "--help", "--version"}));
    } else if (call.study) {
      return wrong_call("'" + argument + "' is one argument too many. Put quotes round spaces.");
    } else {
      call.study = argument;
    }
  }
  if (call.study && !call.preview.empty())
    return wrong_call("'" + *call.study + "' is one argument too many. --preview names the file.");
  if (!call.server.empty() && (call.study || !call.preview.empty()))
    return wrong_call("with --server, the server has the study. Name no file.");
  if (call.preview.empty() && !(call.condition + call.visit).empty())
    return wrong_call("--condition and --visit go with --preview. In a lesson the study decides.");
  return run_lesson(argv[0], call);
}
