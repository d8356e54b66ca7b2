#include "storage/table/school_words.h"

#include <algorithm>
#include <map>
#include <string>

#include "engine/core/text.h"
#include "storage/table/names.h"

namespace ludus::inline storage {
namespace {

// Every list is spelt as letters_key gives it, with the surest heading first.
const std::pair<ColumnKind, std::string_view> heading_lists[] = {
    {ColumnKind::name,
     "fullname name names namen namn meno nom nombre nombres nomcomplet nombrecompleto "
     "nombreyapellidos menoapriezvisko celemeno prenomnom vorundnachname firstandlastname "
     "schulername elevnamn elevensnamn menoziaka nomdeleleve nombredelalumno displayname jmeno "
     "student pupil child learner students pupils schuler schulerin schulerinnen elev elever ziak "
     "ziaci eleve eleves alumno alumna alumnoa alumnos estudiante participant"},
    {ColumnKind::family_first_name,
     "lastnamefirstname surnamefirstname surnameforename lastfirst sortablename namevorname "
     "nachnamevorname efternamnfornamn priezviskoameno priezviskomeno nomprenom nometprenom "
     "apellidosynombre apellidosnombre apellidosynombres"},
    {ColumnKind::given_name,
     "firstname firstnames givenname givennames forename forenames first given vorname vornamen "
     "rufname fornamn tilltalsnamn krstnemeno prenom prenoms nombredepila imie"},
    {ColumnKind::family_name,
     "lastname surname familyname last nachname familienname zuname efternamn priezvisko "
     "nomdefamille apellidos apellido primerapellido apellido1 apellidopaterno prijmeni nazwisko"},
    {ColumnKind::second_family_name, "segundoapellido apellido2 apellidomaterno"},
    {ColumnKind::number,
     "pupilnumber pupilno pupilid studentnumber studentno studentid upn admissionnumber "
     "admissionno adno sisuserid sisid sourcedid schulernummer schulernr schulerid elevnummer "
     "elevnr elevid cisloziaka numeroeleve ine nia matricula idnumber identifier id userid"},
    {ColumnKind::number_or_counter,
     "number nummer numero cislo nr no n num lfdnr porc porcislo pc c"},
    {ColumnKind::class_name,
     "class classname klasse klass trieda classe clase trida klasa reggroup registrationgroup reg "
     "form formgroup tutorgroup homeroom section grupo division group gruppe grupp skupina groupe "
     "curso"},
    {ColumnKind::school,
     "school schoolname schule skola ecole etablissement escuela colegio centro szkola"},
    {ColumnKind::condition, "condition treatment arm bedingung betingelse podmienka condicion"},
    {ColumnKind::role, "role rolle roll rola rol usertype"},
    {ColumnKind::status, "status stav statut estado"},
    {ColumnKind::other,
     "email emailaddress mail epost courriel correo username dob dateofbirth birthdate "
     "geburtsdatum fodelsedatum personnummer datumnarodenia datedenaissance fechadenacimiento "
     "gender sex geschlecht pohlavie sexe sexo age"},
};

constexpr int rank_of_a_qualified_heading = 100;

std::map<std::string, Heading> index_headings() {
  std::map<std::string, Heading> index;
  for (const auto& [kind, list] : heading_lists) {
    int rank = 0;
    for (const std::string& key : words(list)) index.insert({key, {kind, rank++}});
  }
  return index;
}

bool is_among(std::string_view text, std::string_view list) {
  const std::string key = letters_key(text);
  return !key.empty() && (" " + std::string(list) + " ").find(" " + key + " ") != std::string::npos;
}

}  // namespace

std::optional<Heading> recognise_heading(std::string_view text) {
  static const std::map<std::string, Heading> index = index_headings();
  const std::string key = text == "#" ? "nr" : letters_key(text);
  if (const auto found = index.find(key); found != index.end()) return found->second;
  // "Pupil's name", "Legal Surname". A parent's or a teacher's name stays unknown.
  int rank = 0;
  for (const std::string_view qualifier :
       {"pupil", "pupils", "student", "students", "child", "childs", "preferred", "legal"}) {
    rank += rank_of_a_qualified_heading;
    if (!key.starts_with(qualifier)) continue;
    if (const auto found = index.find(key.substr(qualifier.size())); found != index.end()) {
      return Heading{found->second.kind, found->second.rank + rank};
    }
  }
  return std::nullopt;
}

bool is_adult_role(std::string_view text) {
  return is_among(text,
                  "teacher noneditingteacher teachingassistant ta aide assistant administrator "
                  "admin staff instructor tutor observer proctor parent guardian relative lehrer "
                  "lehrerin lehrkraft larare vardnadshavare ucitel ucitelka rodic enseignant "
                  "enseignante professeur profesor profesora docente");
}

bool is_leaver_status(std::string_view text) {
  return is_among(text,
                  "tobedeleted deleted inactive left leaver withdrawn transferred archived inaktiv "
                  "abgemeldet ausgetreten slutat neaktivny inactif radie inactivo baja");
}

bool is_gradebook_label(std::string_view text) {
  return is_among(text, "pointspossible points date maxpoints teststudent");
}

bool is_caption(std::string_view text) {
  constexpr std::string_view never_in_a_name =
      "classlist roster register pupils students maths mathematics printed exported generated "
      "confidential klassenliste schulerliste mathematik klasslista elevlista elever zoznam ziakov "
      "matematika eleves listado alumnos";
  constexpr std::string_view opens_a_caption =
      "class classe klasse trieda clase year grade group grupo form list liste lista total";
  constexpr std::string_view before_a_number =
      "seite sida strana pagina klass arskurs term set period room summe gesamt anzahl antal "
      "totalt spolu pocet effectif";
  const std::vector<std::string> pieces = words(text);
  if (pieces.empty()) return false;
  const auto has_digit = [](std::string_view piece) {
    return piece.find_first_of("0123456789") != std::string_view::npos;
  };
  if (has_digit(text.substr(0, 1)) || text.find(':') != std::string_view::npos ||
      text.starts_with("# ") || is_among(pieces[0], opens_a_caption)) {
    return true;
  }
  if (letters_key(pieces[0]) == "page" && has_digit(text)) return true;
  // "Sam Lee 2" is how a teacher tells namesakes apart; "Autumn 2025" is not.
  return std::any_of(pieces.begin(), pieces.end(), [&](const std::string& piece) {
    return is_among(piece, never_in_a_name) ||
           (has_digit(text) &&
            (is_among(piece, before_a_number) || is_among(piece, opens_a_caption))) ||
           (pieces.size() > 1 && piece.size() >= 4 && has_digit(piece.substr(0, 1)));
  });
}

}  // namespace ludus::inline storage
