#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "app/console/lessons.h"
#include "app/console/name_cache.h"
#include "app/console/overview.h"
#include "app/host/shared_study.h"
#include "storage/system/output.h"
#include "storage/table/class_list.h"

namespace ludus::server {
class Server;
}

namespace ludus::console {

struct Address {
  std::string host = "0.0.0.0";
  int port = 0;
};

// All that a teacher does to a study and its lesson. One thread at a time may use it.
class Desk {
 public:
  // Makes a study in the folder, named after the first class, and gives its file.
  static std::filesystem::path create(const std::filesystem::path& folder,
                                      const ProtocolSource& protocol, const ClassList& pupils);

  Desk(const std::filesystem::path& file, Address address);
  ~Desk();

  const std::filesystem::path& file() const { return file_; }
  // Any thread may use this.
  SharedStudy& study() { return study_; }
  Overview overview();
  // Writes a page to print. It has names, so it goes beside the study, and only until that closes.
  std::filesystem::path write_cards(const std::string& class_label);

  // Returns the new visit's id.
  std::string add_lesson(const GameLesson& lesson);
  void record_permissions(const std::map<std::string, bool>& by_pupil);

  // Opens the visit for the class, and starts the server if it is not running.
  void start(const ClassRow& group, const std::string& visit);
  void pause(const ClassRow& group, bool is_paused);
  // Closes the class's visits, frees its devices, and backs up the study.
  void end_lesson(const ClassRow& group);
  void move_on(const std::string& pupil);
  // Gives each of the two whatever was done in the visit with the other's card.
  void swap_cards(const std::string& visit, const PupilRow& one, const PupilRow& other);
  void withdraw(const std::string& pupil, bool erases);
  // Throws an Error if anyone is at work.
  void stop_serving();

 private:
  void start_server();

  std::filesystem::path file_;
  Address address_;
  SharedStudy study_;
  NameCache names_;
  std::optional<ScratchFolder> cards_folder_;
  std::optional<std::string> port_warning_;
  std::unique_ptr<server::Server> server_;
};

}  // namespace ludus::console
