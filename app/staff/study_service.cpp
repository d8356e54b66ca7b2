#include "app/staff/study_service.h"

#include <fstream>

#include "app/server/server.h"
#include "app/staff/projector/projection.h"
#include "engine/core/message.h"
#include "storage/copies/backup_folder.h"
#include "storage/system/warning.h"
#include "storage/trial/consent.h"

namespace ludus::staff {
namespace {

namespace fs = std::filesystem;

// It holds the port of a lesson that is under way.
fs::path port_note(const fs::path& study) { return backup_folder(study) / ".port"; }

bool is_permitted(const Study& study, const std::string& pupil) {
  return has_pupil(study, pupil) && may_import(study, pupil);
}

}  // namespace

StudyService::StudyService(const fs::path& file, Address address)
    : file_(file), address_(std::move(address)), study_(file) {}

StudyService::~StudyService() = default;

Projection& StudyService::projection(const Actor& actor) {
  const std::lock_guard lock(projections_mutex_);
  std::unique_ptr<Projection>& own = projections_[actor.account];
  if (!own) own = std::make_unique<Projection>();
  return *own;
}

Study StudyService::snapshot() {
  // The open study first puts back a file that has been replaced.
  study_.use([](Study&) {});
  return {file_, Access::read};
}

std::optional<views::ClassRow> StudyService::row_of(const views::ClassName& group) {
  std::optional<views::ClassRow> row = cache_.row(group);
  if (!row || server() == nullptr) return row;
  std::set<std::string> ids;
  for (const views::PupilRow& one : row->pupils) ids.insert(one.pupil.id);
  const auto present = server()->classroom().presence(ids);
  row->is_paused = server()->classroom().is_paused(row->label);
  for (views::PupilRow& one : row->pupils) {
    if (present.contains(one.pupil.id)) one.presence = present.at(one.pupil.id);
  }
  return row;
}

std::optional<views::ClassRow> StudyService::class_row(const std::string& label) {
  for (const views::ClassName& one : cache_.classes()) {
    if (one.label() == label) return row_of(one);
  }
  return std::nullopt;
}

// A class at a time, so that pupils' moves get in between.
views::Overview StudyService::overview(const Actor& actor) {
  views::Overview overview = cache_.heading();
  for (const views::ClassName& one : cache_.classes()) {
    if (!actor.has_class(one.school, one.name)) continue;
    if (auto row = row_of(one)) overview.classes.push_back(std::move(*row));
  }
  server::Server* running = server();
  if (running == nullptr) return overview;
  // Trouble with a hosted study's computer or network is not the teacher's to mend.
  overview.serving = {running->urls(), is_hosted() ? std::vector<Message>() : running->warnings(),
                      is_hosted() || running->has_had_a_device()};
  for (const auto& warning : {port_warning_, running->sleep_warning()}) {
    if (warning) overview.serving->warnings.push_back(*warning);
  }
  if (is_windows && !overview.serving->has_had_a_device) {
    overview.serving->warnings.emplace_back(
        msg("If Windows asks whether Ludus may use the network, allow both private and public "
            "networks. If it wants an administrator's password, ask your IT staff."));
  }
  return overview;
}

views::LiveResults StudyService::analyse_pupils(const views::ClassRow& group,
                                                std::chrono::milliseconds lag) {
  const std::lock_guard lock(analyser_mutex_);
  return analyser_.analyse_pupils(group, lag);
}

views::LiveResults StudyService::analyse(const views::ClassRow& group) {
  const std::lock_guard lock(analyser_mutex_);
  return analyser_.analyse(group);
}

void StudyService::start_server(const std::function<void(server::Server&)>& each_second,
                                const server::Hosting* hosting) {
  const std::lock_guard lock(start_mutex_);
  const bool may_move = address_.port != 0 && !address_.is_port_fixed;
  // After a crash, pupils' screens wait at the address that they had, so that port comes first.
  int wanted = address_.port;
  if (int noted = 0; may_move && std::ifstream(port_note(file_)) >> noted) wanted = noted;
  constexpr int most_tries = 10;
  for (int tries = 0; !server_; ++tries) {
    try {
      server_ = std::make_unique<server::Server>(
          study_, address_.host, tries == 0 ? wanted : address_.port + tries, each_second,
          hosting ? std::optional(*hosting) : std::nullopt);
    } catch (const server::PortTaken&) {
      if (!may_move || tries + 1 == most_tries) throw;
      continue;
    }
    if (may_move && server_->port() != wanted) {
      port_warning_ =
          msg("The address has changed, because another program is using port {port}. Pupils who "
              "had the old address must type this one.",
              std::to_string(wanted));
    }
    running_ = server_.get();
  }
  if (may_move) std::ofstream(port_note(file_)) << server_->port();
}

server::Server& StudyService::needed_server() const {
  if (server() == nullptr) fail(msg("the lesson has not started."));
  return *server();
}

std::map<std::string, server::Presence> StudyService::pupils_at_work() const {
  if (server() == nullptr) return {};
  auto present = server()->classroom().presence();
  std::erase_if(present, [](const auto& one) { return one.second.is_over; });
  return present;
}

void StudyService::free_devices(const std::set<std::string>& pupils, Dismissal why) {
  if (server() == nullptr) return;
  server()->classroom().dismiss([&](const Pupil& pupil) { return pupils.contains(pupil.id); }, why);
}

void StudyService::change_consents(const std::function<void(Study&)>& change) {
  study_.use([&](Study& study) {
    std::map<std::string, bool> was_permitted;
    for (const auto& [pupil, presence] : pupils_at_work())
      was_permitted[pupil] = is_permitted(study, pupil);
    change(study);
    std::set<std::string> refused;
    std::vector<std::string> permitted;
    for (const auto& [pupil, was] : was_permitted) {
      if (was == is_permitted(study, pupil)) continue;
      if (was) refused.insert(pupil);
      if (!was) permitted.push_back(pupil);
    }
    free_devices(refused, Dismissal::card_changed);
    // Sending them back to the start in mid-lesson is for the teacher to decide.
    if (permitted.empty()) return;
    const People& people = people_of(study);
    for (std::string& pupil : permitted)
      pupil = views::named(pupil_with_id(study, pupil), people).shown();
    warn_user(
        msg("{permitted} signed in before the permission came. Work is kept only from the next "
            "sign-in, which begins the lesson again.",
            and_list({permitted.begin(), permitted.end()})));
  });
}

void StudyService::after_a_lesson() {
  if (server() == nullptr || is_hosted()) return;
  study_.back_up_lesson();
  std::error_code missing;
  if (pupils_at_work().empty()) fs::remove(port_note(file_), missing);
}

}  // namespace ludus::staff
