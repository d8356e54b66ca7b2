#include "app/console/home_actions.h"

#include "app/host/error_words.h"
#include "app/staff/access/account_actions.h"
#include "app/staff/view_actions.h"
#include "app/staff/view_forms.h"
#include "storage/copies/backup_folder.h"

namespace ludus::console {

const std::vector<HomeAction>& home_actions() {
  static const std::vector<HomeAction> all = [] {
    std::vector<HomeAction> found = study_file_actions();
    std::ranges::copy(gallery_actions(), std::back_inserter(found));
    return found;
  }();
  return all;
}

staff::Json console_state(staff::StudyService* service, const staff::Actor& actor,
                          const staff::Json& action) {
  staff::Json state = {
      {"who", static_cast<const Remit&>(actor)}, {"study", nullptr}, {"notice", ""}};
  state["who"].update({{"name", actor.name}, {"is_remote", actor.is_remote()}});
  if (service == nullptr) return state;
  const std::filesystem::path& file = service->file();
  if (actor.is_remote()) {
    state["study"] = {{"path", "hosted"}, {"stem", file.stem().string()}};
  } else {
    state["study"] = file_form(file);
    state["study"].update({{"folder", file.parent_path()}, {"backups", backup_folder(file)}});
  }
  // Looking at the study is what notices that its file has been replaced.
  try {
    state["who"]["is_blind"] =
        actor.is_blind && !service->guard().refusal(actor, staff::Right::see_conditions).empty();
    state["study"]["has_protocol"] = service->study().protocol() != nullptr;
    if (actor.role == staff::Role::teacher ||
        (actor.role == staff::Role::researcher && !action.value("is_at_workbench", false)))
      state["overview"] = service->run(actor, staff::ShowClasses{});
  } catch (const Error& error) {
    state["alert"] = window_words(error);
  }
  const SharedStudy::Alerts alerts = service->study().alerts();
  if (!alerts.failure.empty() || !state.contains("alert"))
    state["alert"] = capitalised(alerts.failure.empty() ? alerts.put_back : alerts.failure);
  return state;
}

server::Response console_file(const std::string& path, const Language& language,
                              const std::vector<const staff::PageShelf*>& shelves) {
  const std::string address = path.substr(std::min<std::size_t>(1, path.size()));
  if (!address.starts_with(staff::PageShelf::prefix)) return server::web_file("staff", path);
  for (const staff::PageShelf* shelf : shelves) {
    if (auto page = shelf->find(address))
      return {200, std::move(*page), "text/html; charset=utf-8", true};
  }
  return {404, language(msg("This page has gone. Ask the console for it again.")),
          "text/plain; charset=utf-8"};
}

}  // namespace ludus::console
