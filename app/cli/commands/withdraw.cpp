// `ludus withdraw` and `ludus mask`.

#include <fmt/core.h>

#include <algorithm>

#include "app/cli/command.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"
#include "storage/trial/typed_names.h"

namespace ludus::cli {
namespace {

void list_places(const Call& call, const std::vector<Place>& places) {
  for (const Place& place : places) {
    call.out << fmt::format("{}  {:6}  {}{}\n", place.id,
                            place.name.is_masked() ? "masked" : "kept", place.in_context,
                            place.name.is_decided  ? "  (decided)"
                            : place.name.is_erased ? "  (an erased pupil's?)"
                                                   : "");
  }
  call.note({fmt::format(
      "The second column says what an export does. Decide each place with `ludus mask {} --name "
      "PLACE` or `--word PLACE`; the place `rest` stands for all that are undecided.",
      call.text("STUDY"))});
}

void run_withdraw(const Call& call) {
  Study study(call.text("STUDY"), Access::write);
  const std::string pupil = find_pupil(study, call.text("PUPIL"), Erased::found);
  if (!call.has("erase") && !is_tombstone(pupil)) {
    withdraw_pupil(study, pupil);
    call.out << fmt::format(
        "{} has withdrawn, and is in no result. Add --erase to remove their data too.\n", pupil);
    return;
  }
  const bool was_erased = is_tombstone(pupil) && !names_hold_the_erased(study);
  erase_pupil(study, pupil);
  call.out << (was_erased ? "That pupil was erased already.\n" : "That pupil is erased.\n");
  call.note({erasure_reminder});
  if (names_are_missing(study)) {
    return call.note(
        {fmt::format("{} is not here, so the name is still in it, and in any classmate's answer. "
                     "Put it back, and erase the pupil again.",
                     study.names_path().string())});
  }
  std::vector<Place> places = places_to_decide(study);
  std::erase_if(places,
                [](const Place& one) { return !one.name.is_erased || one.name.is_decided; });
  if (places.empty()) return;
  constexpr std::size_t most_shown = 20;
  call.out << fmt::format(
      "The name may still be in {}, where it could also be an ordinary word{}:\n",
      counted(std::ssize(places), "place"),
      places.size() > most_shown ? ". These are the first" : "");
  places.resize(std::min(places.size(), most_shown));
  list_places(call, places);
}

std::vector<std::pair<Place, bool>> decisions_in(const Call& call,
                                                 const std::vector<Place>& places) {
  std::map<std::string, bool> is_name;
  for (const std::string flag : {"name", "word"}) {
    for (const std::string& id : call.texts(flag)) {
      if (is_name.emplace(id, flag == "name").first->second != (flag == "name"))
        throw UsageError(fmt::format("{} is given as both a name and a word.", id));
      if (id != "rest" && std::ranges::count(places, id, &Place::id) == 0)
        fail("there is no place '{}'. `ludus mask {}` lists them as they are now.", id,
             call.text("STUDY"));
    }
  }
  std::vector<std::pair<Place, bool>> decisions;
  for (const Place& place : places) {
    auto given = is_name.find(place.id);
    if (given == is_name.end() && !place.name.is_decided) given = is_name.find("rest");
    if (given != is_name.end()) decisions.emplace_back(place, given->second);
  }
  return decisions;
}

void run_mask(const Call& call) {
  const bool decides = call.has("name") || call.has("word");
  Study study(call.text("STUDY"), decides ? Access::write : Access::read);
  std::vector<Place> places = places_to_decide(study);
  if (decides) {
    const auto decisions = decisions_in(call, places);
    if (!decisions.empty()) decide_places(study, decisions);
    call.out << fmt::format("Decided {}.\n", counted(std::ssize(decisions), "place"));
    return;
  }
  if (!call.has("all")) std::erase_if(places, [](const Place& one) { return one.name.is_decided; });
  if (places.empty()) return call.note({"No word in pupils' answers is in doubt."});
  list_places(call, places);
}

}  // namespace

Command withdraw_command() {
  return {"withdraw",
          "Stop a pupil's part in a study",
          {"STUDY", "PUPIL"},
          {{"erase", "", "also remove the pupil's name and data, for good"}},
          run_withdraw};
}

Command mask_command() {
  return {"mask",
          "List or decide the words in answers that may be names",
          {"STUDY"},
          {{"name", "PLACE", "it is a name; an erased pupil's then goes for good", false, true},
           {"word", "PLACE", "it is an ordinary word, and is never masked", false, true},
           {"all", "", "list decided places too"}},
          run_mask};
}

}  // namespace ludus::cli
