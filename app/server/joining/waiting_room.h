#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/server/classroom.h"
#include "app/server/watch.h"

namespace ludus::server {

// The devices that have typed a class code, until they go on to the lesson. Nothing of one is
// stored until the teacher admits it, so a flood leaves no trace. Any thread may use it.
//
// A class is named by its label, and a waiting device by its alias.
class WaitingRoom {
 public:
  WaitingRoom(SharedStudy& study, Classroom& classroom) : study_(study), classroom_(classroom) {}

  struct State {
    std::string code;                  // empty while joining is closed
    std::vector<std::string> waiting;  // in the order of arrival
    int admitted = 0;                  // and still reading their own codes
  };
  State state(const std::string& label) const;
  bool is_any_class_open() const;

  // Each opening makes a new code. Those who are waiting outlast a closing.
  void open(const std::string& label);
  void close(const std::string& label);
  // Aliases that are not waiting are passed over, since a pupil may have just left.
  void admit(const Pupil& group, const std::vector<std::string>& aliases);
  // For one who is in the class already, and has forgotten the code.
  void admit_as(const std::string& alias, const Pupil& pupil);
  void turn_away(const std::string& label, const std::vector<std::string>& aliases);

  struct Knock {
    std::string code;  // in its printed form
    std::string address;
    std::string device_kind;
    std::string token;  // that the device has already, if any
    std::string language;
  };
  struct Joined {
    std::string token;
    View view;
  };
  // None if no class has the code. Throws a Refusal if there is no room.
  std::optional<Joined> join(const Knock& knock);

  // These give nothing, or false, for a token that is not here.
  std::optional<View> look(const std::string& token);
  std::optional<View> submit(const std::string& token, const std::string& tag, const Input& input);
  bool watch(const std::string& token, const std::string& seen, const Watch::Reply& reply);
  bool leave(const std::string& token);

  // To be called every second or so.
  void tidy();

 private:
  enum class Stage { waiting, admitted, turned_away, has_own_code };

  struct Visitor {
    std::string label;
    std::string alias;
    std::string address;
    std::string device_kind;
    const Phrases* phrases = nullptr;
    Stage stage = Stage::waiting;
    std::string own_code;
    Clock::time_point arrived = Clock::now();
    Clock::time_point last_contact = arrived;
    // A device whose first reply was lost joins again, and never uses this token.
    bool has_used_token = false;
    Watch watch;

    bool is_near() const { return Clock::now() - last_contact <= longest_quiet; }
    bool is_listed() const { return stage == Stage::waiting && has_used_token && is_near(); }
    void move_to(Stage next);
    Screen screen() const;
    View view() const;
  };

  Visitor* in_contact(const std::string& token);
  std::vector<Visitor*> waiting_among(const std::string& label,
                                      const std::vector<std::string>& aliases);
  void make_room(const std::string& label, const std::string& address, const Phrases& phrases);
  std::string alias_for(const Study& study, const std::string& label) const;

  SharedStudy& study_;
  Classroom& classroom_;
  // It is taken after the study's lock.
  mutable std::mutex mutex_;
  std::map<std::string, std::string> codes_;  // by class
  std::map<std::string, Visitor> visitors_;   // by the token's hash
};

}  // namespace ludus::server
