#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "app/host/device.h"
#include "app/host/shared_study.h"
#include "app/staff/access/guard.h"
#include "app/staff/action.h"
#include "app/staff/class_cache.h"
#include "app/staff/page_shelf.h"
#include "app/views/live_results.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::server {
class Server;
struct Hosting;
}  // namespace ludus::server

namespace ludus::staff {

struct Projection;

// Where pupils' devices reach the lesson.
struct Address {
  std::string host = "0.0.0.0";
  int port = 0;
  bool is_port_fixed = false;  // or else a later one is taken if it is in use
  std::string public_url;      // of a hosted study
};

// A study's one writer. It runs staff's actions, and during a lesson has the pupils' server. Any
// thread may use it.
class StudyService {
 public:
  explicit StudyService(const std::filesystem::path& file, Address address = {});
  ~StudyService();

  template <class Action>
  typename Action::Result run(const Actor& actor, const Action& action) {
    Demand demand{Action::name, Action::needs};
    if constexpr (requires { Action::takes_paths; }) demand.takes_paths = true;
    if constexpr (requires { action.reach(); }) demand.reach = action.reach();
    const Guard::Pass pass(guard_, actor, demand);
    if constexpr (requires { action.run(*this, actor); }) {
      return action.run(*this, actor);
    } else {
      return action.run(*this);
    }
  }

  const std::filesystem::path& file() const { return file_; }
  const Address& address() const { return address_; }
  bool is_hosted() const { return !address_.public_url.empty(); }
  PageShelf& pages() { return pages_; }
  Guard& guard() { return guard_; }
  // Does nothing if it is running. Another thread calls `each_second`.
  void start_server(const std::function<void(server::Server&)>& each_second = {},
                    const server::Hosting* hosting = nullptr);
  // Null until then.
  server::Server* server() const { return running_; }
  // Throws an Error until then.
  server::Server& needed_server() const;

  // The rest is what actions are made of.

  SharedStudy& study() { return study_; }
  // For long reading, which then holds up no pupil.
  Study snapshot();
  // Each member of staff has a projector of their own.
  Projection& projection(const Actor& actor);
  // Call it while using the study.
  const People& people_of(const Study& study) { return cache_.people_of(study); }
  // After a name has been changed.
  void forget_names() { cache_.forget_names(); }
  // Of the actor's classes.
  views::Overview overview(const Actor& actor = {});
  std::optional<views::ClassRow> class_row(const std::string& label);
  views::LiveResults analyse(const views::ClassRow& group);
  views::LiveResults analyse_pupils(const views::ClassRow& group,
                                    std::chrono::milliseconds lag = {});
  std::map<std::string, server::Presence> pupils_at_work() const;
  // Call it in the same use of the study as the change that is the reason, so that no move slips in
  // between.
  void free_devices(const std::set<std::string>& pupils, Dismissal why);
  // For a change that may bring a no. Whoever may then no longer be recorded loses the device.
  void change_consents(const std::function<void(Study&)>& change);
  // Backs up what pupils have done, unless the study is hosted: other schools would have to wait.
  void after_a_lesson();

 private:
  std::optional<views::ClassRow> row_of(const views::ClassName& group);

  std::filesystem::path file_;
  Address address_;
  SharedStudy study_;
  ClassCache cache_{study_, std::chrono::seconds(is_hosted() ? 2 : 0)};
  Guard guard_{study_, cache_};
  PageShelf pages_{is_hosted()};

  std::mutex projections_mutex_;
  std::map<std::int64_t, std::unique_ptr<Projection>> projections_;  // by account

  std::mutex analyser_mutex_;
  views::ClassAnalyser analyser_{study_};

  // These are written once, under this mutex, before `running_` is set.
  std::mutex start_mutex_;
  std::optional<Message> port_warning_;
  std::unique_ptr<server::Server> server_;
  std::atomic<server::Server*> running_ = nullptr;
};

}  // namespace ludus::staff
