#include "app/staff/view_actions.h"

#include <algorithm>

#include "app/server/server.h"
#include "app/staff/study_service.h"
#include "engine/core/message.h"
#include "engine/core/problem.h"

namespace ludus::staff {
namespace {

views::PupilView view_of_pupil(StudyService& service, views::ClassRow group,
                               const std::string& pupil) {
  std::erase_if(group.pupils, [&](const views::PupilRow& row) { return row.pupil.id != pupil; });
  if (group.pupils.empty()) fail(msg("that pupil is no longer in this class."));
  return *service.analyse_pupils(group).pupils.at(pupil);
}

}  // namespace

views::ClassRow class_labelled(StudyService& service, const std::string& label) {
  std::optional<views::ClassRow> found = service.class_row(label);
  if (!found) fail(msg("there is no class {group}.", in_quotes(label)));
  return std::move(*found);
}

ShowClasses::Result ShowClasses::run(StudyService& service, const Actor& actor) const {
  return service.overview(actor);
}

ShowGrid::Result ShowGrid::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  std::vector<views::Tile> tiles;
  tiles.reserve(row.pupils.size());
  for (const views::PupilRow& pupil : row.pupils) {
    tiles.push_back(tile_for(pupil, visit, row.is_paused, std::chrono::steady_clock::now(),
                             hides_names ? views::Seen::by_class : views::Seen::by_teacher));
  }
  // Pupils know their places in the register.
  if (hides_names) std::ranges::sort(tiles, {}, &views::Tile::pupil);
  Result grid{.summary = tiles_in_words(tiles)};
  service.study().use([&](Study& study) {
    for (const views::Tile& tile : tiles) {
      grid.tiles.push_back(
          {tile, hides_names ? views::WritingCounts{} : views::writing_counts(study, tile.pupil)});
    }
  });
  return grid;
}

ShowSigns::Result ShowSigns::run(StudyService& service) const {
  // However many schools are at work, their signs then take about 50 replays a second.
  const auto lag = std::chrono::milliseconds(
      service.is_hosted() && service.server() ? 20 * service.server()->classroom().pupils_in_touch()
                                              : 0);
  Result signs;
  for (const auto& [id, pupil] :
       service.analyse_pupils(class_labelled(service, group), lag).pupils) {
    if (auto sign = views::sign_for(*pupil->analysis, visit)) signs.emplace(id, std::move(*sign));
  }
  return signs;
}

ShowScreen::Result ShowScreen::run(StudyService& service) const {
  if (service.server() == nullptr) return {};
  const auto screen = service.server()->classroom().presence({pupil})[pupil].screen_json;
  return {screen ? *screen : ""};
}

ShowResults::Result ShowResults::run(StudyService& service) const {
  return service.analyse(class_labelled(service, group));
}

ShowPupil::Result ShowPupil::run(StudyService& service) const {
  return view_of_pupil(service, class_labelled(service, group), pupil);
}

ShowReplay::Result ShowReplay::run(StudyService& service) const {
  const views::ClassRow row = class_labelled(service, group);
  const views::PupilView view = view_of_pupil(service, row, pupil);
  if (play >= view.analysis->plays.size()) fail(msg("that game is no longer in the study."));
  return replay_of(view, play, row, staff_language());
}

}  // namespace ludus::staff
