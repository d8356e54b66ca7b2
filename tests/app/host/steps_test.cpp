// Each kind of step, from the first screen to the export.

#include <algorithm>

#include "protocols/sitting/screen_json.h"
#include "tests/app/host/trial.h"

namespace ludus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;

// To 7 with 1 to 3, the safe total is 3.
TEST_F(Trial, APairPlaysEachOtherForPointsAndAnswersInTurn) {
  begin("", "group = 2\n" +
                visit_step("game", "play",
                           short_game +
                               "opponent = 'partner'\npoints = { win = 3, loss = 1 }\nplays = 2") +
                reflect_step);
  sign_in(0);
  add_partner(1);
  EXPECT_EQ(screen.scene->prompt, "Anna: Choose a number to add.");
  move("3");
  sign_in(1);
  press("next");
  EXPECT_EQ(screen.message, "Anna added 3, making 3.");
  EXPECT_LT(std::ranges::find(screen.scene->shapes, "Anna", &Shape::text)->box.x, board_width / 2);
  move("1");
  move("3");
  EXPECT_EQ(screen.progress, "Game 1 of 2 · Anna: 3 · Annb: 1");
  press("next");
  for (const char* number : {"1", "3", "3"}) move(number);
  press("next");
  for (const char* name : {"Anna", "Annb"}) {
    press("next");
    EXPECT_EQ(screen.whose_turn, name);
    answer(std::string("from ") + name[3]);
  }
  EXPECT_TRUE(is_finished());
  EXPECT_THAT(column(exported("moves"), "pupil"),
              ElementsAre(id(0), id(1), id(0), id(1), id(0), id(1)));
  EXPECT_EQ(row_of("responses", 1).at("text"), "from b");
  EXPECT_THAT(column(exported("scores"), "game.points"), Each("4"));
  EXPECT_THAT(contents_of(study), Not(HasSubstr("Anna")));
}

TEST_F(Trial, ATeamIsClassifiedOnceAsATeam) {
  begin("", "group = 4\n" + visit_step("game", "play", short_game + "opponent = 'smallest'"), 3);
  sign_in(0);
  add_partner(1);
  add_partner(2);
  press("next");
  move("3");
  move("3");
  EXPECT_THAT(column(exported("moves"), "made_by"), ElementsAre("team", "computer", "team"));
  EXPECT_THAT(column(exported("moves"), "pupil"), Each(""));
  const auto teams = column(exported("classifications"), "team");
  EXPECT_THAT(teams, AllOf(SizeIs(3), Each(teams.front()), Each(Not(""))));
  EXPECT_EQ(exported("shares").front().at("pupils"), "1");
  EXPECT_THAT(ludus({"analyse", study}), HasSubstr("Moves: 2 best"));
}

TEST_F(Trial, FeedbackIsLoggedAndAHintedMoveIsNotThePupils) {
  const auto with = [](const std::string& kind) {
    return visit_step(kind, "play", short_game + "opponent = 'largest'\nfeedback = '" + kind + "'");
  };
  begin("", with("hints") + with("warning") + with("review"), 1);
  sign_in(0);
  press("hint");
  EXPECT_EQ(screen.message, "Hint: Add 3. After that, you can force a win.");
  move("3");
  move("1");
  press("next");
  move("1");
  EXPECT_EQ(screen.message, "Careful: there was a better move.");
  press("next");
  move("3");
  press("next");
  move("2");
  move("2");
  press("next");
  EXPECT_EQ(
      screen.message,
      "Look back. Here you chose: Add 2. Better was: Add 3. After that, you can force a win.");
  EXPECT_THAT(screen.scene->description, HasSubstr("The total is 0."));
  press("next");
  EXPECT_TRUE(is_finished());
  EXPECT_THAT(column(exported("feedback"), "kind"), ElementsAre("hint", "warning", "review"));
  EXPECT_THAT(column(exported("feedback"), "after_ply"), ElementsAre("0", "1", "3"));
  EXPECT_EQ(exported("moves").front().at("hinted"), "true");
  EXPECT_EQ(row_of("classifications", 0).at("informative_moves"), "0");
  EXPECT_EQ(row_of("scores", 0).at("hints.best"), "0");
  EXPECT_EQ(row_of("scores", 0).at("hints.hints"), "1");
  EXPECT_EQ(row_of("scores", 0).at("hints.wins"), "1");
  EXPECT_EQ(row_of("scores", 0).at("hints.unaided_wins"), "0");
  EXPECT_THAT(row_of("classifications", 0).at("sentence"),
              HasSubstr("Took a hint for 1 of 2 moves"));
}

TEST_F(Trial, AStepEndsAfterARunOfWinsOrATime) {
  const std::string easy = short_game + "opponent = 'smallest'\nstarts = 'pupil'\n";
  begin("",
        visit_step("run", "play", easy + "plays = 9\nwins_in_a_row = 2") +
            visit_step("timed", "play", easy + "minutes = 1"),
        1);
  sign_in(0);
  const auto play = [&](const std::string& second_move, std::int64_t think_ms) {
    move("3", think_ms);
    move(second_move);
    press("next");
  };
  for (const char* second_move : {"3", "1", "3", "3"}) play(second_move, 100);
  play("3", 40'000);
  EXPECT_FALSE(is_finished());
  play("3", 40'000);
  EXPECT_TRUE(is_finished());
  EXPECT_THAT(column(exported("plays"), "result"),
              ElementsAre("win", "loss", "win", "win", "win", "win"));
}

TEST_F(Trial, QuestionnairesBranchAndScoreTheirScales) {
  const std::string five = "kind = 'likert', choices = ['1', '2', '3', '4', '5'], scale = 'joy'";
  begin("",
        visit_step(
            "q", "questionnaire",
            "item = [{ id = 'pets', prompt = 'Pets?', kind = 'multiple', choices = ['Cat', 'Dog', "
            "'Fish'] },\n"
            "{ id = 'dog', prompt = 'Its name?', kind = 'text', show_if = { item = 'pets', is = "
            "['Dog'] } },\n"
            "{ id = 'fun', prompt = 'Fun?', " +
                five + " },\n{ id = 'dull', prompt = 'Dull?', reversed = true, " + five + " }]"));
  sign_in(0);
  for (const char* given : {"3 1", "5", "2"}) answer(given);
  EXPECT_TRUE(is_finished());
  EXPECT_EQ(row_of("responses", 0).at("text"), "Cat|Fish");
  EXPECT_EQ(row_of("scores", 0).at("q.joy"), "4.5");
  sign_in(1);
  answer("2");
  EXPECT_EQ(screen.question->prompt, "Its name?");
}

TEST_F(Trial, TestsAreMarkedExactlyAndEndWhenTimeIsUp) {
  begin(
      "",
      visit_step(
          "t", "test",
          "minutes = 1\nitem = [{ id = 'a', prompt = 'A', kind = 'fraction', answer = '3/2' },\n"
          "{ id = 'b', prompt = 'B', kind = 'fraction', answer = '1/2', exact = true },\n"
          "{ id = 'c', prompt = 'C', kind = 'number', answer = 0.375 },\n"
          "{ id = 'd', prompt = 'D', kind = 'choice', choices = ['No', 'Yes'], answer = 'Yes' },\n"
          "{ id = 'e', prompt = 'E', kind = 'number', answer = 7 }]"));
  sign_in(0);
  EXPECT_THROW(answer("3/0"), Refusal);
  answer("1 1 / 2", 20'000);
  EXPECT_EQ(screen.time_left_ms, 40'000);
  answer("2/4");
  EXPECT_THAT(to_json(screen), Not(HasSubstr("375")));
  answer("0,3750");
  answer("2");
  press("time-up");
  EXPECT_TRUE(is_finished());
  EXPECT_THAT(column(exported("answers"), "answer"), ElementsAre("1 1/2", "2/4", "0.375", "Yes"));
  EXPECT_THAT(column(exported("answers"), "correct"), ElementsAre("true", "false", "true", "true"));
  sign_in(1);
  answer("3/2");
  EXPECT_EQ(row_of("scores", 0).at("t.score"), "3");
  EXPECT_EQ(row_of("scores", 1).at("t.score"), "");
}

TEST_F(Trial, PhrasesAndPicturesAreTheProtocolsOwn) {
  const std::string png = std::string("\x89PNG\0", 5) + "pixels";
  folder.write("pizza.png", png);
  begin(
      "[phrases]\nyou = 'Du'\nnext = 'Nästa'\n[game_phrases]\n'added {1}, making {2}.' = 'fick {2} "
      "med {1}.'",
      visit_step("look", "text",
                 "text = 'Titta'\npicture = 'pizza.png'\npicture_description = 'En pizza'") +
          visit_step("game", "play", short_game),
      1);
  std::filesystem::remove(folder / "pizza.png");
  sign_in(0);
  EXPECT_EQ(*screen.picture->bytes, png);
  EXPECT_EQ(screen.buttons.at(0).label, "Nästa");
  press("next");
  move("1");
  const int total = screen.message.at(screen.message.size() - 8) - '0';
  EXPECT_EQ(host->submit({screen.id, Input::Kind::move, "1"}).message,
            fmt::format("Du fick {} med 1.", total + 1));
  const std::string table = ludus({"phrases", study});
  EXPECT_THAT(table, AllOf(HasSubstr("next = \"Nästa\""),
                           HasSubstr("\"Whoever makes exactly {1} wins.\" = ")));
  ludus({"check", protocol(table, text_step)});
  EXPECT_THAT(refusal({"check", protocol("[phrases]\nnxt = 'x'", text_step)}),
              HasSubstr("Did you mean 'next'?"));
}

}  // namespace
}  // namespace ludus::testing
