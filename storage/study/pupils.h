#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "storage/study/log.h"

namespace ludus::inline storage {

// Whether a pupil's work may be stored and analysed, and if not, why.
enum class PupilStanding { taking_part, no_consent, withdrawn };

// The standing, and for a pupil who takes part, how far they have come.
enum class PupilStatus { enrolled, started, finished, no_consent, withdrawn };

// As stored and exported: "no-consent". Empty for `taking_part`.
std::string standing_name(PupilStanding standing);
std::string status_name(PupilStatus status);

struct Pupil {
  std::string id;
  std::string school;
  std::string class_name;
  std::string condition;
  PupilStanding standing = PupilStanding::taking_part;
  bool simulated = false;
  std::map<std::string, std::string> covariates;
  // The pair, class or school that was allocated as one. It stays the same if the pupil moves.
  std::string unit;
  std::optional<int> turn;  // see protocols/model/plan.h

  bool takes_part() const { return standing == PupilStanding::taking_part; }
  // "7B", or "7B, Hill School".
  std::string class_label() const;
};

// A spare card that nobody has used stands for no child.
enum class Spares { used, all };

// By school, class and id. Only one pupil is in memory at a time.
void for_each_pupil(const Study& study, const std::function<void(const Pupil&)>& visit,
                    Spares spares = Spares::used);
std::vector<Pupil> all_pupils(const Study& study, Spares spares = Spares::used);
std::vector<Pupil> pupils_of_class(const Study& study, std::int64_t class_id,
                                   Spares spares = Spares::used);
// Throws an Error if there is none.
Pupil pupil_with_id(const Study& study, const std::string& id);
bool has_pupil(const Study& study, const std::string& id);
int count_pupils(const Study& study, bool simulated);
bool has_only_simulated_pupils(const Study& study);

// These add the school and class too if they are new, inside the caller's transaction.
void add_pupil(Study& study, const Pupil& pupil);
std::int64_t class_id_for(Study& study, const Pupil& pupil);
// Random, so that neither an id nor the order of ids says anything about a name.
std::string fresh_pupil_id(const Study& study);

// Throws an Error if there is no such class.
std::int64_t class_id_of(const Study& study, const std::string& school,
                         const std::string& class_name);

// By its name in any case. Throws an Error if there is none.
std::int64_t school_id_of(const Study& study, const std::string& school);

// If the study has the pupil's class already, takes its stored spelling and its school.
void match_known_class(const Study& study, Pupil& pupil);

PupilStatus status_of(const Study& study, const Pupil& pupil,
                      const std::vector<SittingRecord>& sittings);

bool has_completed(const std::vector<SittingRecord>& sittings, const Visit& visit);
// The first visit that has steps for the pupil and is not completed, or null.
const Visit* next_visit(const Protocol& protocol, const Pupil& pupil,
                        const std::vector<SittingRecord>& sittings);

}  // namespace ludus::inline storage
