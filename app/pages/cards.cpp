#include "app/pages/cards.h"

#include <algorithm>
#include <map>

#include "analysis/export/csv.h"
#include "app/pages/html.h"
#include "app/server/qr_code.h"
#include "app/server/server.h"
#include "app/views/classes.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "protocols/sitting/viewpoint.h"
#include "storage/study/names_file.h"
#include "storage/study/pupils.h"
#include "storage/system/output.h"
#include "storage/table/names.h"

namespace ludus::pages {
namespace {

constexpr std::string_view cards_css = R"(
@page { margin: 12mm; }
body { margin: 0; color: #000; font: 12pt system-ui, Arial, sans-serif; }
main { max-width: 186mm; margin: 0 auto; }
h1 { margin: 3mm 0; font-size: 12pt; }
section + section { break-before: page; }
.cards { display: grid; grid-template-columns: 1fr 1fr; }
.card { display: flex; align-items: center; justify-content: space-between; padding: 5mm 2mm 5mm 5mm; border: 1px dashed #777; break-inside: avoid; overflow-wrap: anywhere; }
p { margin: 0; }
.name { font-size: 13pt; font-weight: bold; }
.small { color: #444; font-size: 10pt; }
.code { margin: 3mm 0 1mm; white-space: nowrap; font: bold 22pt "DejaVu Sans Mono", Consolas, Menlo, monospace; letter-spacing: .02em; }
figure { flex: none; width: 29mm; margin: 0; }
svg { display: block; width: 100%; height: auto; }
h1 + p { margin-bottom: 3mm; }
table { width: 100%; border-collapse: collapse; font-size: 10pt; }
th, td { padding: 1.4mm 2mm; border: 1px solid #777; text-align: start; }
td:last-child { width: 60%; }
)";

struct Card {
  Pupil pupil;
  Person person;
};

using CardsByClass = std::map<std::string, std::vector<Card>>;

CardsByClass cards_of(const Study& study, const std::string& only_class) {
  const People people = read_people(study);
  CardsByClass classes;
  for_each_pupil(
      study,
      [&](const Pupil& pupil) {
        const auto person = people.find(pupil.id);
        if (person == people.end() || person->second.code.empty()) return;
        classes[pupil.class_label()].push_back({pupil, person->second});
      },
      Spares::all);
  if (classes.empty())
    fail("{} has no enrolled pupils. Add a class list with `ludus enrol`.", study.path().string());
  if (!only_class.empty()) {
    const std::string label = views::find_class(study, {.name = only_class}).label();
    std::erase_if(classes, [&](const auto& one) { return one.first != label; });
    if (classes.empty()) fail("nobody in {} has a card, since no class list named them.", label);
  }
  for (auto& [label, cards] : classes) {
    std::ranges::stable_sort(cards, name_before,
                             [](const Card& card) { return std::string_view(card.person.name); });
  }
  return classes;
}

std::string as_csv(const CardsByClass& classes) {
  std::string text = csv_line({"pupil", "name", "school", "class", "code"});
  for (const auto& [label, cards] : classes) {
    for (const auto& [pupil, person] : cards)
      text += csv_line({pupil.id, person.name, pupil.school, pupil.class_name, person.code});
  }
  return text;
}

Html partners_line(const Card& card, const std::vector<Card>& classmates,
                   const Protocol& protocol) {
  std::vector<std::string> names;
  for (const Card& other : classmates) {
    if (&other != &card && !card.pupil.unit.empty() && other.pupil.unit == card.pupil.unit)
      names.push_back(other.person.name);
  }
  if (protocol.design.assign != Assign::pair || names.empty()) return {};
  return Html::tag(
      "p", protocol.phrases(Phrase::card_partner, {names_together(names, protocol.phrases)}),
      "small");
}

// The code follows a #, which a browser keeps to itself, so that no proxy's log holds it.
Html qr_figure(const std::string& address, const std::string& code) {
  if (address.empty()) return {};
  Scene scene = server::qr_scene(address + "/#code=" + code);
  scene.description = msg("A QR code that signs in");
  return Html::figure(scene, {});
}

Message about_qr_codes(const std::string& address) {
  if (address.empty()) {
    return msg(
        "These cards have no QR codes, since the address that pupils will open is not known. For "
        "those, print them while this computer is on the school's network.");
  }
  return msg(
      "The QR codes lead to {address}, and work only while the lesson is at that address. A typed "
      "code works at any address.",
      address);
}

// For the teacher to write on. The ids are for paper tests, which are imported by them.
Html list_to_keep(const std::string& label, const std::vector<Card>& cards) {
  std::vector<std::vector<Html>> rows;
  for (const auto& [pupil, person] : cards) {
    if (number_of_card(person.name, CardKind::numbered))
      rows.push_back({person.name, pupil.id, ""});
  }
  if (rows.empty()) return {};
  return Html::tag(
      "section",
      Html::tag("h1", msg("Who has which card: {class}", label)) +
          Html::tag("p",
                    msg("Write each name here, and keep this sheet at school. Ludus does not know "
                        "the names, so nobody can make it again."),
                    "small") +
          Html::table({msg("Card"), msg("Id"), msg("Name")}, rows));
}

std::string as_html(const CardsByClass& classes, const Study& study, const std::string& address,
                    const std::optional<Language>& language = {}) {
  Protocol protocol = study.protocol() ? *study.protocol() : Protocol{};
  if (language && language->code() != protocol.phrases.language().code())
    protocol.phrases = Phrases(*language);
  Html page;
  for (const auto& [label, cards] : classes) {
    Html grid;
    for (const Card& card : cards) {
      // Namesakes need something to tell their cards apart.
      const bool has_namesake = std::ranges::count(cards, card.person.name, [](const Card& one) {
                                  return one.person.name;
                                }) > 1;
      const std::string mark = card.person.number.empty() ? card.pupil.id : card.person.number;
      const Html words = Html::tag("p", card.person.name, "name") +
                         Html::tag("p", has_namesake ? label + " · " + mark : label, "small") +
                         Html::tag("p", card.person.code, "code") +
                         Html::tag("p", protocol.phrases(Phrase::card), "small") +
                         partners_line(card, cards, protocol);
      grid +=
          Html::tag("div", Html::tag("div", words) + qr_figure(address, card.person.code), "card");
    }
    page += Html::tag("section", Html::tag("h1", msg("Ludus sign-in cards: {class}", label)) +
                                     Html::tag("p", about_qr_codes(address), "small") +
                                     Html::tag("div", grid, "cards"));
    page += list_to_keep(label, cards);
  }
  return page.page(msg("Sign-in cards"), cards_css, protocol.phrases.language());
}

}  // namespace

std::string likely_address(const std::string& host, int port) {
  std::string url = server::urls_for(host, port).front();
  const bool is_off_network = url.starts_with("http://127.") && !host.starts_with("127.");
  return port == 0 || is_off_network ? "" : url;
}

std::string cards_page(const Study& study, const std::string& only_class,
                       const std::string& address) {
  return as_html(cards_of(study, only_class), study, address);
}

int write_cards(const Study& study, const std::string& only_class,
                const std::filesystem::path& file, const std::string& address,
                const std::optional<Language>& language) {
  const std::string extension = lower_ascii(file.extension().string());
  if (extension == ".pdf" || extension == ".docx" || extension == ".xlsx") {
    fail(
        "cards are written as .html, which a browser can print or save as PDF, or as .csv. Change "
        "'{}'.",
        extension);
  }
  const CardsByClass classes = cards_of(study, only_class);
  StagedFile staged(file, Readers::owner_only);
  staged.write(extension == ".csv" ? as_csv(classes) : as_html(classes, study, address, language));
  staged.publish();
  int count = 0;
  for (const auto& [label, cards] : classes) count += static_cast<int>(cards.size());
  return count;
}

}  // namespace ludus::pages
