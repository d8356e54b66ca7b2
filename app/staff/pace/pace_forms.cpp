#include "app/staff/action_table.h"
#include "app/staff/pace/pace_actions.h"
#include "app/staff/view_forms.h"

namespace ludus::inline protocols {

LUDUS_FORM(Extra, id, settings)

}  // namespace ludus::inline protocols

namespace ludus::views {

LUDUS_VIEW_FORM(PaceBar::Stop, id, title, working, waiting)
LUDUS_VIEW_FORM(PaceBar, steps, held_before, brought_to)
LUDUS_VIEW_FORM(FollowUpPanel::Choice, extra, label, is_advised, pupils)
LUDUS_VIEW_FORM(FollowUpPanel::Given, id, title, waiting, under_way, begun_earlier)
LUDUS_VIEW_FORM(FollowUpPanel, choices, given)
LUDUS_VIEW_FORM(NextPage::Group, badge, finding, question, pupils, follow_ups)
LUDUS_VIEW_FORM(NextPage, title, tally, visit, game, options, groups, is_extra)

}  // namespace ludus::views

namespace ludus::staff {

LUDUS_FORM(ShowPace, group, visit)
LUDUS_FORM(Bring, group, visit, step)
LUDUS_FORM(Hold, group, visit, step)
LUDUS_FORM(ShowWhatNext, group)
LUDUS_VIEW_FORM(ShowWhatNext::Result, steps)
LUDUS_FORM(ShowFollowUps, group, visit, pupil)
LUDUS_FORM(GiveFollowUp, pupils, extra)
LUDUS_FORM(TakeBack, pupils, step)

std::vector<ActionRoute> pace_routes() {
  return routes_of<ShowPace, Bring, Hold, ShowWhatNext, ShowFollowUps, GiveFollowUp, TakeBack>();
}

}  // namespace ludus::staff
