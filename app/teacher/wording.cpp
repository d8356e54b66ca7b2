#include "app/teacher/wording.h"

#include <utility>

namespace ludus::teacher {
namespace {

Language language_in_use;

}  // namespace

void use_language(Language language) { language_in_use = std::move(language); }

const Language& language() { return language_in_use; }

QString qt_text(const Message& message) { return QString::fromStdString(language_in_use(message)); }

}  // namespace ludus::teacher
