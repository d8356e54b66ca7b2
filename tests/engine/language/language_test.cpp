#include "engine/language/language.h"

#include <gmock/gmock.h>

#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

Language language_of(const std::string& code, const std::string& entries) {
  return Language::from_po("msgid \"\"\nmsgstr \"Language: " + code + "\\n\"\n" + entries, "x.po");
}

Message stones(int count) { return msg("{count, plural, one {# stone} other {# stones}}", count); }

TEST(Messages, AreEnglishUntilALanguageWordsThem) {
  EXPECT_EQ(stones(1), "1 stone");
  EXPECT_EQ(stones(0), "0 stones");
  EXPECT_EQ(msg("{a}, {b} and {a} again", "x", 2.5), "x, 2.5 and x again");
  EXPECT_EQ(msg("{player} took {stones}.", stones(2)).by("Zoë"), "Zoë took 2 stones.");
}

TEST(Languages, ChoosePluralsByTheirOwnRules) {
  const Language polish = language_of("pl", R"(
msgid "{count, plural, one {# stone} other {# stones}}"
msgstr "{count, plural, one {# kamień} few {# kamienie} "
"many {# kamieni} other {# kamienia}}")");
  EXPECT_EQ(polish(stones(1)), "1 kamień");
  EXPECT_EQ(polish(stones(22)), "22 kamienie");
  EXPECT_EQ(polish(stones(12)), "12 kamieni");
}

TEST(Languages, MayReorderArgumentsAndChooseAVerbByWhoMoved) {
  const Language german = language_of("de", R"(
msgid "{player} put {weight} on {place}."
msgstr "Auf {place} {person, select, you {hast du} other {hat {player}}} {weight} gelegt.")");
  const Message move = msg("{player} put {weight} on {place}.", 2.5, "b3");
  EXPECT_EQ(german(move.by("Du", Message::Person::you)), "Auf b3 hast du 2,5 gelegt.");
  EXPECT_EQ(german(move.by("Åsa")), "Auf b3 hat Åsa 2,5 gelegt.");
}

TEST(Languages, LeaveAPupilsNameAsItIs) {
  const Language swedish = language_of("sv", R"(
msgid "Total"
msgstr "Summa"
msgid "{name} won."
msgstr "{name} vann.")");
  EXPECT_EQ(swedish(msg("{name} won.", "Total")), "Total vann.");
  EXPECT_EQ(swedish(msg("{name} won.", "O'{x} #")), "O'{x} # vann.");
  EXPECT_EQ(msg("{name} won.", "O'{x} #"), "O'{x} # won.");
}

TEST(Languages, UseEnglishForWhatIsUntranslatedOrUnchecked) {
  const Language swedish = language_of("sv", R"(
#, fuzzy
msgid "Red"
msgstr "Rädd"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Borta"

msgid "Blue"
msgstr "Blå"

msgctxt "mood"
msgid "Blue"
msgstr "Nere"

msgid "Pick {colour}."
msgstr "")");
  EXPECT_EQ(swedish(msg("Red")), "Red");
  EXPECT_EQ(swedish(msg_in("mood", "Blue")), "Nere");
  EXPECT_EQ(swedish(msg("Pick {colour}.", msg("Blue"))), "Pick Blå.");
}

TEST(Languages, ReadACatalogueSavedOnWindows) {
  const Language swedish = Language::from_po(
      "\xEF\xBB\xBFmsgid \"\"\r\nmsgstr \"\"\r\n\"Language: sv\\n\"\r\n\r\n"
      "msgid \"Blue\"\r\nmsgstr \"\\\"Blå\\\"\"\r\n",
      "sv.po");
  EXPECT_EQ(swedish(msg("Blue")), "\"Blå\"");
}

TEST(Languages, RefuseAFaultyCatalogueByItsLine) {
  const auto refusal = [](const std::string& translation) {
    return error_from([&] { language_of("sv", "msgid \"{name} won.\"\nmsgstr " + translation); });
  };
  EXPECT_THAT(refusal("\"{nane} vann.\""),
              AllOf(HasSubstr("x.po:4: there is no {nane}"), HasSubstr("Did you mean 'name'?")));
  EXPECT_THAT(refusal("\"{name vann.\""), HasSubstr("x.po:4: the braces"));
  EXPECT_THAT(refusal("\"{name} vann."), HasSubstr("x.po:4: this line cannot be read"));
  EXPECT_THAT(refusal("\"{name} f\xF6rlorade.\""), HasSubstr("x.po:4: this is not UTF-8"));
  EXPECT_THAT(error_from([] { language_of("", ""); }), HasSubstr("which language"));
}

TEST(Languages, EveryShippedCatalogueLoads) {
  for (const std::string& code : Language::shipped_codes())
    EXPECT_EQ(Language::shipped(code).is_english(), code == "en");
  EXPECT_THAT(error_from([] { Language::shipped("xx"); }), HasSubstr("there is no language 'xx'"));
}

}  // namespace
}  // namespace ludus::testing
