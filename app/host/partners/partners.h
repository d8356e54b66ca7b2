#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "app/host/live_sitting.h"
#include "storage/trial/partnerships.h"

namespace ludus::inline host {

// A pupil at a step that needs a partner.
struct Arrival {
  Pupil pupil;
  Id own_sitting = 0;
  const Visit* visit = nullptr;
  int protocol_version = 0;
  std::string step;
  int most_games = 0;
};

// What the server has heard from a pupil's device.
enum class Contact { away, idle, here };

// How things stand for a pupil who has arrived.
struct Meeting {
  enum class Stage {
    seeking,
    awaiting,  // the partner is not at this step
    playing,
    left,   // by the partner
    alone,  // the other games are to be against the computer
    done,
  };

  Stage stage = Stage::seeking;
  int games_played = 0;
  // For one who is seeking.
  Pairing way = Pairing::random;
  int number = 0;  // by which a partner can choose this pupil
  bool lacks_level = false;
  bool has_waited_long = false;
  // For one who is playing.
  std::shared_ptr<LiveSitting> sitting;
  Seats seat;
  Contact partner = Contact::away;
};

// Pairs the pupils of a served study who are at their own devices, and owns their paired sittings.
// Partners stay together for a visit, until one of them chooses otherwise.
//
// Any thread may use it, but not while it holds the study or a sitting.
class Partners {
 public:
  // It is told whose screen may have changed, and whether that gives the pupil something new to do.
  // It must not call back.
  using Notify = std::function<void(const std::string& pupil, bool is_fresh_start)>;

  Partners(SharedStudy& study, Notify notify) : study_(study), notify_(std::move(notify)) {}

  void notify(const std::string& pupil) const { notify_(pupil, true); }

  // To be called for each screen and input. It begins the pair's sitting once both are there.
  Meeting arrive(const Arrival& arrival);
  // The pupil is at some other part of the lesson.
  void depart(const std::string& pupil);

  // These are for a pupil who has arrived.
  void set_level(const std::string& pupil, std::optional<int> level);
  // False if nobody whom this pupil may play has that number.
  bool choose(const std::string& pupil, int number);
  void seek_another(const std::string& pupil);

  // These are for the teacher too. Any earlier partner is told.
  void play_alone(const std::string& visit, const std::string& pupil);
  void pair(const std::string& visit, const std::string& one, const std::string& other);

  struct Summary {
    std::string partner;
    bool is_waiting = false;
    bool is_playing = false;
    bool is_away = false;
  };
  Summary summary_of(const std::string& visit, const std::string& pupil);

  // To be called every second, with those who are not away. It draws partners, and stores nothing.
  void tick(const std::map<std::string, Contact>& contacts);

 private:
  struct Member : Partnership {
    std::string pupil;
    std::string visit;
    Id own_sitting = 0;
    std::optional<Arrival> arrival;  // while at the step
    std::shared_ptr<LiveSitting> live;
    Contact contact = Contact::away;
    bool was_left = false;
    bool is_alone = false;

    Pairing way = Pairing::random;
    int number = 0;
    int seconds_waited = 0;
    bool has_level = false;  // it has been looked for, whatever was found
    std::optional<int> level;

    bool is_seeking() const;
    bool can_play(const Member& other) const;
  };

  Member& member(const std::string& visit, const std::string& pupil);
  // Null unless that pupil has this one for a partner too.
  Member* partner_of(const Member& own);
  void changed(const Member& one);
  void save();
  void join(Member& one, Member& other);
  void separate(Member& own);
  void begin_sitting(Member& own, Member& other);
  void end_sitting(Member& own);
  void check_sitting(Member& own);
  Meeting meeting_of(Member& own);
  int fresh_number();
  void draw();

  SharedStudy& study_;
  Notify notify_;
  std::mutex mutex_;
  std::map<std::pair<std::string, std::string>, Member> members_;  // by visit and pupil
  std::map<std::string, Member*> arrived_;                         // by pupil
  std::set<const Member*> unsaved_;
};

}  // namespace ludus::inline host
