#pragma once

#include "protocols/sitting/step_state.h"
#include "protocols/steps/fractions/quiz.h"

namespace ludus::inline protocols {

namespace button {
constexpr std::string_view help = "help";
}

std::vector<OfferedButton> quiz_buttons(const Quiz& quiz);
// Fills in all but the screen's id, share done and buttons.
void show_quiz(const Quiz& quiz, const Phrases& phrases, Screen& screen);

}  // namespace ludus::inline protocols
