#pragma once

// The measurements behind docs/checks.md and docs/speed.md. Each prints its table.

namespace ludus::bench {

void time_judges();
void measure_sampling_error();
void study_battleship_players();

}  // namespace ludus::bench
