#pragma once

// Ways to put strategies together.

namespace ludus::inline engine::board {

// Follows the first of the rules that has anything to say.
template <class... Rule>
auto first_of(Rule... rules) {
  return [=](const auto& turn) {
    decltype(turn.moves_where([](const auto&) { return true; })) chosen;
    (void)((chosen = rules(turn), !chosen.empty()) || ...);
    return chosen;
  };
}

inline constexpr auto win_now = [](const auto& turn) { return turn.finishing; };

}  // namespace ludus::inline engine::board
