#pragma once

#include <optional>
#include <string>

#include "storage/study/study.h"

namespace ludus::inline storage {

// A parent's permission, and the child's own assent.
enum class ConsentKind { permission, assent };

constexpr const char* consent_kind_name(ConsentKind kind) {
  return kind == ConsentKind::permission ? "permission" : "assent";
}

struct Consent {
  bool given = false;
  std::string date;  // 2026-03-01
  bool operator==(const Consent&) const = default;
};

std::optional<Consent> consent_of(const Study& study, const std::string& pupil, ConsentKind kind);

// Whether anything that this pupil does may be stored.
bool may_record(const Study& study, const std::string& pupil);

// The same for records made elsewhere, which may come before the child has been asked.
bool may_import(const Study& study, const std::string& pupil);

// Nobody is to be chased for a parent's form after a no.
bool is_form_awaited(const Study& study, const std::string& pupil);

// These run inside the caller's transaction, and set the pupil's standing.
void record_consent(Study& study, const std::string& pupil, ConsentKind kind,
                    const Consent& consent);
void record_stop(Study& study, const std::string& pupil);

}  // namespace ludus::inline storage
