#include "app/teacher/game_form.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "app/teacher/look.h"
#include "app/teacher/wording.h"
#include "engine/core/message.h"
#include "engine/core/text.h"

namespace ludus::teacher {
namespace {

Message what_to_type(const OptionSpec& spec) {
  if (spec.kind == OptionSpec::Kind::integer)
    return msg("A whole number from {low} to {high}", spec.low, spec.high);
  if (spec.kind == OptionSpec::Kind::integers)
    return msg("Up to {count} whole numbers from {low} to {high}, with commas between",
               spec.most_items, spec.low, spec.high);
  return msg("Text");
}

}  // namespace

GameForm::GameForm(const GameInfo& game, const std::function<void()>& on_change)
    : game_(game), plays_(new QSpinBox), against_(new QComboBox) {
  auto* form = new QGridLayout(this);
  form->setContentsMargins({});
  form->setColumnStretch(0, 1);
  const auto add = [form](const Message& caption, QWidget* field) {
    field->setAccessibleName(qt_text(caption));
    field->setFixedWidth(200);
    form->addWidget(text(caption), form->rowCount(), 0);
    form->addWidget(field, form->rowCount() - 1, 1);
  };
  plays_->setRange(1, 50);
  plays_->setValue(game.is_slow_to_judge ? 3 : staff::GameLesson().plays);
  add(msg("How many games"), plays_);
  against_->addItems(
      {qt_text(msg("The computer")), qt_text(msg("Perfect play")), qt_text(msg("A partner"))});
  add(msg("Against"), against_);
  if (!game.presets.empty()) {
    Choices presets = {{msg("The usual game"), ""}};
    for (const Preset& preset : game.presets)
      presets.emplace_back(preset.description, preset.options);
    QComboBox* versions = choice_box("", [this, on_change](const std::string& options) {
      use_preset(options);
      on_change();
    });
    fill_choices(*versions, presets, "");
    versions->view()->setMinimumWidth(versions->view()->sizeHintForColumn(0) + 60);
    add(msg("Version"), versions);
  }
  for (const OptionSpec& spec : game.options)
    add(capitalised(spec.help), add_field(spec, on_change));
  use_preset("");
}

QWidget* GameForm::add_field(const OptionSpec& spec, const std::function<void()>& on_change) {
  OptionRow& field = fields_[spec.name];
  if (spec.kind == OptionSpec::Kind::flag) {
    auto* box = new QCheckBox;
    field = {[box] { return box->isChecked() ? "true" : "false"; },
             [box](const std::string& value) { box->setChecked(value == "true"); }};
    connect(box, &QCheckBox::clicked, this, on_change);
    return box;
  }
  if (spec.kind == OptionSpec::Kind::choice) {
    QComboBox* box = choice_box("", [on_change](const std::string&) { on_change(); });
    for (const std::string& choice : spec.choices) box->addItem(qt_text(choice));
    field = {[box] { return box->currentText().toStdString(); },
             [box](const std::string& value) { box->setCurrentText(qt_text(value)); }};
    return box;
  }
  auto* line = new QLineEdit;
  line->setToolTip(qt_text(what_to_type(spec)).toHtmlEscaped());
  // A list may be typed with spaces, with commas, or with both.
  field = {[line] {
             return line->text().simplified().replace(", ", ",").replace(' ', ',').toStdString();
           },
           [line](const std::string& value) { line->setText(qt_text(value)); }};
  connect(line, &QLineEdit::textEdited, this, on_change);
  return line;
}

void GameForm::use_preset(const std::string& options) {
  for (const OptionSpec& spec : game_.options) fields_.at(spec.name).set(spec.default_value);
  for (const std::string& setting : words(options)) {
    const std::vector<std::string> sides = split(setting, '=');
    fields_.at(sides.front()).set(sides.back());
  }
}

// An option left as it was is left out, since its default may depend on the others.
staff::GameLesson GameForm::lesson() const {
  std::vector<std::string> settings;
  for (const OptionSpec& spec : game_.options) {
    if (const std::string value = fields_.at(spec.name).get(); value != spec.default_value)
      settings.push_back(spec.name + "=" + value);
  }
  return {game_.id, join(settings, " "), plays_->value(),
          static_cast<staff::GameLesson::Against>(std::max(0, against_->currentIndex()))};
}

void GameForm::set_has_opponent(bool has_opponent) {
  against_->setEnabled(has_opponent);
  against_->setPlaceholderText(qt_text(msg("Nobody")));
  against_->setCurrentIndex(has_opponent ? std::max(0, against_->currentIndex()) : -1);
}

}  // namespace ludus::teacher
