// The console's tab, where the teacher chooses what the projector shows.

import { html } from "../../shared/dom.js";
import { button, redraw, row } from "../parts.js";
import { act, Failure, follow, look } from "../server.js";
import { msg } from "../words.js";
import { showControls } from "./controls.js";
import { discussionPart } from "./discussion.js";
import { gamesCard } from "./games.js";
import { Stage } from "./stage.js";

/** @import {Place} from "../types.js" */
/** @import {Offer, Projected} from "./types.js" */

/** @param {Place} place */
export async function openProjector(place) {
  const address = new URL("index.html", import.meta.url);
  if (!open(address, "ludus-projector", "popup,width=1280,height=720"))
    throw new Failure(msg("The browser would not open a window. Allow pop-ups here."), 0);
  const group = place.group.label;
  if ((await look("projector")).group !== group) await act("project-sign", { group });
}

/**
 * So that a teacher who has closed the projector does not leave the class stuck at a vote.
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function voteReminder(place) {
  const end = button(msg("End the vote"), () => act("run-vote", { order: "end" }), "small");
  const words = html("p", { class: "grow" }, msg("A class vote is on pupils' screens."));
  const reminder = html("div", { class: "row notice", hidden: true }, words, end);
  /** @type {(shown: Projected) => void} */
  const show = ({ group, vote }) => void (reminder.hidden = !vote || group !== place.group.label);
  follow(place.signal, "projector", {}, show, { everyMs: 1500 });
  return reminder;
}

/**
 * @param {Place} place
 * @returns {HTMLElement}
 */
export function projectorPage(place) {
  const stage = new Stage(place.signal, "h3");
  const controls = row();
  const elsewhere = html("div");
  const now = html(
    "div",
    { class: "stack now" },
    row(
      html("h2", { class: "grow" }, msg("On the projector")),
      button(msg("Open the projector's window"), () => openProjector(place)),
    ),
    elsewhere,
    stage.element,
    controls,
  );
  const choices = html("div", { class: "stack" });

  /** @param {Projected} shown */
  function show(shown) {
    const { label } = place.group;
    const isOthers = shown.group !== "" && shown.group !== label;
    redraw(elsewhere, isOthers && shown.group, () => [
      isOthers &&
        html(
          "div",
          { class: "row notice" },
          html("p", { class: "grow" }, msg("This is for {class}.", { class: shown.group })),
          button(
            msg("Change to {class}", { class: label }),
            () => act("project-sign", { group: label }),
            "small",
          ),
        ),
    ]);
    stage.show({ ...shown, group: shown.group || label });
    showControls(controls, shown);
  }
  follow(place.signal, "projector", {}, show);

  /** @param {{is_allowed: boolean, games: Offer[]}} offered */
  function offer({ is_allowed, games }) {
    /** @type {(words: string) => void} */
    const explain = (words) => choices.append(html("p", { class: "empty" }, words));
    if (!is_allowed)
      return explain(msg("This trial's protocol lets the projector show only how to join."));
    now.append(gamesCard(place, games));
    if (!place.overview.shows_results)
      explain(msg("Positions, replays and written methods are results, so they are not offered."));
    else if (place.hidesNames)
      explain(
        msg(
          "Proposals, replays and written methods are chosen by name. To see them, clear “Hide names and results”.",
        ),
      );
    else choices.append(discussionPart(place));
  }
  look("class-games", { visit: place.visit }).then(offer);
  return html("section", { class: "projector-page" }, now, choices);
}
