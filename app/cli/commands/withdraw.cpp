// `ludus withdraw` and `ludus mask`.

#include <fmt/core.h>
#include <algorithm>

#include "app/cli/command.h"
#include "app/cli/layout.h"
#include "app/staff/send.h"
#include "engine/core/text.h"
#include "storage/trial/erasure.h"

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
      shell_word(call.text("STUDY")))});
}

void run_withdraw(const Call& call) {
  auto done =
      staff::send(call.text("STUDY"), staff::Withdraw{call.text("PUPIL"), call.has("erase")});
  if (!done.is_erased) {
    call.out << fmt::format(
        "{} has withdrawn, and is in no result. Add --erase to remove their data too.\n",
        done.pupil);
    return;
  }
  call.out << (done.was_erased_already ? "That pupil was erased already.\n"
                                       : "That pupil is erased.\n");
  call.note({erasure_reminder});
  if (!done.missing_names_file.empty()) {
    return call.note(
        {fmt::format("{} is not here, so the name is still in it, and in any classmate's answer. "
                     "Put it back, and erase the pupil again.",
                     done.missing_names_file)});
  }
  std::vector<Place>& places = done.doubtful_places;
  if (places.empty()) return;
  constexpr std::size_t most_shown = 20;
  call.out << fmt::format(
      "The name may still be in {}, where it could also be an ordinary word{}:\n",
      counted(std::ssize(places), "place"),
      places.size() > most_shown ? ". These are the first" : "");
  places.resize(std::min(places.size(), most_shown));
  list_places(call, places);
}

void run_mask(const Call& call) {
  staff::DecideWords action;
  for (const std::string flag : {"name", "word"}) {
    for (const std::string& id : call.texts(flag)) {
      if (action.is_name.emplace(id, flag == "name").first->second != (flag == "name"))
        throw UsageError(fmt::format("{} is given as both a name and a word.", id));
    }
  }
  if (!action.is_name.empty()) {
    const int decided = staff::send(call.text("STUDY"), action).decided;
    call.out << fmt::format("Decided {}.\n", counted(decided, "place"));
    return;
  }
  std::vector<Place> places = places_to_decide(Study(call.text("STUDY"), Access::read));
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
