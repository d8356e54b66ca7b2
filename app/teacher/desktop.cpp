#include "app/teacher/desktop.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QStandardPaths>
#include <QUrl>

#include "app/server/limits.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "storage/system/output.h"

namespace ludus::teacher {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> choose(QWidget& window, const Desktop::Request& request) {
  const QString start = QString::fromStdString(request.suggested.string());
  const QString title = qt_text(request.title);
  const QString filter =
      request.filter.empty()
          ? ""
          : qt_text(joined({request.filter, msg("All files ({pattern})", "*")}, ";;"));
  const QStringList names =
      request.wanted == Desktop::Wanted::files
          ? QFileDialog::getOpenFileNames(&window, title, start, filter)
      : request.wanted == Desktop::Wanted::file
          ? QStringList{QFileDialog::getOpenFileName(&window, title, start, filter)}
          : QStringList{QFileDialog::getSaveFileName(&window, title, start, filter, nullptr,
                                                     QFileDialog::DontConfirmOverwrite)};
  std::vector<fs::path> files;
  for (const QString& name : names) {
    if (!name.isEmpty()) files.emplace_back(name.toStdString());
  }
  return files;
}

}  // namespace

Desktop real_desktop() {
  const auto ludus_in = [](QStandardPaths::StandardLocation place) {
    return fs::path(QStandardPaths::writableLocation(place).toStdString()) / "Ludus";
  };
  // Not among the documents, which schools sync.
  return {ludus_in(QStandardPaths::HomeLocation),
          {.port = server::usual_port},
          choose,
          [](const fs::path& page) {
            return QDesktopServices::openUrl(
                QUrl::fromLocalFile(QString::fromStdString(page.string())));
          },
          ludus_in(QStandardPaths::DocumentsLocation)};
}

Message study_filter() { return msg("Studies ({pattern})", "*.ludus"); }

fs::path scratch_page(const std::string& name) {
  static const ScratchFolder folder;
  return folder.path() / name;
}

}  // namespace ludus::teacher
