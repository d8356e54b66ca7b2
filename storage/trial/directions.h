#pragma once

// A class's pace and pause, and the follow-ups that pupils have yet to begin. Like gates, these are
// how things stand now, and no pack or merge carries them. Writers run inside the caller's
// transaction.

#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "protocols/sitting/pace.h"
#include "storage/study/pupils.h"

namespace ludus::inline storage {

// Both are for the class that the pupil is in.
Pace pace_of(const Study& study, const std::string& visit, const std::string& pupil);
void set_pace(Study& study, const std::string& visit, const std::string& pupil, const Pace& pace);

// A class is named by its label.
void set_paused(Study& study, const std::string& class_label, bool is_paused);
std::set<std::string> classes_paused_within(const Study& study, std::chrono::milliseconds time);

// In the order given.
std::vector<Extra> waiting_follow_ups(const Study& study, const std::string& pupil);
// These return false if nothing changed.
bool add_follow_up(Study& study, const std::string& pupil, const Extra& extra);
bool remove_follow_up(Study& study, const std::string& pupil, const std::string& step);

}  // namespace ludus::inline storage
