#include "engine/games/search/pico_centro/pico_centro.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/games/board/bits.h"
#include "engine/games/search/degrees.h"
#include "engine/solve/information.h"

namespace ludus::inline engine::pico_centro {

PicoCentro::PicoCentro(const Options& options)
    : Mystery({msg("the number")}),
      length(options.integer("digits")),
      has_repeats(options.flag("repeats")),
      most_guesses(options.integer("guesses")),
      values_("pico centro values", options) {
  for (Code code = 0; std::ssize(digits_of(code)) == length; ++code) {
    Bits bits;
    std::array<int, 10> copies = {};
    int place = 0;
    for (const char digit : digits_of(code)) {
      bits.copies |= 1ULL << (10 * copies[digit - '0']++ + digit - '0');
      bits.placings |= 1ULL << (10 * place++ + digit - '0');
    }
    bits_.push_back(bits);
    guesses_.push_back(guess(code));
    if (has_repeats || std::ranges::max(copies) == 1) secrets_.push_back(guess(code));
  }
}

std::string PicoCentro::digits_of(Code code) const { return fmt::format("{:0{}}", code, length); }

int PicoCentro::answer(Code secret, Move move) const {
  const Bits& hidden = bits_[secret];
  const Bits& guessed = bits_[move.code];
  return answer_of(board::count(hidden.copies & guessed.copies),
                   board::count(hidden.placings & guessed.placings));
}

Standing PicoCentro::standing(const Clues& clues) const {
  const bool is_found = !clues.empty() && centro_of(clues.back().answer) == length;
  return {is_found || std::ssize(clues) >= most_guesses, is_found,
          static_cast<double>(clues.size())};
}

Moves PicoCentro::legal_moves(const Clues&) const {
  return {.described = {{guesses_.size(), [](const Move&) { return true; },
                         [this](Random& random) { return random.pick(guesses_); }}}};
}

// The n keeps a spreadsheet from dropping a leading zero, but a list typed by hand may lack it.
std::optional<Move> PicoCentro::parse_move(std::string_view text) const {
  if (text.starts_with('n')) text.remove_prefix(1);
  if (std::ssize(text) != length || text.find_first_not_of("0123456789") != std::string_view::npos)
    return std::nullopt;
  return guess(std::stoi(std::string(text)));
}

std::shared_ptr<const std::vector<Move>> PicoCentro::candidates(const Clues& clues) const {
  return candidates_.find_or(clues, [&] {
    return moves_where(secrets_, [&](Move secret) { return fits(*this, clues, secret.code); })
        .listed;
  });
}

Value PicoCentro::judge_among(const Clues& clues, const std::vector<Move>& fitting,
                              Move move) const {
  const int right = answer_of(length, length);
  const std::vector<double> counts =
      count_answers(fitting, right + 1, [&](Move secret) { return answer(secret.code, move); });
  // Whatever else the last guess tells comes too late.
  if (std::ssize(clues) + 1 == most_guesses)
    return judge_claim(counts[right], static_cast<double>(fitting.size()));
  return judge_guess(counts, counts[right]);
}

Value PicoCentro::judge(const Clues& clues, Move move) const { return (*values(clues))[move.code]; }

Survey PicoCentro::survey(const Clues& clues) const { return survey_of(guesses_, *values(clues)); }

std::shared_ptr<const std::vector<Value>> PicoCentro::values(const Clues& clues) const {
  return values_.find_or(clues, [&] {
    const auto fitting = candidates(clues);
    // Digits that no guess has used are interchangeable, so one guess speaks for all that differ
    // only in those. It is the one that uses the lowest of them, in order, and so comes first.
    std::string unused = "0123456789";
    for (const Clue& clue : clues) {
      for (const char digit : digits_of(clue.move.code)) std::erase(unused, digit);
    }
    std::vector<Value> found;
    for (const Move move : guesses_) {
      std::string met;
      Code twin = 0;
      for (char digit : digits_of(move.code)) {
        if (unused.find(digit) != std::string::npos) {
          if (met.find(digit) == std::string::npos) met += digit;
          digit = unused[met.find(digit)];
        }
        twin = 10 * twin + (digit - '0');
      }
      found.push_back(twin < move.code ? found[twin] : judge_among(clues, *fitting, move));
    }
    return found;
  });
}

std::optional<int> PicoCentro::goes_needed() const {
  if (has_repeats || length < 3) return std::nullopt;
  return length == 3 ? 6 : 7;
}

// While enough digits are untried, a guess of those alone. After that, any that fits the clues.
Moves PicoCentro::new_digits(const Clues& clues) const {
  std::uint64_t untried = first_copies;
  for (const Clue& clue : clues) untried &= ~bits_[clue.move.code].copies;
  const Moves fresh =
      moves_where(guesses_, [&](Move move) { return (bits_[move.code].copies & ~untried) == 0; });
  return fresh.empty() ? Moves{*candidates(clues)} : fresh;
}

Moves PicoCentro::one_digit_changed(const Clues& clues) const {
  if (clues.empty()) return {};
  return moves_where(guesses_, [&](Move move) {
    return centro_of(answer(clues.back().move.code, move)) == length - 1;
  });
}

bool PicoCentro::fits_picos(const Clues& clues, Move move) const {
  return std::ranges::all_of(clues, [&](const Clue& clue) {
    return move != clue.move && pico_of(answer(move.code, clue.move)) == pico_of(clue.answer);
  });
}

std::vector<Habit> PicoCentro::habits() const {
  return {
      {{"one-digit", Level::habit, msg("Changes one digit of the last guess at a time."),
        msg("What could you learn by changing two digits at once?"), true},
       [this](const Clues& clues) { return one_digit_changed(clues); }},
      {{"last-clue", Level::habit, msg("Makes a guess that fits the latest clue."),
        msg("Suppose that this guess is the number. What would your first guess have scored?")},
       [this](const Clues& clues) {
         return clues.empty() ? Moves{secrets_} : Moves{*candidates({clues.back()})};
       }},
      {{"right-digits", Level::sees_ending,
        msg("Makes a new guess whose digits fit all the Picos, in any order."),
        msg("What does Centro tell you about where those digits can go?"), false,
        msg("the plan of working out which digits are there")},
       [this](const Clues& clues) {
         return moves_where(secrets_, [&](Move move) { return fits_picos(clues, move); });
       }},
      {{"blocks", Level::part_of_pattern,
        msg("Tries the digits in blocks, such as 123, 456, 789, and then fits the clues."),
        msg("Do you always need the last block? When do you already know its Pico?"), true},
       [this](const Clues& clues) { return new_digits(clues); }},
      {{"all-clues", Level::part_of_pattern, msg("Makes a guess that fits all the clues."),
        msg("Could a guess that you know is wrong ever tell you more?"), true,
        msg("the plan of fitting all the clues")},
       [this](const Clues& clues) { return Moves{*candidates(clues)}; }},
      roughly_best(*this, msg("Makes one of the guesses that can be expected to tell more."),
                   msg("Which scores could this guess get? Would each of them help you?")),
      {{"optimal", Level::full_strategy, msg("Picks the guess that can be expected to tell most."),
        msg("How many guesses would you need to be sure, whatever the number is?")}}};
}

std::vector<Message> PicoCentro::rules() const {
  return {has_repeats ? msg("The secret number has {length} digits. A digit may come more than "
                            "once. It may start with 0.",
                            length)
                      : msg("The secret number has {length} digits. They are all different. It may "
                            "start with 0.",
                            length),
          msg("After each guess, Pico says how many of the secret digits you have, in any place."),
          msg("Centro says how many of those are in the right place too."),
          msg("Find it in as few guesses as you can. You may have up to {most_guesses}.",
              most_guesses)};
}

Message PicoCentro::narrate(const Clue& clue) const {
  const std::string digits = digits_of(clue.move.code);
  if (centro_of(clue.answer) == length) return msg("{player} found the number: {digits}!", digits);
  return msg("{player} tried {digits}. Pico {pico}, Centro {centro}.", digits, pico_of(clue.answer),
             centro_of(clue.answer));
}

Message PicoCentro::tell_secret(Code secret) const {
  return msg("The number was {digits}.", digits_of(secret));
}

}  // namespace ludus::inline engine::pico_centro
