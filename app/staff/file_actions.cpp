#include "app/staff/file_actions.h"

#include "app/pages/report.h"
#include "app/staff/action_forms.h"
#include "app/staff/action_table.h"
#include "storage/copies/backup.h"

namespace ludus {
inline namespace analysis {
LUDUS_ENUM_FORM(ExportFormat, export_format_names)
}

namespace staff {
namespace {

// By way of the open study, which first puts back a file that has been replaced.
Study snapshot_of(StudyService& service) {
  service.study().use([](Study&) {});
  return {service.file(), Access::read};
}

}  // namespace

BackUp::Result BackUp::run(StudyService& service) const {
  const Study study = snapshot_of(service);
  const bool has_names = std::filesystem::exists(study.names_path());
  back_up(study, file, has_names);
  return {has_names};
}

ShownPage WriteReport::run(StudyService& service) const {
  pages::write_report(snapshot_of(service), {.names = has_names, .language = staff_language()},
                      folder);
  return service.pages().add_folder(folder);
}

Export::Result Export::run(StudyService& service) const {
  return export_study(snapshot_of(service), folder, {.format = format});
}

LUDUS_FORM(BackUp, file)
LUDUS_VIEW_FORM(BackUp::Result, has_names)
LUDUS_FORM(WriteReport, folder, has_names)
LUDUS_FORM(Export, folder, format)

std::vector<ActionRoute> file_routes() { return routes_of<BackUp, WriteReport, Export>(); }

}  // namespace staff
}  // namespace ludus
