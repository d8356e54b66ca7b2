import { html } from "../shared/dom.js";
import { tell } from "./dialogs.js";
import { Frame } from "./frame.js";
import { homeView } from "./home.js";
import { doorView, leaveSession } from "./hosted/door.js";
import { follow, isHosted, look, send, takeFromAddress } from "./server.js";
import { msg, useCatalogue } from "./words.js";
import { isAtWorkbench } from "./workbench/place.js";
import { Workbench } from "./workbench/workbench.js";

/** @import {Overview, Study, Who} from "./types.js" */

const alert = html("div", { class: "alert not-printed", role: "alert" });
const view = html("div", { class: "view" });
document.body.append(alert, view);

/** @type {Frame | Workbench | undefined} */
let frame;
/** @type {string | undefined} What the frame was made for. */
let shown;
const running = new AbortController();

/** @param {string} text */
function showAlert(text) {
  if (alert.textContent !== text) alert.textContent = text;
}

/**
 * @param {{who: Who, study: Study | null, overview?: Overview, alert?: string, notice: string}} state
 */
function showState({ who, study, overview, alert, notice }) {
  showAlert(alert ?? "");
  if (notice) tell(msg("Please note"), notice);
  const isBench = who.role === "analyst" || (who.role === "researcher" && isAtWorkbench());
  if (study && !overview && !isBench) return;
  const wanted = JSON.stringify([study?.path, study && [who, isBench]]);
  if (shown === wanted) return overview && frame instanceof Frame && frame.update(overview);
  shown = wanted;
  frame?.leave();
  if (study && isBench) frame = new Workbench(study, who);
  else frame = study && overview ? new Frame(study, overview, who) : undefined;
  view.replaceChildren(...(frame?.parts ?? homeView()));
  document.title = study ? msg("{study} – Ludus", { study: study.stem }) : "Ludus";
}

addEventListener("ludus-stopped", () => {
  running.abort();
  frame?.leave();
  showAlert("");
  const words = msg("Ludus has stopped. You can close this tab.");
  view.replaceChildren(html("main", {}, html("h1", { class: "empty" }, words)));
});

// A new secret in the same tab changes only the end of the address, which loads nothing.
addEventListener("hashchange", () => location.reload());

const invitation = isHosted ? takeFromAddress("invitation") : null;
if (invitation || (isHosted && !sessionStorage.getItem("secret"))) {
  send("POST", "door/words", {})
    .then(useCatalogue, () => {})
    .then(() => view.append(...doorView(invitation)));
} else {
  // A page that is not signed in is told so in English, by the first look at the state.
  look("words")
    .then(useCatalogue, () => {})
    .then(() =>
      follow(running.signal, "state", () => ({ is_at_workbench: isAtWorkbench() }), showState, {
        everyMs: 700,
        onFailure: ({ status, message }) =>
          isHosted && status === 401 ? leaveSession() : showAlert(message),
      }),
    );
}
