#include "storage/study/aliases.h"

#include <algorithm>

#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/study/codes.h"
#include "storage/study/name_keys.h"
#include "storage/system/crypto.h"
#include "storage/table/names.h"
#include "storage/trial/corrections.h"

namespace ludus::inline storage {
namespace {

Person person_under_alias(const Study& study, const std::string& pupil) {
  const People people = read_people(study);
  if (!aliases_in(study).contains(pupil) || !people.contains(pupil) ||
      people.at(pupil).code.empty())
    fail(msg("that pupil does not go by an alias."));
  return people.at(pupil);
}

}  // namespace

bool takes_aliases(const Study& study) {
  const Protocol* protocol = study.protocol();
  return !study.is_pack() && (protocol == nullptr || !protocol->is_trial());
}

void need_to_take_aliases(const Study& study) {
  study.need_master(msg("Only the master study, which it was made from, can take new pupils."));
  if (!takes_aliases(study))
    fail(msg("a trial takes only the pupils of its class lists, so it has no class code."));
}

std::map<std::string, std::string> aliases_in(const Study& study) {
  std::map<std::string, std::string> aliases;
  for (Query rows = study.database().query("SELECT pupil, alias FROM aliases"); rows.next();)
    aliases[rows.text(0)] = rows.text(1);
  return aliases;
}

std::string fresh_alias(const Phrases& phrases, const std::set<std::string>& taken,
                        const std::set<std::string>& classmates) {
  const auto any_of = [](const std::vector<std::string>& words) {
    return words.empty() ? "" : std::string(trim(words[secure_random() % words.size()]));
  };
  const std::vector<std::string> adjectives = split(phrases(Phrase::alias_adjectives), ',');
  const std::vector<std::string> animals = split(phrases(Phrase::alias_animals), ',');
  std::vector<std::string> unused = animals;
  std::erase_if(unused, [&](const std::string& animal) {
    return std::ranges::any_of(classmates, [&](const std::string& alias) {
      return alias.find(trim(animal)) != std::string::npos;
    });
  });
  constexpr int tries_without_number = 50;
  for (int tries = 0;; ++tries) {
    std::string alias =
        phrases(Phrase::alias, {any_of(adjectives), any_of(unused.empty() ? animals : unused)});
    if (tries >= tries_without_number)
      alias += fmt::format(" {}", tries - tries_without_number + 2);
    if (!taken.contains(alias)) return alias;
  }
}

std::vector<Person> admit_aliases(Study& study, const Pupil& group,
                                  const std::vector<std::string>& aliases) {
  need_to_take_aliases(study);
  // Fails if the names file is missing, where a new one would seem to hold everyone.
  read_people(study);
  Transaction transaction(study.database());
  std::vector<Person> people;
  for (const std::string& alias : aliases) {
    const std::string id = fresh_pupil_id(study);
    add_pupil(study, {id, group.school, group.class_name});
    study.database().run("INSERT INTO aliases VALUES (?, ?)", {id, alias});
    people.push_back({id, alias, "", issue_code(study, id)});
  }
  log_staff_action(study, "admit",
                   counted(std::ssize(people), "pupil") + " to class " + group.class_label());
  add_people(study, people);
  transaction.commit();
  return people;
}

void name_alias(Study& study, const std::string& pupil, const std::string& name) {
  constexpr std::size_t most_bytes = 200;
  Person person = person_under_alias(study, pupil);
  person.name = tidy_text(name);
  if (person.name.empty()) fail(msg("type the pupil's name."));
  if (person.name.size() > most_bytes) fail(msg("that is too long for a name."));
  const std::string label = pupil_with_id(study, pupil).class_label();
  const auto is_classmate = [&](const std::string& id) {
    return id != pupil && pupil_with_id(study, id).class_label() == label;
  };
  for (const auto& [id, other] : read_people(study)) {
    if (name_key(other.name) == name_key(person.name) && is_classmate(id)) {
      fail(
          msg("{name} is in this class already. Choose that pupil from the list, or for a "
              "namesake, add an initial.",
              other.name));
    }
  }
  if (std::ranges::any_of(tombstones_called(study, read_erased_names(study), person.name),
                          is_classmate))
    fail(msg("a pupil of this name was erased from {class}. For a namesake, add an initial.",
             label));
  Transaction transaction(study.database());
  log_staff_action(study, "name-alias", pupil);
  add_people(study, {person});
  transaction.commit();
}

void tie_alias(Study& study, const std::string& pupil, const std::string& classmate) {
  Person person = person_under_alias(study, pupil);
  const Pupil taker = pupil_with_id(study, classmate);
  if (taker.id == pupil || taker.class_label() != pupil_with_id(study, pupil).class_label())
    fail(msg("choose another pupil of the same class."));
  if (!taker.takes_part() || !pupil_with_id(study, pupil).takes_part())
    fail(msg("one of the two has left the study, so their work cannot be joined."));
  Database& database = study.database();
  Transaction transaction(database);
  give_all_sittings(study, pupil, taker.id);
  database.run("UPDATE codes SET pupil = ? WHERE pupil = ?", {taker.id, pupil});
  // Like an unused spare card, it now stands for no child. Copies of the study still know its id.
  database.run("UPDATE pupils SET spare = 1 WHERE id = ?", {pupil});
  log_staff_action(study, "tie-alias", fmt::format("{} to {}", pupil, taker.id));
  transaction.commit();
  person.name = aliases_in(study).at(pupil);
  person.code.clear();
  add_people(study, {person});
}

}  // namespace ludus::inline storage
