#include "app/widgets/entry_form.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <algorithm>

#include "app/widgets/buttons.h"
#include "app/widgets/label.h"
#include "app/widgets/number_field.h"
#include "engine/core/text.h"
#include "engine/play/taps.h"
#include "protocols/sitting/answers.h"

namespace ludus::widgets {

EntryForm::EntryForm(Entry entry, const Phrases& phrases,
                     std::function<void(const std::string&)> on_move,
                     std::function<void(const QString&)> on_problem)
    : entry_(std::move(entry)),
      phrases_(phrases),
      on_move_(std::move(on_move)),
      on_problem_(std::move(on_problem)) {
  auto* layout = row(this, 6);
  for (const Entry::Field& field : entry_.fields) {
    const std::string low = std::to_string(field.low);
    const std::string high = std::to_string(field.high);
    auto* input = number_field(qt_text(field.label), "", 22);
    input->setAccessibleDescription(qt_text(phrases(Phrase::number_range, {low, high})));
    set_size(*input, 128, 44);
    auto* name = new Label(qt_text(phrases(Phrase::entry_range, {field.label, low, high})),
                           {15, true, palette::ink, Qt::AlignHCenter});
    set_size(*name, 128, 34);
    auto* pair = column(nullptr, 0);
    pair->addWidget(name);
    pair->addWidget(input);
    layout->addLayout(pair);
    fields_.push_back(input);
  }
  layout->addWidget(
      new Button(qt_text(entry_.button), Button::Look::primary, [this] { submit(); }, 20));
}

std::vector<std::string> EntryForm::typed() const {
  std::vector<std::string> typed;
  for (const QLineEdit* field : fields_) typed.push_back(field->text().toStdString());
  return typed;
}

void EntryForm::set_typed(const std::vector<std::string>& typed) {
  for (std::size_t index = 0; index < std::min(typed.size(), fields_.size()); ++index)
    fields_[index]->setText(qt_text(typed[index]));
}

void EntryForm::take_focus() {
  if (!fields_.empty()) fields_.front()->setFocus();
}

void EntryForm::keyPressEvent(QKeyEvent* event) {
  if (!is_enter(*event)) return event->ignore();
  if (event->isAutoRepeat()) return;
  const auto blank =
      std::ranges::find_if(fields_, [](auto* field) { return field->text().isEmpty(); });
  if (blank != fields_.end() && !(*blank)->hasFocus()) return (*blank)->setFocus();
  submit();
}

void EntryForm::submit() {
  std::string move;
  for (std::size_t index = 0; index < fields_.size(); ++index) {
    const Entry::Field& field = entry_.fields[index];
    const std::string typed(trim(typed_number(*fields_[index])));
    const auto number = entry_number(field, typed);
    if (!number) {
      fields_[index]->setFocus();
      if (const std::string question = which_number(typed, phrases_); !question.empty())
        return on_problem_(qt_text(question));
      fields_[index]->selectAll();
      return on_problem_(qt_text(phrases_(
          field.decimals > 0 ? Phrase::entry_decimal_out_of_range : Phrase::entry_out_of_range,
          {field.label, std::to_string(field.low), std::to_string(field.high),
           std::to_string(field.decimals)})));
    }
    move += field.prefix + *number;
  }
  on_move_(move);
}

}  // namespace ludus::widgets
