#pragma once

// The staff of a hosted study. Each is known by the name that they sign in with.

#include <string>
#include <vector>

#include "app/staff/action_forms.h"

namespace ludus::inline storage {

LUDUS_ENUM_FORM(StaffRole, staff_role_names)
LUDUS_ENUM_FORM(Account::State, Account::state_names)
LUDUS_FORM(Remit, role, school, classes, is_blind)
LUDUS_FORM(Account, name, role, school, classes, is_blind, state, signed_in_ms)
LUDUS_FORM(RecordEntry, who, deed, action, subject, pupils, outcome, wall_ms)

}  // namespace ludus::inline storage

namespace ludus::staff {

// Inviting someone again is how a password is reset, or a remit changed.
struct Invite {
  static constexpr std::string_view name = "invite";
  static constexpr Right needs = Right::research;
  std::string person;
  Remit remit;
  std::string public_url;  // needed only if the study has never been served

  struct Result {
    std::string link;
    int days = invitation_days;
    std::vector<Message> notes;
  };
  Reach reach() const;
  Result run(StudyService& service, const Actor& actor) const;
};

// Their sessions end at once.
struct Revoke {
  static constexpr std::string_view name = "revoke";
  static constexpr Right needs = Right::research;
  std::string person;

  using Result = Done;
  Reach reach() const { return {Deed::changed, {}, {}, person}; }
  Result run(StudyService& service, const Actor& actor) const;
};

struct ShowStaff {
  static constexpr std::string_view name = "staff";
  static constexpr Right needs = Right::research;

  using Result = std::vector<Account>;
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const;
};

struct ShowRecord {
  static constexpr std::string_view name = "record";
  static constexpr Right needs = Right::research;
  std::int64_t most = -1;  // of the latest; all, if it is negative

  using Result = std::vector<RecordEntry>;  // with the ids of the pupils who are not erased
  Reach reach() const { return {Deed::viewed}; }
  Result run(StudyService& service) const;
};

std::string record_csv(const std::vector<RecordEntry>& record);

// As browsers write it, with no slash at its end. Throws an Error unless it is https, or this
// computer's own.
std::string tidy_public_url(const std::string& url);

LUDUS_FORM(Invite, person, remit, public_url)
LUDUS_FORM(Invite::Result, link, days, notes)
LUDUS_FORM(Revoke, person)
LUDUS_EMPTY_FORM(ShowStaff)
LUDUS_FORM(ShowRecord, most)

}  // namespace ludus::staff
