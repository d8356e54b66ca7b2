#include "storage/study/tags.h"

#include "engine/core/game.h"

namespace ludus::inline storage {

std::vector<Tag> all_tags(const Study& study) {
  std::vector<Tag> tags;
  Query rows = study.database().query(
      "SELECT pupil, step, coder, strategy FROM reflection_tags ORDER BY step, pupil, coder");
  while (rows.next()) tags.push_back({rows.text(0), rows.text(1), rows.text(2), rows.text(3)});
  return tags;
}

const Step* subject_of(const Protocol& protocol, const std::string& reflect_step) {
  const Step* step = protocol.find_step(reflect_step);
  const ItemList* reflection = step == nullptr ? nullptr : step->questions();
  return reflection == nullptr ? nullptr : protocol.find_step(reflection->about);
}

std::vector<std::string> allowed_tags(const Study& study, const Step& subject) {
  std::vector<std::string> tags = study.strategy_list(subject.game()->id);
  for (const OwnStrategy& own : study.needed_protocol().strategies) {
    if (own.game == subject.game()->id) tags.push_back(own.info.id);
  }
  tags.insert(tags.end(), {other_strategy, unclear_tag});
  return tags;
}

}  // namespace ludus::inline storage
