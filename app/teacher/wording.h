#pragma once

// Where the console's messages become words.

#include <QString>

#include "engine/core/message.h"
#include "engine/language/language.h"

namespace ludus::teacher {

// For the whole program, as Qt's palette is. Workers read it, so set it before any of them starts.
void use_language(Language language);
const Language& language();

QString qt_text(const Message& message);

}  // namespace ludus::teacher
