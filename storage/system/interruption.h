#pragma once

// Ctrl+C, or a request to end. It ends a program at once, unless that would leave something half
// written. Then it waits to be noticed, and only a second one ends the program.

namespace ludus::inline storage {

void catch_interruptions();
bool is_interrupted();
// Ends the program as the interruption would have, if there was one, so that a script stops too.
void end_if_interrupted();

// Call the first before making anything that must be cleaned up, and the second once it is gone.
void hold_interruptions();
void release_interruptions();

}  // namespace ludus::inline storage
