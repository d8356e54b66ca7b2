// Every kind of step, in a language that has no Latin letters.

#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "analysis/coach/coach.h"
#include "app/host/preview_host.h"
#include "engine/games/catalogue.h"
#include "protocols/library_words.h"
#include "protocols/sitting/conductor.h"
#include "tests/locale/pseudo_language.h"
#include "tests/support/protocols.h"

namespace ludus::testing {
namespace {

using ::testing::IsEmpty;
using Texts = std::set<std::string>;

void add_texts(Texts& texts, Screen screen) {
  const auto add = [&](const std::string& text) { texts.insert(text); };
  for (const std::string& text : {screen.title, screen.progress, screen.whose_turn, screen.message,
                                  screen.verdict, screen.waiting_for})
    add(text);
  std::ranges::for_each(screen.paragraphs, add);
  for (const Screen::Button& button : screen.buttons) add(button.label);
  for (Screen::Frame& frame : screen.example) {
    add(frame.caption);
    for_each_text(frame.scene, add);
  }
  if (screen.scene) for_each_text(*screen.scene, add);
  if (!screen.question) return;
  add(screen.question->prompt);
  std::ranges::for_each(screen.question->choices, add);
  if (screen.question->figure) for_each_text(*screen.question->figure, add);
}

// Now and then it is one that will be refused, so that refusals are read too.
Input any_input(const Screen& screen, const Sitting& sitting, Random& random) {
  const bool is_moving = sitting.phase() == Phase::pupil_move;
  if (!screen.buttons.empty() && ((!is_moving && !screen.question) || random.chance(0.2)))
    return {screen.id, Input::Kind::button, random.pick(screen.buttons).id};
  if (is_moving)
    return {screen.id, Input::Kind::move,
            random.chance(0.1) ? "?" : sitting.play().random_move(random)};
  const std::vector<std::string> answers = {"1", "2", "3", "4", "5", "", "?", "2.5", "1,000", "99"};
  return {screen.id, Input::Kind::answer, random.pick(answers)};
}

Protocol untranslated(const std::string& steps) {
  return parse_protocol("format = 1\ntitle = '课'\n[[visit]]\nid = 'lesson'\ngroup = 2\n" + steps,
                        "p.toml");
}

Protocol translated(const std::string& steps) {
  Protocol protocol = untranslated(steps);
  protocol.phrases = Phrases(pseudo_language());
  return protocol;
}

// What any device shows, when these pupils go through the visit.
Texts texts_in(const Protocol& protocol, const Visit& visit,
               const std::vector<Conductor::Seat>& seats, const Conductor::Wording* own = nullptr) {
  Conductor conductor(
      visit, {},
      {.seed = 1, .run = 1, .coach = make_coach(), .protocol = &protocol, .seats = seats});
  Texts texts;
  Random random(1);
  for (int inputs = 0; inputs < 2000; ++inputs) {
    const Screen screen = conductor.screen(Seats::all(), own);
    add_texts(texts, screen);
    if (seats.size() > 1) add_texts(texts, conductor.screen(Seats{2}, own));
    if (screen.kind == Screen::Kind::finished) break;
    try {
      if (screen.wait_ms > 0) {
        conductor.advance(screen.id);
      } else {
        conductor.take(any_input(screen, conductor.sitting(), random), Seats::all(), own);
      }
    } catch (const Refusal& refusal) {
      texts.insert(refusal.what());
    }
  }
  EXPECT_EQ(conductor.screen().kind, Screen::Kind::finished) << conductor.screen().title;
  EXPECT_GT(texts.size(), 3U);
  return texts;
}

Texts english_in(const Protocol& protocol, const std::vector<Conductor::Seat>& seats,
                 const Conductor::Wording* own = nullptr) {
  Texts texts = texts_in(protocol, protocol.visits[0], seats, own);
  std::erase_if(texts, [](const std::string& text) { return !has_english(text); });
  return texts;
}

const std::string items =
    "[[visit.step.item]]\nid = 'a'\nkind = 'number'\nprompt = '几'\nmin = 2\nmax = 9\n";

const std::multimap<std::string, std::string> examples = {
    {"text", "text = '你好'"},
    {"consent", "text = '好吗'"},
    {"reflect", "prompt = '为何'\noptional = true"},
    {"questionnaire",
     items +
         "[[visit.step.item]]\nid = 'b'\nkind = 'choice'\nprompt = '哪'\nchoices = ['甲', '乙']"},
    {"test", "minutes = 5\n" + items + "answer = 3"},
    {"play", "game = 'century'\nplays = 3\nfeedback = 'review'"},
    {"play",
     "game = 'hurkle'\nfeedback = 'hints'\noptions = { across = 40, up = 40, guesses = 12 }"},
    {"play",
     "game = 'nim'\nplays = 2\nfeedback = 'warning'\npoints = { win = 3, draw = 2, loss = 1 }"},
    {"play", "game = 'pig'\noptions = { players = 3, target = { from = 20, to = 30 } }"},
    {"play", "game = 'hanoi'\nfeedback = 'hints'"},
    {"probe", "game = 'century'\nposition = [{ moves = '10 9 4' }, { moves = '5' }]"},
    {"course", "course = [{ name = 'meadow' }, { name = 'forest' }]"},
    {"drill", "questions = 60"},
    {"diagnostic", "form = 'a'"}};

TEST(StepWords, EveryKindOfStepLeavesNoEnglish) {
#define LUDUS_STEP(kind, parse) EXPECT_TRUE(examples.contains(kind)) << kind;
#include "protocols/steps/catalogue.def"
#undef LUDUS_STEP
  for (const auto& [kind, lines] : examples) {
    SCOPED_TRACE(kind + ": " + lines);
    const Protocol protocol =
        translated(visit_step("one", kind, lines) + visit_step("bye", "text", "text = '再见'"));
    EXPECT_THAT(english_in(protocol, {{"李"}}), IsEmpty());
    EXPECT_THAT(english_in(protocol, {{"李"}, {"王"}}), IsEmpty());
    Texts first;
    add_texts(first, open_preview_host(protocol, "", "")->sign_in(""));
    for (const std::string& text : first) EXPECT_FALSE(has_english(text)) << text;
  }
}

TEST(StepWords, PartnersWithSecretsLeaveNoEnglish) {
  const Protocol protocol = translated(visit_step(
      "one", "play",
      "game = 'higher-or-lower'\nopponent = 'partner'\noptions = { players = 2, highest = 20 }"));
  EXPECT_THAT(english_in(protocol, {{"李"}, {"王"}}), IsEmpty());
}

TEST(StepWords, APartnerWhoChoseAnotherLanguageReadsNothingInTheSittings) {
  const Phrases phrases(pseudo_language());
  const Conductor::Wording own{phrases, {"李", "李"}};
  for (const GameEntry& game : catalogue()) {
    if (open_game(game.info.id)->players() != 2) continue;
    const Protocol protocol = untranslated(visit_step(
        "one", "play", "opponent = 'partner'\nplays = 2\ngame = '" + game.info.id + "'"));
    EXPECT_THAT(english_in(protocol, {{"Your partner"}, {"Your partner"}}, &own), IsEmpty())
        << game.info.id;
  }
}

// Swedish has Latin letters, so this looks for the commonest English words.
TEST(StepWords, ShippedLessonsInSwedishLeaveNoEnglish) {
  const std::regex english(R"((^| )(the|you|your|is|of|and|to|with|game|what|how)( |$))",
                           std::regex::icase);
  // Such a step would last until a clock stopped it.
  const std::regex until_clear("until_clear = true");
  for (const ShippedProtocol& shipped : shipped_protocols()) {
    const std::string_view name = shipped.name;
    SCOPED_TRACE(name);
    const Protocol protocol = parse_protocol(
        std::regex_replace(source_in(Language::shipped("sv"), shipped), until_clear, "plays = 1"),
        name);
    const Visit& visit = protocol.visits[0];
    for (const std::string& text :
         texts_in(protocol, visit, std::vector<Conductor::Seat>(visit.group, {"Li"})))
      EXPECT_FALSE(std::regex_search(text, english)) << text;
  }
}

TEST(StepWords, NoPhraseThatClientsAreSentIsEnglish) {
  for (const std::string& text : Phrases(pseudo_language()).texts)
    EXPECT_FALSE(has_english(text)) << text;
}

}  // namespace
}  // namespace ludus::testing
