#pragma once

#include <functional>
#include <optional>
#include <string>

#include "protocols/model/phrases.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/screen.h"

namespace ludus::inline host {

// The server cannot be reached for now. The same call is to be tried again until it can.
class Offline : public Error {
 public:
  using Error::Error;
};

// What a pupil's client talks to. Each call returns the screen to show, and returns only when all
// that led to that screen is safely stored. A call may take a while, and one thread makes them all.
//
// A Refusal is for the pupil to put right. Any other exception means that nothing was stored and
// nothing changed, so the same call can be tried again.
class Host {
 public:
  virtual ~Host() = default;

  virtual std::string lesson_title() const = 0;
  // For the client's own words too. They do not change while the host lives.
  virtual const Phrases& phrases() const {
    static const Phrases ours;
    return ours;
  }
  // Resumes where the pupil was, if a sitting is under way.
  virtual Screen sign_in(const std::string& code) = 0;
  virtual Screen submit(const Input& input) = 0;
  // Ends the wait of a screen that has `wait_ms`.
  virtual Screen advance(int screen_id) = 0;
  virtual void sign_out() = 0;

  // With a server, a teacher can act too. Then `noticed` is called, on any thread, and `look` gives
  // the screen as it now is.
  virtual void on_notice(std::function<void()> /*noticed*/) {}
  virtual std::optional<Screen> look() { return std::nullopt; }
  // As of the last call.
  virtual bool is_paused() const { return false; }
  // The screen is a class vote, which lies over the pupil's own.
  virtual bool is_aside() const { return false; }
};

}  // namespace ludus::inline host
