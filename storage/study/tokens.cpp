#include "storage/study/tokens.h"

namespace ludus::inline storage {

void keep_token(Study& study, Id sitting, const std::string& hash) {
  study.database().run(
      "UPDATE tokens SET is_current = 0 WHERE sitting IN (SELECT other.sitting FROM seats AS own"
      " JOIN seats AS other USING (pupil) JOIN sittings ON id = other.sitting"
      " WHERE own.sitting = ?1 AND visit = (SELECT visit FROM sittings WHERE id = ?1))",
      {sitting});
  if (!hash.empty())
    study.database().run("INSERT OR REPLACE INTO tokens VALUES (?, ?, 1)", {hash, sitting});
}

void forget_token(Study& study, const std::string& hash) {
  study.database().run("DELETE FROM tokens WHERE hash = ?", {hash});
}

std::optional<TokenRecord> find_token(const Study& study, const std::string& hash) {
  Query row =
      study.database().query("SELECT sitting, is_current FROM tokens WHERE hash = ?", {hash});
  return row.next() ? std::optional(TokenRecord{row.integer(0), row.small(1) != 0}) : std::nullopt;
}

}  // namespace ludus::inline storage
