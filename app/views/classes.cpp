#include "app/views/classes.h"

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "storage/table/names.h"

namespace ludus::views {
namespace {

std::vector<Message> quoted_labels(const std::vector<ClassName>& classes) {
  std::vector<Message> labels;
  labels.reserve(classes.size());
  for (const ClassName& one : classes) labels.emplace_back(in_quotes(one.label()));
  return labels;
}

}  // namespace

NamedPupil named(const Pupil& pupil, const People& people) {
  const auto person = people.find(pupil.id);
  return {pupil.id, person == people.end() ? "" : person->second.name, pupil.class_label()};
}

std::vector<ClassName> all_classes(const Study& study) {
  std::vector<ClassName> classes;
  for (Query rows = study.database().query(
           "SELECT schools.name, classes.name, may_be_empty, classes.id FROM classes "
           "JOIN schools ON schools.id = school "
           "WHERE may_be_empty OR EXISTS (SELECT 1 FROM pupils WHERE class = classes.id) "
           "ORDER BY 1, 2");
       rows.next();)
    classes.push_back({rows.text(0), rows.text(1), rows.small(2) != 0, rows.integer(3)});
  return classes;
}

std::vector<ClassName> classes_called(const Study& study, const std::string& label_or_name) {
  const std::string wanted = name_key(label_or_name);
  std::vector<ClassName> namesakes;
  for (const ClassName& one : all_classes(study)) {
    if (name_key(one.label()) == wanted) return {one};
    if (name_key(one.name) == wanted) namesakes.push_back(one);
  }
  return namesakes;
}

ClassName as_known(const Study& study, const ClassName& given) {
  const ClassName tidy{tidy_text(given.school), tidy_text(given.name)};
  const auto found = classes_called(study, tidy.label());
  const bool is_label = found.size() == 1 && !tidy.name.empty() &&
                        name_key(found.front().label()) == name_key(tidy.label()) &&
                        !found.front().name.empty();
  return is_label ? found.front() : tidy;
}

ClassName find_class(const Study& study, const ClassName& given) {
  const std::vector<ClassName> found = classes_called(study, given.label());
  if (found.size() == 1) return found.front();
  if (found.size() > 1) {
    const std::vector<Message> labels = quoted_labels(found);
    Message choices = labels.front();
    for (std::size_t i = 1; i < labels.size(); ++i) choices = or_list({choices, labels[i]});
    fail(msg("several schools have a class {name}. Say which: {choices}.", given.name, choices));
  }
  const std::vector<ClassName> all = all_classes(study);
  if (all.empty())
    fail(msg("there is no class {name}. Nobody is enrolled yet.", in_quotes(given.label())));
  fail(msg("there is no class {name}. Choose from: {choices}.", in_quotes(given.label()),
           joined(quoted_labels(all), ", ")));
}

}  // namespace ludus::views
