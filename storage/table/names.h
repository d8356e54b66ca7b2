#pragma once

#include <string>
#include <string_view>

namespace ludus::inline storage {

// NFC and trimmed, with unusual spaces made plain and with no invisible marks, no marks of
// direction and none of the control characters above ASCII.
std::string tidy_text(std::string_view text);

// Equal for two ways of typing one name: case, spacing and the style of apostrophes and hyphens
// are ignored. Accents count.
std::string name_key(std::string_view name);

// Only the letters and digits, in lower case and without accents: "Prénom:" gives "prenom".
std::string letters_key(std::string_view text);

// Latin letters as a keyboard without them has them: "łøđı" gives "lodi".
std::string in_ascii_letters(const std::string& text);

// "King, Martin, Jr." gives "Martin King Jr.". With `is_family_first`, two words with no comma
// change places too.
std::string given_name_first(std::string_view name, bool is_family_first = false);

// Dictionary order, the same on every computer.
bool name_before(std::string_view a, std::string_view b);

}  // namespace ludus::inline storage
