#pragma once

// Leaving a study. An erased pupil leaves a tombstone: a row with a class and a condition, for
// counting attrition, whose id is a hash of the pupil's own, so that other copies can tell who was
// erased.

#include <memory>
#include <string>
#include <string_view>

#include "engine/core/message.h"
#include "storage/study/log.h"

namespace ludus::inline storage {

class NameMask;

bool is_tombstone(std::string_view id);
std::string tombstone_for(const Study& study, std::string_view pupil);
bool has_tombstones(const Study& study);

// These two work inside the caller's transaction. The first takes one pupil's part out of a
// sitting, and deletes the sitting if nobody else was in it.
void erase_seat(Study& study, Id sitting, int seat);
// Deletes its runs, events and plays too.
void delete_sitting(Database& database, Id sitting);

// Brings a run's checksum up to date, once its events or their texts have been changed.
void seal_again(Study& study, Id run);

// What the pupil did stays in the file, but is in no result, and nothing more is stored.
void withdraw_pupil(Study& study, const std::string& pupil);

// Removes the pupil from both files for good. Given a tombstone, it finishes an erasure that was
// cut short. Throws an Error if another program has the study open.
void erase_pupil(Study& study, const std::string& pupil);

// The same, for every erasure so far.
void finish_erasures(Study& study);

// Before a merge, and inside its transaction: erases from each whoever the other has erased. If it
// returns true, call `clear_traces` once that is committed.
// `mask` is the study's, which is slow to make, so it is kept from one copy to the next.
bool share_erasures(Study& study, Study& scratch_copy, std::shared_ptr<const NameMask>& mask);
void clear_traces(Study& study);

// To tell whoever has erased a pupil.
extern const Message erasure_reminder;

struct TableColumnName {
  std::string table;
  std::string column;
};

// Found through the foreign keys, so that a new table cannot be forgotten.
std::vector<TableColumnName> links_to_pupils(const Database& database);
// Deletes the pupil's rows inside the caller's transaction, and leaves no tombstone.
void remove_pupil(Study& study, const std::string& pupil);

}  // namespace ludus::inline storage
