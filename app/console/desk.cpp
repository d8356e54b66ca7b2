#include "app/console/desk.h"

#include <algorithm>
#include <fstream>

#include "analysis/report/cards.h"
#include "app/server/server.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "storage/copies/backup_folder.h"
#include "storage/import/enrol.h"
#include "storage/system/clock.h"
#include "storage/system/crypto.h"
#include "storage/trial/allocation.h"
#include "storage/trial/consent.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"
#include "storage/trial/gates.h"

namespace ludus::console {
namespace {

namespace fs = std::filesystem;

fs::path free_name(const fs::path& folder, std::string stem) {
  std::ranges::replace_if(
      stem,
      [](char letter) {
        return std::string_view("/\\:*?\"<>|.").find(letter) != std::string::npos;
      },
      '-');
  fs::path file = folder / (stem + ".ludus");
  for (int number = 2;
       fs::exists(file) || fs::exists(file.string() + "-names") || fs::exists(backup_folder(file));
       ++number)
    file = folder / fmt::format("{} ({}).ludus", stem, number);
  return file;
}

// It holds the port of a lesson that is under way.
fs::path port_note(const fs::path& study) { return backup_folder(study) / ".port"; }

bool is_anyone_at_work(server::Server& server) {
  return std::ranges::any_of(server.classroom().presence(),
                             [](const auto& one) { return !one.second.is_over; });
}

Audience audience_of(const ClassRow& group) { return {group.any().school, group.any().class_name}; }

}  // namespace

fs::path Desk::create(const fs::path& folder, const ProtocolSource& protocol,
                      const ClassList& pupils) {
  fs::create_directories(folder);
  fs::path file = free_name(folder, pupils.pupils.at(0).class_name);
  Study::create(file, protocol, secure_random() >> 1);
  try {
    Study study(file, Access::write);
    enrol(study, pupils.pupils);
  } catch (const Error&) {
    fs::remove(file);
    throw;
  }
  return file;
}

Desk::Desk(const fs::path& file, Address address)
    : file_(file), address_(std::move(address)), study_(file) {}

Desk::~Desk() = default;

Overview Desk::overview() {
  Overview overview =
      study_.use([&](Study& study) { return overview_of(study, names_.people_of(study)); });
  if (!server_) return overview;
  overview.serving = {server_->urls(), server_->warnings(), server_->has_had_a_device()};
  for (const auto& warning : {port_warning_, server_->sleep_warning()}) {
    if (warning) overview.serving->warnings.push_back(*warning);
  }
  const std::map<std::string, server::Presence> present = server_->classroom().presence();
  for (ClassRow& group : overview.classes) {
    group.is_paused = server_->classroom().is_paused(group.label);
    for (PupilRow& row : group.pupils) {
      if (present.contains(row.pupil.id)) row.presence = present.at(row.pupil.id);
    }
  }
  return overview;
}

fs::path Desk::write_cards(const std::string& class_label) {
  if (!cards_folder_) cards_folder_.emplace(fs::absolute(file_));
  fs::path page = cards_folder_->path() / "cards.html";
  study_.use([&](Study& study) { ludus::write_cards(study, class_label, page); });
  return page;
}

std::string Desk::add_lesson(const GameLesson& lesson) {
  const ProtocolSource amended = with_lesson(lesson, study_.use([](Study& study) {
    return study.protocol() ? study.protocol_at(study.protocol_version()).source : ProtocolSource{};
  }));
  return study_.use([&](Study& study) {
    study.amend(amended);
    return study.protocol()->visits.back().id;
  });
}

void Desk::record_permissions(const std::map<std::string, bool>& by_pupil) {
  if (by_pupil.empty()) return;
  study_.commit([&](Study& study) {
    for (const auto& [pupil, given] : by_pupil)
      record_consent(study, pupil, ConsentKind::permission, {given, today()});
    log_staff_action(study, "permissions", counted(std::ssize(by_pupil), "pupil"));
  });
  // A sitting that is under way would go on being recorded.
  if (server_)
    server_->classroom().dismiss(
        [&](const Pupil& pupil) { return by_pupil.contains(pupil.id) && !by_pupil.at(pupil.id); },
        Dismissal::card_mended);
}

// After a crash, pupils' screens wait at the address that they had, so that port comes first.
void Desk::start_server() {
  int wanted = address_.port;
  if (int noted = 0; wanted != 0 && std::ifstream(port_note(file_)) >> noted) wanted = noted;
  // Another study's lesson may have it.
  constexpr int most_tries = 10;
  for (int tries = 0; !server_; ++tries) {
    try {
      server_ = std::make_unique<server::Server>(study_, address_.host,
                                                 tries == 0 ? wanted : address_.port + tries);
    } catch (const server::PortTaken&) {
      if (tries + 1 == most_tries) throw;
    }
  }
  port_warning_.reset();
  if (wanted != 0 && server_->port() != wanted) {
    port_warning_ = fmt::format(
        "The address has changed, because another program is using port {}. Pupils who had the old "
        "address must type this one.",
        wanted);
  }
}

void Desk::start(const ClassRow& group, const std::string& visit) {
  if (!server_) start_server();
  if (address_.port != 0) std::ofstream(port_note(file_)) << server_->port();
  study_.use([&](Study& study) {
    // In an ordinary term, whoever missed last week joins in with this week. A trial keeps order.
    for (const std::string& other : group.open_visits) {
      if (other != visit && study.protocol()->design.conditions.empty())
        set_gate(study, other, audience_of(group), false);
    }
    set_gate(study, visit, audience_of(group), true);
  });
}

void Desk::pause(const ClassRow& group, bool is_paused) {
  if (server_) server_->pause(group.label, is_paused);
}

void Desk::end_lesson(const ClassRow& group) {
  study_.use([&](Study& study) {
    for (const std::string& visit : group.open_visits)
      set_gate(study, visit, audience_of(group), false);
  });
  if (!server_) return;
  server_->classroom().dismiss(
      [&](const Pupil& pupil) { return pupil.class_label() == group.label; },
      Dismissal::lesson_over);
  pause(group, false);
  study_.back_up_lesson();
  std::error_code missing;
  if (!is_anyone_at_work(*server_)) fs::remove(port_note(file_), missing);
}

void Desk::move_on(const std::string& pupil) {
  if (!server_) fail("the lesson has not started.");
  server_->move_on(pupil);
}

void Desk::swap_cards(const std::string& visit, const PupilRow& one, const PupilRow& other) {
  if (!one.visits_begun.contains(visit) && !other.visits_begun.contains(visit))
    fail("neither card has been used in this lesson, so there is nothing to mend.");
  const auto [from, to] = one.visits_begun.contains(visit)
                              ? std::pair(one.pupil.id, other.pupil.id)
                              : std::pair(other.pupil.id, one.pupil.id);
  study_.use([&](Study& study) {
    reassign_sittings(study, visit, from, to, true);
    if (server_)
      server_->classroom().dismiss(
          [&](const Pupil& pupil) { return pupil.id == from || pupil.id == to; },
          Dismissal::card_mended);
  });
}

void Desk::withdraw(const std::string& pupil, bool erases) {
  if (erases) {
    stop_serving();
    cards_folder_.reset();
  }
  study_.use([&](Study& study) {
    erases ? erase_pupil(study, pupil) : withdraw_pupil(study, pupil);
    if (server_)
      server_->classroom().dismiss([&](const Pupil& one) { return one.id == pupil; },
                                   Dismissal::stopped);
  });
}

void Desk::stop_serving() {
  if (!server_) return;
  if (is_anyone_at_work(*server_)) fail("pupils are still at work. End the lesson first.");
  server_.reset();
}

}  // namespace ludus::console
