#pragma once

#include <string>
#include <vector>

#include "protocols/sitting/screen.h"
#include "storage/study/pupils.h"

namespace ludus::inline host {

// Who is at a device, and what they have come for.
struct Party {
  std::vector<Pupil> pupils;       // by seat
  std::vector<std::string> names;  // to call them by
  const Visit* visit = nullptr;
  std::optional<SittingRecord> resumed;
};

// Names never cross the network, so a served lesson calls pupils by the start of their codes.
enum class CalledBy { name, card };

// All that comes before a sitting: gathering a group, telling whoever has to start again, and
// asking each pupil for assent.
class CheckIn {
 public:
  // Throws a Refusal if no visit is due. `finished` is a sitting that the device was showing before
  // the server restarted.
  CheckIn(Study& study, const std::string& pupil, CalledBy called_by,
          std::optional<Id> finished = {});

  bool is_done() const {
    return !gathering_ && !must_say_start_over_ && next_to_ask() == party_.pupils.size();
  }
  // Its ids are negative, so they are never a sitting's.
  Screen screen() const;
  void take(const Input& input);
  const Party& party() const { return party_; }

 private:
  void seat(const std::string& pupil);
  void add_partner(const std::string& code);
  void name_pupils();
  std::size_t next_to_ask() const;

  Study& study_;
  const Protocol& protocol_;
  CalledBy called_by_;
  Party party_;
  bool gathering_ = false;
  bool must_say_start_over_ = false;
  int screen_id_ = -1;
};

// Asks for a pupil's assent, with a protocol's consent step.
Screen consent_screen(const Protocol& protocol, std::string_view condition, int id);

}  // namespace ludus::inline host
