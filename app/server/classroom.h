#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "app/host/attendance.h"
#include "app/host/background_judge.h"
#include "app/server/presence.h"
#include "app/server/watch.h"

namespace ludus::server {

// The device is to sign in again.
class UnknownToken : public std::runtime_error {
 public:
  UnknownToken() : runtime_error("Sign in first.") {}
};

// What a device is to show.
struct View {
  std::string screen_json;
  // An input counts only if it quotes the tag of the screen as it now is. So one that is sent
  // again, because its reply was lost, counts once.
  std::string tag;
  bool is_paused = false;
  std::string notice;  // changes whenever the teacher does something to this device
  // A class vote, which lies over the pupil's own screen. The pupil's clock stands still meanwhile.
  bool is_aside = false;
  std::string own_code;  // for a device that joined with a class code, to sign in again with

  static View of(const Screen& screen);
};

class ClassVote;

// Every device in a lesson. Any number of threads may use it, and one device's slow call holds up
// no other's. Failures are as for a Host.
class Classroom {
 public:
  explicit Classroom(SharedStudy& study);

  // Returns a token for the calls below. Any other device that has this pupil is dismissed.
  std::string sign_in(const std::string& pupil, const std::string& device_kind,
                      const std::string& language = "", std::string token = new_secret());
  View look(const std::string& token);
  View submit(const std::string& token, const std::string& tag, const Input& input);
  View advance(const std::string& token, int screen_id);
  // Calls `reply` with the device's notice once that differs from `seen`, or after a while.
  void watch(const std::string& token, const std::string& seen,
             std::function<void(const std::string&)> reply);
  void sign_out(const std::string& token);

  // A class is named by its label.
  void pause(const std::string& class_label, bool is_paused);
  std::set<std::string> paused_classes() const;
  bool is_paused(const std::string& label) const { return paused_classes().contains(label); }
  // Ends the step that the pupil is on. Throws an Error if the pupil is not signed in.
  void move_on(const std::string& pupil);
  // To be called once the pace or the follow-ups of these pupils have been changed in the study.
  void redirect(const std::set<std::string>& pupils);
  // Frees each device that has such a pupil.
  void dismiss(const std::function<bool(const Pupil&)>& is_meant, Dismissal why);
  // Lets go of a pupil's device, which then finds its sitting again by its token. For a sitting
  // that has just been given to another pupil, in the same use of the study.
  void reload(const std::string& pupil);

  // Lays a vote over the screens of a class, or with null, takes it away.
  void set_vote(const std::string& class_label, std::shared_ptr<ClassVote> vote);
  void vote_has_changed(const std::string& class_label);
  std::shared_ptr<ClassVote> vote_of(const std::string& class_label) const;
  // One for each device of the class that is in touch, and is or would be shown a vote.
  std::set<std::string> voters(const std::string& class_label) const;

  Partners& partners() { return partners_; }

  // By pupil.
  std::map<std::string, Presence> presence() const;
  std::map<std::string, Presence> presence(const std::set<std::string>& pupils) const;

  // As of the last `tidy`.
  int pupils_in_touch() const { return pupils_in_touch_; }

  // To be called every second or so: it answers old watches, draws partners, and forgets devices
  // long gone.
  void tidy();

 private:
  struct Client;
  using ClientPointer = std::shared_ptr<Client>;

  ClientPointer new_client(const std::string& token_hash);
  ClientPointer client_for(const std::string& token);
  void resume(Client& client);
  void claim_pupils(Client& client, const Party& party);
  View act(const std::string& token, const std::function<void(Client&)>& action);
  View view_of(Client& client);
  void notify_pupil(const std::string& pupil, bool is_fresh_start);
  std::map<std::string, Contact> contacts() const;
  void notify_class(const std::string& class_label);

  SharedStudy& study_;
  Throttle sign_ins_{pupil_sign_in_rate};
  Throttle requests_{device_rate};
  std::atomic<int> pupils_in_touch_ = 0;
  Partners partners_;
  BackgroundJudge judge_;
  // Locks are taken in this order: a client's, the partners', a sitting's, the study's, this one.
  // A solver may run under a client's and a sitting's, but under none of the others.
  mutable std::mutex mutex_;
  std::map<std::string, ClientPointer> clients_;    // by the token's hash
  std::map<std::string, std::string> last_claims_;  // for each pupil, such a hash
  std::set<std::string> paused_classes_;
  std::map<std::string, std::shared_ptr<ClassVote>> votes_;  // by class
};

}  // namespace ludus::server
