// Each size was chosen with `ludus pilot`, so that the judge is exact and the levels differ often.

#include "protocols/lessons/lesson.h"

namespace ludus::inline protocols {

const std::vector<LessonPlan>& lesson_plans() {
  using enum LessonShape;
  static const std::vector<LessonPlan> plans = {
      {"century", "", "target = 65, max = 5", msg("first to 65, adding 1 to 5"),
       msg("Suppose the target is 200, and you may add 1 to 8. Would you rather go first or "
           "second? "
           "Why?")},
      {"enades", "", R"(preset = "without-one")", msg("second version"),
       msg("From which starting numbers would you rather go second? What do they have in common?")},
      {"keyboard", "", "start = 45", msg("from 45"),
       msg("Does it matter more which number you leave, or which key you leave? Give an example.")},
      {"nim", "", "heaps = [2, 4, 5, 6]", msg("new heaps"),
       msg("The heaps have 1, 4 and 6 matches, and it is your turn. What would you take? Why?")},
      {"ducks-and-dinosaurs", "", R"(preset = "first-wins")", msg("more animals"),
       msg("How could you play this very same game with three heaps of matches?"), one_level, "",
       msg("It shows who has a plan, but seldom how far the plan goes.")},
      {"muller-nim", "", R"(preset = "fours")", msg("new bans"),
       msg("Only one heap is left. When can you be sure to win, and what must you ban?")},
      {"piles", "", R"(preset = "large")", msg("large piles"),
       msg("Leaving 1 and 2 is safe. List more safe pairs. What pattern do they make?")},
      {"kayles", "", R"(preset = "daisy")", msg("in a ring"),
       msg("There are 101 skittles in a row, and you go first. How can you be sure to win?")},
      {"chomp", "rows = 4, cols = 5", R"(preset = "square")", msg("a square bar"),
       msg("The bar is 100 squares by 100, and you go first. How can you be sure to win?")},
      {"cartesian-dash", R"(preset = "ten")", R"(preset = "oblong")", msg("7 by 10"),
       msg("On a board of 50 by 50, which points would you try to land on? How do you know?")},
      {"pyramid", "rows = 9", "rows = 6", msg("6 rows"),
       msg("The pyramid has 20 rows. Would you rather go first or second? Why?"), one_level},
      {"marker", "rows = 5, cols = 6", "rows = 4, cols = 5", msg("a smaller board"),
       msg("What changes if the board has one more row? And one more column?"), one_level},
      {"tree",
       "tree = { one_of = "
       "[\"(((((((*))),(((*),((*)))),(*)),(((*),((*)))),(*))),(((*),((*)),(*)),(*),(((*),((((*)),(*"
       ")))))),(*))\", "
       "\"(((*),((((*),((*)),(*)),((((*)),(*))))),(*)),(((*),((((*)))),(*))),((((*),((*)),(*))),(*)"
       ",(*)))\", "
       "\"((((*),(((*),(*),((*)))),(*)),(((*),((((*)))),(((*)),(*)))),(*)),(*),(((*),((((*)),(*))),"
       "(*))))\", "
       "\"((((((*),(*),((*))),((((*))))),((((*)),(*),((*),((*))))),(*))),((*),(((*),(*),((((*))))))"
       ",(*)),(*))\"] }",
       "tree = "
       "\"(((((*),((*)))),(((*)),(*),((*),((*)))),(*)),((*),((((((*)))))),(*)),(((((((*)),(*)),((*)"
       "))),(*),(*))))\", misere = true",
       msg("the last move loses"),
       msg("How could you find out who should win on any tree, without playing?"), one_level},
      {"graph-path",
       "edges = { one_of = [\"a2b1b3a2,b1c2d1f1g2e2c2d3f3g2,b3c2,f1h1i2,g2h1,g2h3i2\", "
       "\"a1b1c1d1d2d3c3b3a3a2a1,b1b2b3,c1c2c3,a2b2c2d2\"] }",
       R"(preset = "square")", msg("a square of islands"),
       msg("The islands make one ring. For how many islands would you rather go first? Why?"),
       one_level},
      {"noughts-and-crosses", "", "misere = true", msg("three in a line loses"),
       msg("Can the player who goes second always get a draw? How?")},
      {"fifteen", "", "misere = true", msg("making 15 loses"),
       msg("List all the sets of three cards that make 15. Which card is in the most? What game is "
           "this like?")},
      {"jam", "", "misere = true", msg("three through a town loses"),
       msg("Which road is the best to take first? What game is this like, and how?")},
      {"hot", "", "misere = true", msg("three with one letter loses"),
       msg("Which word is the best to take first? What game is this like, and how?")},
      {"dominoes", "rows = 4, cols = 5", "rows = 3, cols = 6", msg("a longer board"),
       msg("The board is 8 by 8. Would you rather go first or second? What would you do each "
           "turn?")},
      {"plates", "rows = 6, cols = 7", "rows = 6, cols = 6", msg("a square table"),
       msg("The table is round, and so are the plates. You go first. How can you be sure to win?")},
      {"cover-up", "rows = 5, cols = 6", "rows = 4, cols = 6", msg("a longer board"),
       msg("Which piece is the hardest to fit in late in the game? Why?"), one_level,
       "rows = 5, cols = 5",
       msg("It cannot tell a pupil with no plan from one with a private habit.")},
      {"l-game", "", R"(neutrals = "stay")", msg("the round pieces stay"),
       msg("In how many really different ways can an L lie on the empty board? Which are the "
           "safest?"),
       long_plays, "", msg("It cannot tell a pupil with no plan from one with a private habit.")},
      {"fox-and-geese", "size = 6", R"(size = 6, fox = "a6")", msg("the fox starts in a corner"),
       msg("Which side should win if nobody slips? What must the geese take care of?")},
      {"dots-and-boxes", "rows = 2, cols = 3", "rows = 1, cols = 5", msg("one row of boxes"),
       msg("Can it ever be wise to leave a box that you could take? Give an example."), one_level},
      {"hex", "size = 4", "size = 4, swap = true", msg("the second player may swap"),
       msg("Can a full board ever be a draw? Why, or why not?")},
      {"morris", "men = 3", "men = 3, flying = true", msg("men may fly"),
       msg("Which point is the best to take first? How many lines go through it?"), one_level, "",
       msg("With three men each, it often cannot tell blocking from a deeper plan.")},
      {"wari", "cups = 3, beads = 2", "cups = 3, beads = 1", msg("one bead in each cup"),
       msg("Which of your cups are in danger, and how can you tell at a glance?"), one_level},
      {"cube-noughts", "",
       "board = \"x--o--------------------------------------------------------o--x\"",
       msg("four corners are taken"),
       msg("How many lines of four are there in the cube? How did you count them?"), no_level, "",
       msg("It is for fun: the game is too large for Ludus to tell how well pupils play.")},
      {"sprouts", "dots = 4", "dots = 3", msg("three dots"),
       msg("With four dots, what is the most moves that a game can last? Why can it not go on for "
           "ever?"),
       whole_games},
      {"pig", "target = 50", R"(preset = "one-die", target = 50)", msg("with one die"),
       msg("How many points should you have in a turn before you stop? Does it depend on the "
           "score?"),
       one_level},
      {"subgame", "", R"(goal = "low")", msg("the lowest answer"),
       msg("The first digit is a 5. Where would you put it, and why?")},
      {"multigame", "level = 2", R"(level = 2, goal = "low")", msg("the lowest answer"),
       msg("You know all the digits before you start. Where should each go, for the highest "
           "answer?")},
      {"higher-or-lower", "highest = { one_of = [40, 60, 100] }", "highest = 31", msg("up to 31"),
       msg("How many guesses are always enough for a number up to 1000? And up to a million?")},
      {"hurkle", "across = { one_of = [7, 9, 11] }, up = { one_of = [7, 9] }",
       R"(preset = "hot-and-cold")", msg("hot and cold"),
       msg("With compass clues, how large can the grid be if three guesses must always be enough?"),
       one_level},
      {"fleet", R"(preset = "small-ships")", R"(preset = "small-ships", touching = true)",
       msg("ships may touch"),
       msg("Nothing has been hit yet. Where is a shot most likely to hit? Why?"), one_level},
      {"pico-centro", "", "digits = 2, repeats = true", msg("two digits, which may be the same"),
       msg("Which answer to a first guess tells you the most? Why?"), two_levels, "digits = 2"},
      {"colours", "", "points = 5", msg("only 5 points"),
       msg("You know three of the four rows. What can you work out about the last one?")},
      {"designer", "", "size = 4", msg("a smaller design"),
       msg("What is the fewest squares that you need to see, to be sure of a design? Why?")},
      {"black-box", "size = { one_of = [5, 6] }, atoms = 2", "size = 5, atoms = 3",
       msg("three atoms"), msg("Can an atom hide where no ray can find it? Describe how.")},
      {"sunflower", "", "trials = 8", msg("only 8 seeds"),
       msg("You change two doses at once, and the flower grows taller. What do you know, and what "
           "not?"),
       one_level},
      {"bridge", "trials = 17", R"(preset = "table", length = 5)", msg("from a table"),
       msg("A plank is made twice as long, twice as broad and twice as thick. What happens to its "
           "load?"),
       no_level, "", msg("Its one answer can be found only once, so it seldom shows a level.")},
      {"hanoi",
       "from = { one_of = [\"aaaa\", \"bcab\", \"abab\", \"cbaa\", \"acbb\", \"baca\", \"ccba\", "
       "\"cabb\"] }, to = \"cccc\"",
       R"(from = "cab", to = "bba")", msg("a new goal"),
       msg("How many moves does a tower of 10 discs need? How do you know?"), long_plays,
       "discs = 2"},
      {"sorting",
       "start = { one_of = [[4, 6, 2, 5, 1, 3], [3, 5, 1, 4, 2], [5, 2, 6, 1, 4, 3], [2, 5, 4, 1, "
       "3], [6, 3, 1, 5, 2, 4], [4, 1, 5, 3, 2]] }",
       R"(move = "any-two")", msg("swap any two"),
       msg("Which order of six cards needs the most swaps of neighbours? How many?"), long_plays,
       R"(preset = "four")"},
  };
  return plans;
}

}  // namespace ludus::inline protocols
