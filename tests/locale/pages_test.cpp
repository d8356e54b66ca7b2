// What teachers read, in a language that has no Latin letters.

#include <gmock/gmock.h>

#include <set>

#include "app/pages/notes_page.h"
#include "app/pages/report.h"
#include "engine/core/text.h"
#include "engine/fractions/bank/bank.h"
#include "engine/fractions/misconceptions.h"
#include "engine/games/catalogue.h"
#include "tests/app/workspace.h"
#include "tests/locale/pseudo_language.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

// The pieces of text between a page's tags that are English, once the ids are taken out.
std::set<std::string> english_in(const std::string& page, std::vector<std::string> ids) {
  ids.insert(ids.end(), {"&#39;", "&quot;", "&amp;", "&lt;", "&gt;"});
  std::ranges::sort(ids, std::greater(), &std::string::size);
  std::set<std::string> english;
  for (std::size_t at = page.find("<main>"); (at = page.find('>', at)) != std::string::npos;) {
    ++at;
    std::string text = page.substr(at, page.find('<', at) - at);
    for (const std::string& id : ids) {
      for (std::size_t found = 0; (found = text.find(id)) != std::string::npos;)
        text.replace(found, id.size(), "_");
    }
    if (has_english(text)) english.insert(text);
  }
  return english;
}

using PageWords = Workspace;

TEST_F(PageWords, NotesLeaveNoEnglishButTheirSources) {
  for (const char* id : {"century", "nim", "pig", "hurkle"}) {
    const auto game = open_game(id);
    const std::string page = pages::notes_page(*game, pseudo_language());
    EXPECT_THAT(page, HasSubstr("<html lang=\"sv\">"));
    EXPECT_THAT(english_in(page, {escape_markup(game->info().source)}), IsEmpty());
  }
}

TEST_F(PageWords, AReportLeavesNoEnglishButItsIds) {
  const std::string protocol = folder.write(
      "p.toml",
      "format = 1\ntitle = '课'\n[[visit]]\nid = 'v'\n" +
          visit_step("a", "play", "game = 'century'\nplays = 6") +
          visit_step("b", "play",
                     "game = 'century'\nplays = 3\nfeedback = 'hints'\noptions = { target = { from "
                     "= 40, to = 70 } }") +
          visit_step("c", "probe", "game = 'century'\nprobes = 10") +
          visit_step("d", "play", "game = 'higher-or-lower'\nplays = 4") +
          visit_step("e", "drill", "questions = 30\ntypes = ['adding']") +
          visit_step("f", "course", "course = [{ name = 'meadow' }]\ntypes = ['adding']"));
  ludus({"new", study, "--protocol", protocol, "--seed", "1"});
  ludus({"simulate", study, "--pupils", "20", "--seed", "1"});
  std::vector<std::string> ids = fractions::misconception_ids();
  for (const auto& type : fractions::question_types()) ids.push_back(type.id);
  for (const char* game : {"century", "higher-or-lower"})
    std::ranges::move(open_game(game)->strategy_ids(), std::back_inserter(ids));
  for (const Cells& pupil : exported("pupils"))
    ids.insert(ids.end(), {pupil.at("pupil"), pupil.at("class")});
  ids.insert(ids.end(),
             {other_strategy, std::string(fractions::near_miss), "meadow", "Clover Meadow"});
  const Study opened(study, Access::read);
  ids.push_back(opened.protocol_at(1).sha256);

  pages::write_report(opened, {.language = pseudo_language()}, folder / "report");
  int pages_read = 0;
  std::set<std::string> english;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder / "report")) {
    if (!file.is_regular_file() || file.path().filename() == "trial.html") continue;
    english.merge(english_in(contents_of(file.path()), ids));
    ++pages_read;
  }
  EXPECT_GT(pages_read, 20);
  EXPECT_THAT(english, IsEmpty());
}

TEST_F(PageWords, TheTemplateIsPrintedForTranslators) {
  EXPECT_THAT(ludus({"phrases", "--template"}),
              HasSubstr("msgid \"{player} added {number}, making {total}.\"\nmsgstr \"\"\n"));
}

}  // namespace
}  // namespace ludus::testing
