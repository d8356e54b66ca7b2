#include "app/staff/joining/joining_actions.h"

#include "app/staff/action_table.h"
#include "app/views/classes.h"
#include "storage/table/names.h"

namespace ludus::staff {

AddClass::Result AddClass::run(StudyService& service) const {
  constexpr std::size_t most_bytes = 200;
  const std::string tidy = tidy_text(class_name);
  if (tidy.empty()) fail(msg("give the class a name, such as 7B."));
  if (tidy.size() > most_bytes) fail(msg("that is too long for the name of a class."));
  return service.study().use([&](Study& study) {
    study.need_master(msg("Only the master study, which it was made from, can take new classes."));
    const views::ClassName group = views::classes_called(study, tidy).empty()
                                       ? views::ClassName{.name = tidy}
                                       : views::find_class(study, {.name = tidy});
    Transaction transaction(study.database());
    study.database().run("UPDATE classes SET may_be_empty = 1 WHERE id = ?",
                         {class_id_for(study, {.school = group.school, .class_name = group.name})});
    log_staff_action(study, "add-class", group.label());
    transaction.commit();
    return Result{group.label()};
  });
}

void from_json(const Json& form, AddClass& action) { action.class_name = form.value("name", ""); }
LUDUS_VIEW_FORM(AddClass::Result, label)

std::vector<ActionRoute> joining_routes() { return routes_of<AddClass>(); }

}  // namespace ludus::staff
