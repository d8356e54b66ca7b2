#include "app/staff/pupil_actions.h"

#include <algorithm>

#include "app/pages/cards.h"
#include "app/server/server.h"
#include "app/staff/study_service.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"
#include "engine/core/text.h"
#include "storage/import/enrol.h"
#include "storage/system/clock.h"
#include "storage/table/names.h"
#include "storage/trial/consent.h"
#include "storage/trial/corrections.h"
#include "storage/trial/erasure.h"

namespace ludus::staff {
namespace {

Enrol::Result enrol_for(const Actor& actor, Study& study, std::vector<ListedPupil> pupils,
                        bool is_dry_run) {
  if (actor.is_limited() && study.protocol() && study.protocol()->design.from_list)
    throw NotAllowed(msg("in this trial, the researcher adds the pupils."));
  for (ListedPupil& pupil : pupils) {
    if (actor.is_limited() && pupil.school.empty()) pupil.school = actor.school;
    need_class(actor, {pupil.school, pupil.class_name});
  }
  const Enrolment enrolment = enrol(study, pupils, is_dry_run);
  Enrol::Result result{.already_enrolled = enrolment.already_enrolled, .notes = enrolment.notes};
  for (std::size_t i = 0; i < enrolment.added.size(); ++i) {
    const Person& person = enrolment.added[i];
    result.added.push_back({person.pupil, person.name, enrolment.class_labels[i]});
  }
  return result;
}

void note_what_is_left(const Study& study, Withdraw::Result& result) {
  if (names_are_missing(study)) {
    result.missing_names_file = study.names_path().string();
    return;
  }
  result.doubtful_places = places_to_decide(study);
  std::erase_if(result.doubtful_places,
                [](const Place& one) { return !one.name.is_erased || one.name.is_decided; });
}

}  // namespace

ClassList Enrol::preview(const std::vector<std::string>& covariates) const {
  ClassListOptions asked = options;
  asked.covariates = covariates;
  if (!roles.name.empty()) asked.roles = [this] { return roles.read(); };
  return parse_class_list(list.read(), asked);
}

Enrol::Result Enrol::run(StudyService& service, const Actor& actor) const {
  // Pupils' moves would wait if the list were read with the study locked.
  ClassList read = preview(service.study().use([](Study& study) {
    return study.protocol() ? study.protocol()->covariates : std::vector<std::string>{};
  }));
  if (!read.problems.empty() && !is_dry_run) throw ProblemError(read.problems);
  if (!read.problems.empty()) return {.reading = read.reading, .problems = read.problems};
  return service.study().use([&](Study& study) {
    const std::string& given =
        options.class_name.empty() ? options.class_if_none : options.class_name;
    const views::ClassName known = views::as_known(study, {.name = given});
    for (ListedPupil& pupil : read.pupils) {
      const bool is_given = !options.class_name.empty() || pupil.class_name == given;
      if (is_given && options.school.empty() && !known.school.empty())
        std::tie(pupil.school, pupil.class_name) = std::tie(known.school, known.name);
    }
    Result result = enrol_for(actor, study, read.pupils, is_dry_run);
    result.list_notes = read.notes;
    result.reading = read.reading;
    return result;
  });
}

NumberCards::Result NumberCards::run(StudyService& service, const Actor& actor) const {
  if (count < 1 || count > most) fail(msg("take from 1 to {most} cards at a time.", most));
  if (tidy_text(group.name).empty()) fail(msg("give the class a name, such as 7B."));
  return service.study().use([&](Study& study) {
    const views::ClassName known = views::as_known(study, group);
    Pupil member{.school = known.school.empty() ? actor.school : known.school,
                 .class_name = known.name};
    need_class(actor, {member.school, member.class_name});
    match_known_class(study, member);
    // An erased pupil's number is not given out again, and nor is that of one who has moved here.
    int last = 0;
    int places = 0;
    const People& people = service.people_of(study);
    for_each_pupil(study, [&](const Pupil& pupil) {
      if (pupil.school != member.school || pupil.class_name != member.class_name) return;
      const auto number = number_of_card(views::named(pupil, people).name, CardKind::numbered);
      last = std::max(last, number.value_or(0));
      places += number || is_tombstone(pupil.id) ? 1 : 0;
    });
    std::vector<ListedPupil> cards;
    for (int card = 1; card <= count; ++card) {
      cards.push_back(
          {card, name_of_card(CardKind::numbered, std::max(last, places) + card, staff_language()),
           "", member.class_name, member.school});
    }
    return enrol_for(actor, study, std::move(cards), false);
  });
}

MovePupil::Result MovePupil::run(StudyService& service) const {
  return service.study().use([&](Study& study) {
    const std::string id = find_pupil(study, pupil);
    const views::ClassName group = views::as_known(study, to);
    move_pupil(study, id, group.school, group.name);
    return views::named(pupil_with_id(study, id), {});
  });
}

Reassign::Result Reassign::run(StudyService& service) const {
  return service.study().use([&](Study& study) {
    const Pupil giver = pupil_with_id(study, find_pupil(study, from));
    const Pupil taker = pupil_with_id(study, find_pupil(study, to));
    reassign_sittings(study, visit, giver.id, taker.id, both_ways);
    service.free_devices({giver.id, taker.id}, Dismissal::card_changed);
    return Result{giver.id, taker.id, giver.condition != taker.condition};
  });
}

SwapCards::Result SwapCards::run(StudyService& service) const {
  return service.study().use([&](Study& study) {
    const auto has_begun = [&](const std::string& pupil) {
      return std::ranges::count(outlines_of(study, find_pupil(study, pupil)), visit,
                                &SittingOutline::visit) > 0;
    };
    if (has_begun(one)) return Reassign{visit, one, other, true}.run(service);
    if (has_begun(other)) return Reassign{visit, other, one, true}.run(service);
    fail(msg("neither card has been used in this lesson, so there is nothing to swap."));
  });
}

Reissue::Result Reissue::run(StudyService& service) const {
  return service.study().use([&](Study& study) {
    const std::string id = find_pupil(study, pupil);
    Result result{reissue_code(study, id)};
    service.free_devices({id}, Dismissal::card_changed);
    return result;
  });
}

ShownPage PrintCards::run(StudyService& service) const {
  const Address& served = service.address();
  const std::string address =
      service.is_hosted()
          ? served.public_url
          : pages::likely_address(served.host,
                                  service.server() ? service.server()->port() : served.port);
  return service.study().use([&](Study& study) {
    ShownPage page = service.pages().add(pages::cards_page(study, group, address));
    for (const views::ClassName& one :
         group.empty() ? views::all_classes(study) : views::classes_called(study, group)) {
      study.database().run("UPDATE classes SET cards_address = ? WHERE id = ?",
                           {or_null(address), one.id});
    }
    return page;
  });
}

Reach RecordPermissions::reach() const {
  Reach touched;
  for (const auto& [pupil, given] : by_pupil) touched.pupils.push_back(pupil);
  return touched;
}

Done RecordPermissions::run(StudyService& service) const {
  if (by_pupil.empty()) return {};
  service.change_consents([&](Study& study) {
    Transaction transaction(study.database());
    for (const auto& [pupil, given] : by_pupil)
      record_consent(study, find_pupil(study, pupil), ConsentKind::permission, {given, today()});
    log_staff_action(study, "permissions", counted(std::ssize(by_pupil), "pupil"));
    transaction.commit();
  });
  return {};
}

Withdraw::Result Withdraw::run(StudyService& service, const Actor& actor) const {
  return service.study().use([&](Study& study) {
    const std::string id = find_pupil(study, pupil, Erased::found);
    // It cannot be undone, holds up every school, and shows words from other classes' answers.
    if (actor.is_limited() && (erases || is_tombstone(id)))
      throw NotAllowed(msg("only the researcher can erase a pupil."));
    Result result{id, erases || is_tombstone(id),
                  is_tombstone(id) && !names_hold_the_erased(study)};
    if (result.is_erased) {
      service.study().without_log([&] { erase_pupil(study, id); });
      service.pages().clear();
    } else {
      withdraw_pupil(study, id);
    }
    service.free_devices({id}, Dismissal::stopped);
    if (result.is_erased) note_what_is_left(study, result);
    return result;
  });
}

DecideWords::Result DecideWords::run(StudyService& service) const {
  return service.study().use([&](Study& study) {
    const std::vector<Place> places = places_to_decide(study);
    for (const auto& [id, decision] : is_name) {
      if (id != all_undecided && std::ranges::count(places, id, &Place::id) == 0)
        fail("there is no place '{}'. `ludus mask {}` lists them as they are now.", id,
             study.path().string());
    }
    std::vector<std::pair<Place, bool>> decisions;
    for (const Place& place : places) {
      auto given = is_name.find(place.id);
      if (given == is_name.end() && !place.name.is_decided)
        given = is_name.find(std::string(all_undecided));
      if (given != is_name.end()) decisions.emplace_back(place, given->second);
    }
    if (!decisions.empty()) service.study().without_log([&] { decide_places(study, decisions); });
    return Result{static_cast<int>(decisions.size())};
  });
}

}  // namespace ludus::staff
