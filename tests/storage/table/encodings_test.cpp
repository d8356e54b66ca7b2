// Measures the figures of docs/checks.md. The lists are encoded by iconv, which Ludus does not
// use.

#include <gmock/gmock.h>
#include <iconv.h>

#include <iostream>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "storage/table/decode.h"
#include "storage/table/table.h"
#include "tests/support/errors.h"

namespace ludus::testing {
namespace {

struct Language {
  std::string name, code_page, header, pupils;
};

// Ten made-up pupils each, all with an accent or in another script.
const std::vector<Language> languages = {
    {"Swedish", "WINDOWS-1252", "Namn;Klass",
     "Åsa Lindqvist,Björn Ek,Maja Sjögren,Märta Holm,Elias Åkesson,Linnéa Berg,Hugo Bäckström,"
     "Saga Öhman,Måns Nyström,Ebba Söderlund"},
    {"German", "WINDOWS-1252", "Name;Klasse",
     "Jörg Becker,Lena Müller,Finn Schäfer,Mia Weiß,Jonas Krüger,Käthe Vogel,Paul Köhler,"
     "Emma Günther,Sören Jäger,Lea Schröder"},
    {"French", "WINDOWS-1252", "Nom;Classe",
     "Léa Martin,Chloé Dubois,François Petit,Inès Moreau,Théo Lefèvre,Maëlle Roux,Jérôme Garnier,"
     "Anaïs Faure,Noé Mercier,Hélène Bézier"},
    {"Spanish", "WINDOWS-1252", "Nombre;Clase",
     "Lucía Romero,Hugo Muñoz,Martín Díaz,Sofía Navarro,Álvaro Ruiz,Paula Gómez,Iñigo Serrano,"
     "Inés Ibáñez,Raúl Ortega,Carmen Pérez"},
    {"Slovak", "WINDOWS-1250", "Meno;Trieda",
     "Ľubica Horváthová,Peter Kováč,Mária Čierna,Tomáš Varga,Žofia Tóthová,Matúš Baláž,Ján Molnár,"
     "Soňa Lukáčová,Štefan Hudák,Ema Šimková"},
    {"Polish", "WINDOWS-1250", "Uczeń;Klasa",
     "Michał Nowak,Zofia Wójcik,Łukasz Mazur,Hanna Dąbrowska,Paweł Zieliński,Maja Woźniak,"
     "Jakub Król,Małgorzata Zając,Staś Kamiński,Lena Szymańska"},
    {"Hungarian", "WINDOWS-1250", "Név;Osztály",
     "Szabó Bence,Tóth Anna,Kovács Gergő,Szűcs Réka,Nagy Máté,Horváth Enikő,Török Ádám,Kiss Zsófia,"
     "Németh Dávid,Fehér Lili"},
    {"Turkish", "WINDOWS-1254", "Adı Soyadı;Sınıf",
     "Ayşe Yılmaz,Çağla Demir,İbrahim Kaya,Ömer Şahin,Elif Doğan,Barış Çelik,Zeynep Aydın,"
     "Yiğit Öztürk,Gül Arslan,Işıl Koç"},
    {"Russian", "WINDOWS-1251", "Имя;Класс",
     "Анна Иванова,Пётр Смирнов,Мария Попова,Иван Соколов,Ольга Козлова,Дмитрий Волков,"
     "Елена Морозова,Артём Новиков,Дарья Орлова,Никита Павлов"},
    {"Greek", "WINDOWS-1253", "Όνομα;Τάξη",
     "Μαρία Παππά,Νίκος Γεωργίου,Ελένη Νικολάου,Γιάννης Βλάχος,Άννα Οικονόμου,Κώστας Μακρής,"
     "Σοφία Δημητρίου,Πέτρος Αλεξίου,Ζωή Ιωάννου,Θάνος Λάμπρου"}};

std::string saved_as(std::string text, const std::string& encoding) {
  std::string bytes(4 * text.size() + 4, '\0');
  char *from = text.data(), *to = bytes.data();
  std::size_t left = text.size(), room = bytes.size();
  iconv_t converter = iconv_open(encoding.c_str(), "UTF-8");
  EXPECT_EQ(iconv(converter, &from, &left, &to, &room), 0U) << encoding;
  iconv_close(converter);
  bytes.resize(bytes.size() - room);
  return bytes;
}

std::string list_in(const Language& language, int first, int size) {
  const std::vector<std::string> pupils = split(language.pupils, ',');
  std::string text = language.header + "\n";
  for (int i = first; i < first + size; ++i) text += pupils[i % pupils.size()] + ";7B\n";
  return text;
}

int lists_read_right(const Language& language, int size, const std::string& encoding) {
  int right = 0;
  for (int first = 0; first < 10; ++first) {
    const std::string text = list_in(language, first, size);
    // A refusal counts as wrong.
    error_from([&] { right += decode_text(saved_as(text, encoding), "f").utf8 == text; });
  }
  return right;
}

TEST(Encodings, MostShortListsAreReadRight) {
  for (const auto& [size, least] : {std::pair{1, 80}, {3, 90}, {8, 95}}) {
    int in_code_page = 0, in_utf8 = 0, in_utf16 = 0;
    std::string each;
    for (const Language& language : languages) {
      const int right = lists_read_right(language, size, language.code_page);
      each += fmt::format(" {} {}", language.name, right);
      in_code_page += right;
      in_utf8 += lists_read_right(language, size, "UTF-8");
      in_utf16 += lists_read_right(language, size, "UTF-16");
    }
    std::cout << fmt::format("{} pupils, of 100: UTF-8 {}, UTF-16 {}, code page {} (of 10:{})\n",
                             size, in_utf8, in_utf16, in_code_page, each);
    EXPECT_GE(in_code_page, least) << size;
    EXPECT_GE(in_utf8, size == 1 ? 65 : 100) << size;
    EXPECT_EQ(in_utf16, 100) << size;
  }
}

TEST(Encodings, OneThatIsNamedOrMarkedIsAlwaysRight) {
  for (const Language& language : languages) {
    for (int first = 0; first < 10; ++first) {
      const std::string text = list_in(language, first, 1);
      for (const std::string& encoding : std::vector<std::string>{language.code_page, "utf-16le"})
        EXPECT_EQ(decode_text(saved_as(text, encoding), "f", encoding).utf8, text);
      EXPECT_EQ(decode_text("\uFEFF" + text, "f").utf8, text);
    }
  }
}

TEST(Encodings, Utf16WithNoMarkIsToldWhichFlagReadsIt) {
  const std::string bytes = saved_as("name,class\nZoë Hall,7B\n", "UTF-16LE");
  EXPECT_THAT(error_from([&] { table_from_bytes(bytes, "t.csv"); }),
              ::testing::HasSubstr("--encoding utf-16le"));
  EXPECT_EQ(table_from_bytes(bytes, "t.csv", {.encoding = "utf-16le"}).rows[1].cell(0), "Zoë Hall");
}

}  // namespace
}  // namespace ludus::testing
