#pragma once

#include <string_view>

#include "engine/core/error.h"
#include "protocols/model/protocol.h"
#include "protocols/sitting/event.h"

namespace ludus::inline protocols {

// An input that cannot be taken. The message is written for the pupil, who can try again.
class Refusal : public Error {
 public:
  using Error::Error;
};

// Puts an answer into its event, or throws a Refusal.
void record_answer(const Item& item, std::string_view answer, const Phrases& phrases, Event& event);

// For a number such as 1,000, whose mark may stand for thousands or for decimals: the words that
// ask which. Empty for any other.
std::string which_number(std::string_view typed, const Phrases& phrases);

// Marks the value that was recorded for a test's item.
bool is_correct(const Item& item, std::string_view recorded);

}  // namespace ludus::inline protocols
