#include "storage/trial/consent.h"

#include "storage/system/clock.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {

namespace {

bool needs_consent(const Study& study) {
  return study.protocol() != nullptr && study.protocol()->consent;
}

}  // namespace

std::optional<Consent> consent_of(const Study& study, const std::string& pupil, ConsentKind kind) {
  Query row =
      study.database().query("SELECT given, date FROM consents WHERE pupil = ? AND kind = ?",
                             {pupil, consent_kind_name(kind)});
  return row.next() ? std::optional(Consent{row.small(0) != 0, row.text(1)}) : std::nullopt;
}

bool may_import(const Study& study, const std::string& pupil) {
  if (study.database().integer("SELECT standing IS NOT NULL FROM pupils WHERE id = ?", {pupil}) !=
      0)
    return false;
  return !needs_consent(study) || consent_of(study, pupil, ConsentKind::permission);
}

// A no of either kind has set the pupil's standing, so any answer that is left is a yes.
bool may_record(const Study& study, const std::string& pupil) {
  return may_import(study, pupil) &&
         (!needs_consent(study) || consent_of(study, pupil, ConsentKind::assent));
}

bool is_form_awaited(const Study& study, const std::string& pupil) {
  const std::optional<Consent> assent = consent_of(study, pupil, ConsentKind::assent);
  return needs_consent(study) && !consent_of(study, pupil, ConsentKind::permission) &&
         !is_tombstone(pupil) && (!assent || assent->given);
}

void record_consent(Study& study, const std::string& pupil, ConsentKind kind,
                    const Consent& consent) {
  if (is_tombstone(pupil)) return;
  study.database().run("INSERT OR REPLACE INTO consents VALUES (?, ?, ?, ?)",
                       {pupil, consent_kind_name(kind), consent.given ? 1 : 0, consent.date});
  const auto permission = consent_of(study, pupil, ConsentKind::permission);
  const auto assent = consent_of(study, pupil, ConsentKind::assent);
  // Until the child has been asked, a missing form is only late.
  const bool lacks_consent =
      (permission && !permission->given) || (assent && !(assent->given && permission));
  // Only the child's own new yes undoes a withdrawal.
  study.database().run(
      "UPDATE pupils SET standing = ? WHERE id = ? AND (standing IS NOT 'withdrawn' OR ?)",
      {lacks_consent ? SqlValue("no-consent") : SqlValue(), pupil,
       kind == ConsentKind::assent && consent.given ? 1 : 0});
}

// Only a pupil who was taking part can withdraw.
void record_stop(Study& study, const std::string& pupil) {
  study.database().run("UPDATE pupils SET standing = coalesce(standing, 'withdrawn') WHERE id = ?",
                       {pupil});
  record_consent(study, pupil, ConsentKind::assent, {false, today()});
}

}  // namespace ludus::inline storage
