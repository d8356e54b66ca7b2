#pragma once

#include <string>
#include <vector>

#include "protocols/sitting/screen.h"
#include "storage/study/pupils.h"

namespace ludus::inline host {

// What a paired sitting is for.
struct PairedStep {
  int protocol_version = 0;
  std::string step;
  int games_played = 0;
};

// The pupils of a sitting, and what they have come for.
struct Party {
  std::vector<Pupil> pupils;       // by seat
  std::vector<std::string> names;  // to call them by
  const Visit* visit = nullptr;
  std::optional<SittingRecord> resumed;
  std::optional<PairedStep> paired;

  std::vector<std::string> ids() const;
};

// How pupils come to a device.
struct Coming {
  // Names never cross the network, so a served lesson calls pupils by the start of their codes.
  bool is_served = false;
  // The sitting that the device had before the server restarted, and whether it had finished.
  std::optional<Id> had;
  bool had_finished = false;
};

// All that comes before a sitting: asking if an old group is together, gathering a new one, telling
// whoever has to start again, and asking each pupil for assent.
class CheckIn {
 public:
  // `protocol` is the newest, in the device's language. Throws a Refusal if no visit is due.
  CheckIn(Study& study, const Protocol& protocol, const std::string& pupil, const Coming& coming);

  bool is_done() const { return stage_ == Stage::assent && next_to_ask() == party_.pupils.size(); }
  // Its ids are negative, so they are never a sitting's.
  Screen screen() const;
  void take(const Input& input);
  const Party& party() const { return party_; }

 private:
  enum class Stage { old_group, gathering, start_over, assent };

  void seat(const std::vector<std::string>& pupils);
  void resume(SittingRecord sitting);
  void ask_about(const SittingRecord& old_group);
  void rejoin_old_group();
  void gather();
  void end_gathering();
  void add_partner(const std::string& code);
  void name_pupils();
  std::size_t next_to_ask() const;

  Study& study_;
  const Protocol& protocol_;
  bool is_served_;
  Party party_;
  Stage stage_ = Stage::assent;
  std::string old_partners_;  // in words
  int screen_id_ = -1;
};

// Asks for a pupil's assent, with a protocol's consent step.
Screen consent_screen(const Protocol& protocol, std::string_view condition, int id);

}  // namespace ludus::inline host
