// The projector's own window. It asks for nothing that has a pupil's name or id in it.

import { html } from "../../shared/dom.js";
import { button } from "../parts.js";
import { follow, look } from "../server.js";
import { msg, useCatalogue } from "../words.js";
import { showControls, stepReplay } from "./controls.js";
import { Stage } from "./stage.js";

/** @import {Projected} from "./types.js" */

function start() {
  const { signal } = new AbortController();
  const stage = new Stage(signal, "h1");
  const controls = html("div", { class: "row" });
  const trouble = html("p", { class: "problem grow", role: "alert" });
  const fill = button(msg("Full screen"), () => document.documentElement.requestFullscreen());
  addEventListener("fullscreenchange", () => (fill.hidden = document.fullscreenElement !== null));
  document.title = msg("Projector – Ludus");
  document.body.append(
    html("main", {}, stage.element),
    html("footer", { class: "row" }, controls, trouble, fill),
  );

  let isReplay = false;
  /** @param {Projected} shown */
  function show(shown) {
    trouble.textContent = "";
    isReplay = shown.replay !== null;
    stage.show(shown);
    showControls(controls, shown);
  }
  follow(signal, "projector", {}, show, {
    everyMs: 300,
    onFailure({ message }) {
      show({ group: "", vote: null, replay: null, answers: [], has_replay_behind: false });
      trouble.textContent = message;
    },
  });
  // A presenter's clicker sends Page Up and Page Down.
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
    if (step && isReplay) stepReplay(step);
  });
}

look("words")
  .then(useCatalogue, () => {})
  .then(start);
