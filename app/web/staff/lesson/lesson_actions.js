import { ask, tell } from "../dialogs.js";
import { act, look } from "../server.js";
import { msg } from "../words.js";
import { daysInWords } from "./days.js";
import { recordPermissions } from "./pupil_actions.js";

/** @import {Overview, Place} from "../types.js" */

/** @type {(place: Place) => boolean} */
export const canStart = (place) => place.visit !== "" && !place.overview.is_simulated;

/** @param {Place} place */
export async function startLesson(place) {
  const days = place.group.days[place.visit];
  if (days && !days.is_now) {
    const words = msg("It is planned for {days}. The researcher will see that it was held today.", {
      days: daysInWords(days),
    });
    if (!(await ask(msg("This is not the lesson's day"), [words], { start: msg("Start anyway") })))
      return;
  }
  const count = place.group.pupils.filter((one) => one.permission === null).length;
  if (place.overview.asks_consent && count > 0) {
    const answer = await ask(
      msg("No permission is recorded for {count, plural, one {# pupil} other {# pupils}}", {
        count,
      }),
      [msg("They can join in, but nothing that they or their partners do will be kept.")],
      {
        start: msg("Start anyway"),
        ...(place.hidesNames ? {} : { record: msg("Record permissions") }),
      },
    );
    if (answer === "record") await recordPermissions(place);
    if (answer !== "start") return;
  }
  await act("start", { visit: place.visit, group: place.group.label });
}

/** @param {Place} place */
export async function endLesson(place) {
  // Asked afresh, since someone may have signed in just now.
  const { classes } = /** @type {Overview} */ (await look("classes"));
  const pupils = classes.find((one) => one.label === place.group.label)?.pupils ?? [];
  const count = pupils.filter((one) => one.is_at_work).length;
  const heading = msg("{count, plural, one {# pupil is} other {# pupils are}} still at work", {
    count,
  });
  const words = msg(
    "Every move is saved, but not an answer that is half written. If you start this lesson again, they carry on where they were.",
  );
  if (count > 0 && !(await ask(heading, [words], { end: msg("End it now") }))) return;
  const { unread } = await act("end", { group: place.group.label });
  if (!unread) return;
  const news = msg(
    "{count, plural, one {# written answer is} other {# written answers are}} still unread. Pupils may write about more than the game, so please read them before the class leaves.",
    { count: unread },
  );
  if (place.hidesNames) await tell(msg("The lesson has ended"), news);
  else if (await ask(msg("The lesson has ended"), [news], { read: msg("Read them now") }))
    place.go({ tab: "writing" });
}
