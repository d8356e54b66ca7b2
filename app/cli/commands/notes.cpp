#include "app/cli/shared_flags.h"
#include "app/pages/notes_page.h"
#include "engine/games/catalogue.h"

namespace ludus::cli {
namespace {

void run_notes(const Call& call) {
  call.out << pages::notes_page(*open_game(call.text("GAME"), call.text("options")),
                                language_of(call));
}

}  // namespace

Command notes_command() {
  return {"notes",
          "Write a game's teacher's notes and a board to print, as HTML",
          {"GAME"},
          {{"options", "\"K=V ...\"", "the game's options"}, language_flag},
          run_notes};
}

}  // namespace ludus::cli
