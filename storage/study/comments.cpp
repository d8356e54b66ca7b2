#include "storage/study/comments.h"

#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/log.h"
#include "storage/study/names_file.h"
#include "storage/study/pupils.h"
#include "storage/system/clock.h"
#include "storage/trial/erasure.h"

namespace ludus::inline storage {

std::map<std::string, std::string> read_comments(const Study& study) {
  std::map<std::string, std::string> comments;
  const auto names = open_names_file(study, Access::read);
  if (!names) return comments;
  for (Query rows = names->query("SELECT pupil, text FROM comments"); rows.next();)
    comments[rows.text(0)] = rows.text(1);
  return comments;
}

void save_comment(Study& study, const std::string& pupil, std::string_view text) {
  if (!has_pupil(study, pupil) || is_tombstone(pupil))
    fail(msg("that pupil is no longer in this class."));
  const std::string comment = join(words(text), " ");
  if (const std::size_t length = character_count(comment); length > most_comment_characters) {
    fail(msg("the comment has {length} characters, and the sheet has room for {most}.", length,
             most_comment_characters));
  }
  Transaction transaction(study.database());
  log_staff_action(study, "comment", "for a parent");
  open_names_file(study, Access::write)
      ->run("INSERT OR REPLACE INTO comments VALUES (?, ?, ?)",
            {pupil_with_id(study, pupil).id, comment, wall_clock_ms()});
  transaction.commit();
}

void take_comments(const Study& study, const Study& copy) {
  const auto theirs = open_names_file(copy, Access::read);
  if (!theirs || theirs->integer("SELECT count(*) FROM comments") == 0) return;
  const auto ours = open_names_file(study, Access::write);
  Transaction transaction(*ours);
  for (Query rows = theirs->query("SELECT pupil, text, wall_ms FROM comments"); rows.next();) {
    if (!has_pupil(study, rows.text(0))) continue;
    ours->run(
        "INSERT INTO comments VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET text = ?2, wall_ms = ?3 WHERE wall_ms < ?3",
        {rows.text(0), rows.text(1), rows.integer(2)});
  }
  transaction.commit();
}

}  // namespace ludus::inline storage
