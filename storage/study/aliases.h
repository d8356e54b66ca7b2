#pragma once

// Pupils who joined with a class code. Until it is tied to a name, the alias is also the pupil's
// name in the names file.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "storage/study/names_file.h"
#include "storage/study/pupils.h"

namespace ludus::inline storage {

// A trial's pupils come from a list, since they must be allocated or asked for consent.
bool takes_aliases(const Study& study);
// Throws an Error that says why, if it does not.
void need_to_take_aliases(const Study& study);

// By pupil.
std::map<std::string, std::string> aliases_in(const Study& study);
// "Jolly Otter". Its animal is in none of `classmates`, while any other is left.
std::string fresh_alias(const Phrases& phrases, const std::set<std::string>& taken,
                        const std::set<std::string>& classmates);

// Enrols a pupil for each, in the school and class of `group`.
std::vector<Person> admit_aliases(Study& study, const Pupil& group,
                                  const std::vector<std::string>& aliases);
// Gives a pupil who joined under an alias a name. It may be given again, to mend it.
void name_alias(Study& study, const std::string& pupil, const std::string& name);
// The pupil who joined under an alias is really a classmate, who gets the work and the code.
void tie_alias(Study& study, const std::string& pupil, const std::string& classmate);

}  // namespace ludus::inline storage
