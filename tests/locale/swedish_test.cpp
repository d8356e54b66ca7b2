// The shipped Swedish, and the ways of asking for it.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "engine/language/po_file.h"
#include "protocols/library_words.h"
#include "protocols/retelling.h"
#include "storage/study/names_file.h"
#include "tests/app/workspace.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

using Swedish = Workspace;

std::set<std::string> arguments_in(const std::string& pattern) {
  // A plural's forms may be single words in braces too, but those follow the name of a form.
  static const std::regex argument(R"((one |other |you |several |=\d+ )?\{([a-z_0-9]+)[,}])");
  std::set<std::string> names;
  for (std::sregex_iterator at(pattern.begin(), pattern.end(), argument); at != decltype(at)();
       ++at) {
    if (!(*at)[1].matched || pattern.find(", plural,") == std::string::npos) names.insert((*at)[2]);
  }
  names.erase("person");
  return names;
}

TEST_F(Swedish, EveryMessageIsTranslatedWithAllItsArguments) {
  const Language swedish = Language::shipped("sv");
  std::vector<std::string> wrong;
  for (const PoEntry& entry : parse_po(ludus({"phrases", "--template"}), "ludus.pot")) {
    if (entry.english.empty()) continue;
    const std::vector<Message> values(ArgumentNames(entry.english).size());
    const Message message = Message(entry.english, values).in_context(entry.context);
    const std::string_view own = swedish.pattern_for(message);
    const bool is_missing = own.data() == entry.english.data();
    if (is_missing ||
        !std::ranges::includes(arguments_in(std::string(own)), arguments_in(entry.english)))
      wrong.push_back(entry.english);
  }
  EXPECT_THAT(wrong, IsEmpty());
}

TEST_F(Swedish, NumbersHaveDecimalCommas) {
  EXPECT_EQ(Language::shipped("sv")(Message::of_number(2.5)), "2,5");
}

TEST_F(Swedish, AShippedProtocolChangesOnlyItsWords) {
  const std::regex words(
      R"x((language = "sv"\n)|((title|summary|text|prompt) = ("""[^"]*"""|".*"))|((choices|is) = \[.*\]))x");
  const std::regex blank_lines("\n+");
  const auto without_words = [&](const std::string& source) {
    return std::regex_replace(std::regex_replace(source, words, ""), blank_lines, "\n");
  };
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    const std::string source = source_in(Language::shipped("sv"), shipped);
    EXPECT_EQ(without_words(source), without_words(std::string(shipped.source))) << shipped.name;
    EXPECT_THAT(source, HasSubstr("\nlanguage = \"sv\"\n"));
    const std::string uncommented = std::regex_replace(source, std::regex("#.*"), "");
    EXPECT_FALSE(std::regex_search(uncommented, std::regex(R"( (the|you|is|of|and) [^=])")))
        << source;
  }
}

TEST_F(Swedish, AQuestionStillFollowsTheChoiceThatItQuotes) {
  const std::string source = ludus({"protocols", "noughts-to-fifteen", "--language", "sv"});
  EXPECT_THAT(source, AllOf(HasSubstr(R"(choices = ["Ja", "Nej"])"), HasSubstr(R"(is = ["Ja"])")));
  EXPECT_EQ(attempt({"check", folder.write("p.toml", source)}).status, 0);
}

TEST_F(Swedish, CommandsTakeALanguage) {
  const auto game =
      nlohmann::json::parse(ludus({"games", "century", "--json", "--language", "sv"}));
  EXPECT_EQ(game[0]["title"], "Hundra");
  EXPECT_EQ(game[0]["id"], "century");
  EXPECT_THAT(ludus({"games", "century", "--language", "sv"}), HasSubstr("\nRegler\n"));
  EXPECT_THAT(ludus({"notes", "century", "--language", "sv"}), HasSubstr("<html lang=\"sv\">"));
  EXPECT_THAT(ludus({"draw", "nim", "--language", "sv"}),
              AllOf(HasSubstr("hög"), Not(HasSubstr("heap"))));
  EXPECT_THAT(attempt({"games", "--language", "se"}).messages, HasSubstr("no language 'se'"));
}

TEST_F(Swedish, CardsFollowTheProtocolAndAReportIsAskedFor) {
  ludus({"new", study, "--protocol", "century", "--language", "sv"});
  enrol("name,class\nAl Fox,7B\n");
  ludus({"cards", study, "--out", folder / "sv.html"});
  EXPECT_THAT(contents_of(folder / "sv.html"), HasSubstr("Spara kortet till nästa gång."));
  ludus({"cards", study, "--out", folder / "en.html", "--language", "en"});
  EXPECT_THAT(contents_of(folder / "en.html"), HasSubstr("Keep the card for next time."));
  ludus({"simulate", study, "--pupils", "2"});
  ludus({"report", study, "--out", folder / "report", "--simulated", "--language", "sv"});
  EXPECT_THAT(contents_of(folder / "report" / "index.html"), HasSubstr("<html lang=\"sv\">"));
}

TEST_F(Swedish, AProtocolOfOnesOwnNamesItsLanguageItself) {
  const std::string rest =
      "title = 'T'\n[[visit]]\nid = 'a'\nstep = [{ id = 'b', kind = 'text', text = 'Hej' }]\n";
  const auto file = folder.write("p.toml", "format = 1\nlanguage = 'sv'\n" + rest);
  EXPECT_THAT(ludus({"phrases", file}), HasSubstr("you_win = \"Du vann!\""));
  EXPECT_EQ(attempt({"new", study, "--protocol", file, "--language", "sv"}).status, 2);
  EXPECT_THAT(
      attempt({"check", folder.write("q.toml", "format = 1\nlanguage = 'se'\n" + rest)}).messages,
      AllOf(HasSubstr("q.toml:2"), HasSubstr("sv")));
}

TEST_F(Swedish, ALessonRetoldForOnePupilReadsAsIfItWereMadeInThatLanguage) {
  const Language english;
  const Language swedish = Language::shipped("sv");
  const auto titles = [](const std::string& source) {
    const Protocol protocol = parse_protocol(source, "p.toml");
    std::vector<std::string> all = {protocol.pupil_title};
    for (const Step* step : protocol.steps())
      all.push_back(step->id + protocol.phrases.from_game(step->title));
    return all;
  };
  for (const char* name : {"century-transfer", "noughts-to-fifteen", "lesson-hex", "trial-1986"}) {
    const std::string in_english = source_in(english, *find_shipped_protocol(name));
    const std::string in_swedish = source_in(swedish, *find_shipped_protocol(name));
    EXPECT_EQ(titles(retold(in_english, english, swedish)), titles(in_swedish));
    EXPECT_EQ(titles(retold(in_swedish, swedish, english)), titles(in_english));
  }
}

TEST_F(Swedish, ANumberedCardIsKnownInEitherLanguage) {
  EXPECT_EQ(name_of_card(CardKind::numbered, 7, Language::shipped("sv")), "Kort 7");
  EXPECT_EQ(number_of_card("Kort 7", CardKind::numbered), 7);
  EXPECT_EQ(number_of_card("Spare 12", CardKind::spare), 12);
  for (const char* name : {"Reserv 1", "Karl 12", "Kort", "7"})
    EXPECT_EQ(number_of_card(name, CardKind::numbered), std::nullopt) << name;
}

using OwnLanguage = Workspace;

TEST_F(OwnLanguage, AStudyKeepsItsCatalogue) {
  const auto polish = folder.write("mine.po", R"(msgid ""
msgstr "Language: pl\n"

msgid "You win!"
msgstr "Wygrywasz!"
)");
  ludus({"new", study, "--protocol", "century", "--language", polish});
  std::filesystem::remove(polish);
  EXPECT_THAT(ludus({"phrases", study}), HasSubstr("you_win = \"Wygrywasz!\""));
}

TEST_F(OwnLanguage, AProtocolNamesItsCatalogueAndItsFaults) {
  const auto file =
      folder.write("p.toml",
                   "format = 1\nlanguage = 'pl.po'\ntitle = 'T'\n[[visit]]\nid = 'a'\n"
                   "step = [{ id = 'b', kind = 'text', text = 'Hej' }]\n");
  EXPECT_THAT(attempt({"check", file}).messages,
              AllOf(HasSubstr("pl.po"), HasSubstr("no such file")));
  folder.write("pl.po", "msgid \"You win!\"\nmsgstr \"Wygrywasz!\"\n");
  EXPECT_THAT(attempt({"check", file}).messages, HasSubstr("which language"));
}

}  // namespace
}  // namespace ludus::testing
