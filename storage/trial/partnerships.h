#pragma once

// Who plays whom at their own devices. Like the pace, this is how things stand now, and no pack or
// merge carries it. Writers run inside the caller's transaction.

#include <string>

#include "storage/study/pupils.h"

namespace ludus::inline storage {

// One pupil's, in one visit.
struct Partnership {
  std::string partner;  // empty if there is none
  std::string step;     // the latest step for partners that the pupil has reached
  int games = 0;        // of that step, finished in sittings that have ended
  Id sitting = 0;       // the paired one that is under way
};

// Two pupils who were allocated as a pair begin as partners.
Partnership partnership_of(const Study& study, const std::string& visit, const std::string& pupil);
// Nothing is kept of a pupil who may not be recorded, nor that such a pupil was the partner.
void keep_partnership(Study& study, const std::string& visit, const std::string& pupil,
                      Partnership now);

// Both are for the class that the pupil is in. The visit must have `partners`.
Pairing pairing_of(const Study& study, const Visit& visit, const std::string& pupil);
void set_pairing(Study& study, const std::string& visit, const std::string& pupil, Pairing way);

}  // namespace ludus::inline storage
