#include "app/host/check_in.h"

#include <algorithm>

#include "app/host/going_on.h"
#include "engine/core/text.h"
#include "protocols/sitting/answers.h"
#include "protocols/sitting/step_state.h"
#include "protocols/sitting/viewpoint.h"
#include "storage/study/codes.h"
#include "storage/study/names_file.h"
#include "storage/system/clock.h"
#include "storage/trial/allocation.h"
#include "storage/trial/consent.h"
#include "storage/trial/gates.h"

namespace ludus::inline host {
namespace {

// A sitting cannot go on if one of its pupils has left the study or been erased.
std::optional<SittingRecord> sitting_to_resume(const Study& study,
                                               std::vector<SittingRecord> sittings,
                                               const Visit& visit) {
  std::erase_if(sittings, [&](const SittingRecord& sitting) {
    const auto is_in = [&](const std::string& pupil) {
      return !pupil.empty() && may_record(study, pupil);
    };
    return sitting.visit != visit.id || !std::ranges::all_of(sitting.pupils, is_in);
  });
  if (sittings.empty()) return std::nullopt;
  return *std::ranges::max_element(sittings, {}, &SittingRecord::progress);
}

}  // namespace

Screen consent_screen(const Protocol& protocol, std::string_view condition, int id) {
  const Step& step = protocol.consent->under(condition);
  Screen screen{.id = id,
                .title = step.title,
                .buttons = {{std::string(button::decline), protocol.phrases(Phrase::decline)},
                            {std::string(button::agree), protocol.phrases(Phrase::agree)}}};
  step.settings.start(1)->show({Seats::first(1), protocol.phrases, {""}}, screen);
  return screen;
}

CheckIn::CheckIn(Study& study, const std::string& id, CalledBy called_by,
                 std::optional<Id> finished)
    : study_(study), protocol_(study.needed_protocol()), called_by_(called_by) {
  std::vector<SittingRecord> sittings = sittings_of(study, id);
  const std::vector<const Visit*> due = due_visits(study, id, sittings);
  if (due.empty() || finished)
    party_.resumed = sitting_to_go_back_to(study, id, sittings, finished);
  if (party_.resumed) {
    party_.visit = protocol_.find_visit(party_.resumed->visit);
    for (const std::string& pupil : party_.resumed->pupils) seat(pupil);
    return;
  }
  if (due.empty() || finished)
    throw Refusal(protocol_.phrases(next_visit(protocol_, sittings) ? Phrase::not_open
                                                                    : Phrase::already_finished));

  // A lesson must not fail because nobody ran `ludus allocate`.
  Transaction transaction(study.database());
  allocate(study);
  transaction.commit();

  // A pupil without consent has no record of past visits, so gets the latest open one.
  party_.visit = pupil_with_id(study, id).takes_part() ? due.front() : due.back();
  party_.resumed = sitting_to_resume(study, std::move(sittings), *party_.visit);
  for (const std::string& pupil : party_.resumed ? party_.resumed->pupils : std::vector{id})
    seat(pupil);
  gathering_ = !party_.resumed && party_.visit->group > 1;
}

void CheckIn::seat(const std::string& pupil) {
  party_.pupils.push_back(pupil_with_id(study_, pupil));
  name_pupils();
  must_say_start_over_ |=
      !party_.resumed &&
      std::ranges::count(outlines_of(study_, pupil), party_.visit->id, &SittingOutline::visit) > 0;
}

// By given name where that is enough. A study that was handed over without its names still works.
void CheckIn::name_pupils() {
  People people = party_.visit->group == 1 ? People{} : read_people_if_there(study_);
  const auto given_name = [&](const Pupil& pupil) {
    const Person& person = people[pupil.id];
    if (called_by_ == CalledBy::name) return split(person.name, ' ').front();
    if (person.code.empty()) return std::string();
    return protocol_.phrases(Phrase::pupil_number, {person.code.substr(0, 3)});
  };
  const auto full_name = [&](const Pupil& pupil) {
    return called_by_ == CalledBy::name ? people[pupil.id].name : "";
  };
  party_.names.clear();
  for (const Pupil& pupil : party_.pupils) {
    std::string name = given_name(pupil);
    if (std::ranges::count(party_.pupils, name, given_name) > 1) name = full_name(pupil);
    if (name.empty() || std::ranges::count(party_.pupils, name, full_name) > 1) {
      name = protocol_.phrases(Phrase::pupil_number, {std::to_string(party_.names.size() + 1)});
    }
    party_.names.push_back(name);
  }
}

void CheckIn::add_partner(const std::string& code) {
  const Pupil partner = pupil_with_id(study_, pupil_with_code(study_, code));
  if (std::ranges::count(party_.pupils, partner.id, &Pupil::id) > 0)
    throw Refusal(protocol_.phrases(Phrase::already_signed_in));
  const std::vector<const Visit*> due =
      due_visits(study_, partner.id, sittings_of(study_, partner.id));
  if (partner.condition != party_.pupils.front().condition ||
      std::ranges::count(due, party_.visit->id, &Visit::id) == 0) {
    throw Refusal(protocol_.phrases(Phrase::wrong_partner));
  }
  seat(partner.id);
  gathering_ = std::ssize(party_.pupils) < party_.visit->group;
}

// Everyone is asked, with or without a parent's permission, so that nobody is singled out.
std::size_t CheckIn::next_to_ask() const {
  const auto is_unasked = [&](const Pupil& pupil) {
    return protocol_.consent && !consent_of(study_, pupil.id, ConsentKind::assent);
  };
  return std::ranges::find_if(party_.pupils, is_unasked) - party_.pupils.begin();
}

Screen CheckIn::screen() const {
  const Phrases& phrases = protocol_.phrases;
  if (gathering_) {
    return {.id = screen_id_,
            .kind = Screen::Kind::sign_in,
            .title = protocol_.pupil_title,
            .paragraphs = {phrases(Phrase::signed_in, {names_together(party_.names, phrases)}),
                           phrases(Phrase::next_code)},
            .buttons = {{std::string(button::next), phrases(Phrase::start_without)}}};
  }
  if (must_say_start_over_) {
    return {.id = screen_id_,
            .title = phrases(Phrase::start_over_title),
            .paragraphs = {phrases(Phrase::start_over)},
            .buttons = {{std::string(button::next), phrases(Phrase::next), true}}};
  }
  Screen screen = consent_screen(protocol_, party_.pupils.front().condition, screen_id_);
  if (party_.pupils.size() > 1)
    screen.title = phrases(Phrase::turn_of, {party_.names[next_to_ask()], screen.title});
  return screen;
}

void CheckIn::take(const Input& input) {
  if (input.screen != screen_id_) return;
  const auto pressed = [&](std::string_view id) {
    return input.kind == Input::Kind::button && input.value == id;
  };
  if (gathering_ && input.kind == Input::Kind::code) {
    add_partner(input.value);
  } else if (gathering_ && pressed(button::next)) {
    gathering_ = false;
  } else if (must_say_start_over_ && pressed(button::next)) {
    must_say_start_over_ = false;
  } else if (!gathering_ && !must_say_start_over_ &&
             (pressed(button::agree) || pressed(button::decline))) {
    Transaction transaction(study_.database());
    record_consent(study_, party_.pupils[next_to_ask()].id, ConsentKind::assent,
                   {pressed(button::agree), today()});
    transaction.commit();
  } else {
    throw Refusal(protocol_.phrases(Phrase::not_now));
  }
  --screen_id_;
}

}  // namespace ludus::inline host
