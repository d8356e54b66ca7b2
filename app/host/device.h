#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "app/host/check_in.h"

namespace ludus::inline host {

class BackgroundJudge;
class Partners;

// Why a device no longer has a sitting.
enum class Dismissal { none, finished, stopped, left, moved, card_changed, lesson_over };

// Where pupils have signed in.
struct Device {
  std::string kind;
  std::string token_hash;  // empty without a server
  // Called with the study locked, in the same use of it as reads the log that is to go on here.
  std::function<void(const Party&)> on_seated;
  // Any thread may set it. If it does so with the study locked, nothing more is stored from here.
  std::atomic<Dismissal> dismissal = Dismissal::none;
  // Both are null without a server.
  Partners* partners = nullptr;
  BackgroundJudge* judge = nullptr;
  // As the device asked for it. See Study::protocol_in.
  std::string language;

  bool is_served() const { return !token_hash.empty(); }
};

}  // namespace ludus::inline host
