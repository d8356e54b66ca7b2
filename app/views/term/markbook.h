#pragma once

// A class's term: each pupil in each lesson. The console's markbook and parents' sheets draw this.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/views/live_results.h"

namespace ludus::views {

struct Markbook {
  // One game, test or drill.
  struct Mark {
    Message title;
    std::optional<Badge> badge;  // of a game
    Message figure;              // "won 4 of 6", "12 of 24"
    Message game;
    Message question;  // to ask next about it, if the level is clear
  };
  struct Cell {
    enum class State { finished, unfinished, absent, not_recorded };

    State state = State::absent;
    std::string date;  // "2026-03-01"; empty unless the pupil came
    std::vector<Mark> marks;
  };
  struct Row {
    std::string pupil;
    std::string name;
    std::vector<Cell> cells;                   // one for each lesson
    std::vector<std::vector<Message>> scores;  // for each repeated test, one for each time
    std::string comment;
  };
  struct Lesson {
    Message title;
    std::string date;
  };
  // Steps that ask the same questions, or parallel ones. No other scores are set side by side.
  struct RepeatedTest {
    Message title;
    std::vector<std::string> steps;
  };

  std::string class_label;
  bool is_simulated = false;
  std::vector<Lesson> lessons;  // those that the class has had, by date
  std::vector<RepeatedTest> tests;
  std::vector<Row> rows;  // by name
};

// `comments` are by pupil id.
Markbook markbook(const Protocol* protocol, const ClassRow& group, const LiveResults& live,
                  const std::map<std::string, std::string>& comments);

}  // namespace ludus::views
