#include "app/teacher/dialogs.h"

#include "app/pages/notes_page.h"
#include "app/teacher/look.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "engine/games/catalogue.h"
#include "storage/system/output.h"

namespace ludus::teacher {

QDialog* ask(QWidget& window, const Message& heading, const Message& words,
             const std::vector<Answer>& answers, QWidget* body) {
  auto* dialog = new QDialog(window.window());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle("Ludus");
  QLabel* explanation = text(words);
  explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
  explanation->setMinimumWidth(460);
  QBoxLayout* layout = down({text(heading, "heading"), explanation}, dialog);
  if (body != nullptr) layout->addWidget(body, 1);
  QBoxLayout* buttons = across({nullptr, button(answers.empty() ? msg("OK") : msg("Cancel"),
                                                [dialog] { dialog->close(); })});
  for (const Answer& answer : answers) {
    buttons->addWidget(button(
        answer.caption,
        [dialog, action = answer.action] {
          dialog->close();
          action();
        },
        &answer == &answers.back() ? "primary" : ""));
  }
  layout->addLayout(buttons);
  dialog->open();
  return dialog;
}

void tell(QWidget& window, const Message& heading, const Message& words) {
  ask(window, heading, words, {});
}

Worker::OnFailure complain_in(QWidget& window) {
  return [&window](const Message& cause) { tell(window, msg("That did not work"), cause); };
}

void show_page(QWidget& window, const Desktop& desktop, const std::filesystem::path& page) {
  if (!desktop.open_in_browser(page))
    tell(window, msg("No browser would open"),
         msg("Open this file in one, to read or print it:\n{file}", page.string()));
}

void show_notes(QWidget& window, const Desktop& desktop, Worker& worker, const std::string& game,
                const std::string& options) {
  worker.run_with_progress(
      window, msg("Writing the notes…"),
      [=, &window, &desktop] {
        const std::filesystem::path page = scratch_page(game + ".html");
        StagedFile file(page, Readers::anyone);
        file.write(pages::notes_page(*open_game(game, options), language()));
        file.publish();
        return [page, &window, &desktop] { show_page(window, desktop, page); };
      },
      complain_in(window));
}

}  // namespace ludus::teacher
