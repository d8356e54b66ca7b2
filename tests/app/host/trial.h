#pragma once

#include <fmt/core.h>

#include <algorithm>

#include "app/host/local_host.h"
#include "tests/app/workspace.h"
#include "tests/support/protocols.h"

namespace ludus::testing {

inline const std::string text_step = visit_step("hello", "text", "text = 'Hello'");
inline const std::string reflect_step = visit_step("why", "reflect", "prompt = 'Why?'");
inline const std::string consent_step = visit_step("ask", "consent", "text = 'Will you?'");
inline const std::string two_arms = "[design]\nconditions = ['a', 'b']\n";
inline const std::string short_game =
    "game = 'century'\noptions = { target = 7, max = 3 }\nshow_rules = false\n";

inline std::string class_of(int size, const std::string& name, const std::string& surname = "Lee") {
  std::string list = "name,class\n";
  for (int i = 0; i < size; ++i) list += fmt::format("Ann{:c} {},{}\n", 'a' + i, surname, name);
  return list;
}

// A whole trial, run through the commands and the host as a teacher and pupils would.
class Trial : public Workspace {
 protected:
  std::string protocol(const std::string& top, const std::string& visit) const {
    return folder.write(
        "p.toml", "format = 1\ntitle = 'Secret aim'\n" + top + "\n[[visit]]\nid = 'one'\n" + visit);
  }

  void begin(const std::string& top, const std::string& visit, int pupils = 2) {
    ludus({"new", study, "--protocol", protocol(top, visit), "--seed", "1"});
    cards = enrol(class_of(pupils, "7B"));
  }

  const std::string& id(int pupil) const { return cards[pupil].at("pupil"); }

  void sign_in(int pupil) {
    host.reset();
    host = open_local_host(study);
    screen = host->sign_in(cards[pupil].at("code"));
  }
  void send(Input::Kind kind, const std::string& value, std::int64_t think_ms = 100) {
    screen = host->submit({screen.id, kind, value, 0, think_ms});
    while (screen.wait_ms > 0) screen = host->advance(screen.id);
  }
  void press(const std::string& button) { send(Input::Kind::button, button); }
  void choose(const std::string& label) {
    const auto button = std::ranges::find(screen.buttons, label, &Screen::Button::label);
    ASSERT_NE(button, screen.buttons.end()) << label;
    press(std::string(button->id));
  }
  void answer(const std::string& text, std::int64_t think_ms = 100) {
    send(Input::Kind::answer, text, think_ms);
  }
  void move(const std::string& text, std::int64_t think_ms = 100) {
    send(Input::Kind::move, text, think_ms);
  }
  void add_partner(int pupil) { send(Input::Kind::code, cards[pupil].at("code")); }
  bool is_finished() const { return screen.kind == Screen::Kind::finished; }

  std::map<std::string, std::string> conditions() const {
    std::map<std::string, std::string> by_pupil;
    for (const Cells& row : exported("pupils")) by_pupil[row.at("pupil")] = row.at("condition");
    return by_pupil;
  }

  Cells row_of(const std::string& table, int pupil) const {
    const Rows rows = exported(table);
    const auto row =
        std::ranges::find(rows, id(pupil), [](const Cells& cells) { return cells.at("pupil"); });
    return row == rows.end() ? Cells{} : *row;
  }

  Rows cards;
  std::unique_ptr<Host> host;
  Screen screen;
};

}  // namespace ludus::testing
