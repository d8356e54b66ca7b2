#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "storage/study/study.h"

namespace ludus::pages {

// Where pupils will find a server that listens on this host and port. Empty if it is not known.
std::string likely_address(const std::string& host, int port);

// Writes sign-in cards to print and cut, or a table if the file's name ends in .csv. With a class's
// name or label, only that one's. Their QR codes lead to `address`; with none, they have none.
// They are in the protocol's language, unless another is given. Returns how many there are.
int write_cards(const Study& study, const std::string& only_class,
                const std::filesystem::path& file, const std::string& address = "",
                const std::optional<Language>& language = {});

// The same page, to show.
std::string cards_page(const Study& study, const std::string& only_class,
                       const std::string& address);

}  // namespace ludus::pages
