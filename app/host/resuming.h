#pragma once

// Which unfinished sitting pupils come back to. Of several, it is the one that got furthest.

#include <optional>
#include <string>
#include <vector>

#include "storage/study/log.h"

namespace ludus::inline host {

// Among one pupil's sittings. None in which anyone has since gone on in other company.
std::optional<SittingRecord> sitting_to_resume(const Study& study,
                                               std::vector<SittingRecord> sittings,
                                               const Visit& visit);
// For pupils who are known to be together, in any order.
std::optional<SittingRecord> sitting_of_group(const Study& study,
                                              const std::vector<std::string>& pupils,
                                              const Visit& visit);

}  // namespace ludus::inline host
