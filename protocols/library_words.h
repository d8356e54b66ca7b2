#pragma once

// The shipped protocols and courses in other languages. A protocol is translated as it is taken
// from the library, so a study holds the very words that its pupils read.

#include <string>

#include "engine/language/language.h"
#include "protocols/library.h"

namespace ludus::inline protocols {

// What a protocol's `language` says: a code, or the name of a catalogue that must go with it.
std::string name_in_protocols(const Language& language);

// True for the key of a setting whose texts are translated.
bool is_read_by_pupils(std::string_view key);

// The text of the protocol, with its `language` set.
std::string source_in(const Language& language, const ShippedProtocol& shipped);

// A message, if this is a text of one of the library's files. Any other stays as it is.
Message library_text(const std::string& english);

// Entries for a gettext template. xgettext cannot read these files.
std::string library_template();

}  // namespace ludus::inline protocols
