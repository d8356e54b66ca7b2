#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

#include "app/staff/staff_server.h"
#include "engine/language/language.h"

namespace ludus::console {

struct Settings {
  int port = 0;            // the console's own
  staff::Address address;  // the pupils' server's
  std::filesystem::path studies_folder;
  Language language;
};

struct OpenStudy {
  OpenStudy(const std::filesystem::path& file, const staff::Address& address)
      : service(file, address) {}

  staff::StudyService service;
  staff::StaffServer staff_server{service};
};

// All that a console holds: one open study at most. Any thread may use it.
class Home {
 public:
  explicit Home(Settings settings) : settings_(std::move(settings)) {}

  const Settings& settings() const { return settings_; }
  // Null if none is open. It stays open for as long as this is held, which must not be long.
  std::shared_ptr<OpenStudy> study() const;
  // If this fails, the one that was open still is.
  void open(const std::filesystem::path& file);
  void close();

  // Pages that belong to no study.
  staff::PageShelf& pages() { return pages_; }
  // Keeps a lesson that is being tried, in place of the last.
  void keep_preview(std::shared_ptr<void> preview);

  // For what went wrong before any page was open to say so. It is given out once.
  void leave_notice(Message notice);
  Message take_notice();

 private:
  void replace(std::shared_ptr<OpenStudy> study);

  Settings settings_;
  staff::PageShelf pages_;
  std::mutex opening_;  // taken before the other
  mutable std::mutex mutex_;
  std::shared_ptr<OpenStudy> study_;
  std::shared_ptr<void> preview_;
  Message notice_;
};

}  // namespace ludus::console
