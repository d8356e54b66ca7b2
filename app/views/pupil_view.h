#pragma once

// What one pupil's moves and answers show, worded for the teacher.

#include <memory>
#include <string>
#include <vector>

#include "app/views/class_results.h"
#include "app/views/overview.h"
#include "engine/core/message.h"
#include "engine/language/language.h"

namespace ludus::inline analysis {
struct WalkthroughFrame;
}

namespace ludus::views {

// One game in one step.
struct PupilStep {
  struct PlayLink {
    std::size_t index;  // among all of the pupil's plays
    Message label;      // "2: win"
  };

  Message title;
  Badge badge;
  Message sentence;
  Message question;
  std::vector<Message> measures;
  std::vector<Message> evidence;   // the most telling moves
  std::vector<Message> own_words;  // with a few words in place of any that may not be shown
  std::vector<PlayLink> plays;
  std::optional<Scene> progress;
};

Message result_words(PlayResult result);

PupilStep pupil_step(const PupilAnalysis& analysis, const StepResult& result);

struct PupilView {
  std::vector<PupilStep> steps;  // the latest first
  std::vector<std::pair<Message, Message>> other_answers;
  std::shared_ptr<const PupilAnalysis> analysis;
};

PupilView pupil_view(PupilAnalysis replayed);

std::vector<WalkthroughFrame> replay_of(const PupilView& pupil, std::size_t play,
                                        const ClassRow& group, const Language& language);

}  // namespace ludus::views
