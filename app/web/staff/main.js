import { html } from "../shared/dom.js";
import { tell } from "./dialogs.js";
import { Frame } from "./frame.js";
import { homeView } from "./home.js";
import { follow, look } from "./server.js";
import { msg, useCatalogue } from "./words.js";

/** @import {Overview, Study} from "./types.js" */

const alert = html("div", { class: "alert not-printed", role: "alert" });
const view = html("div", { class: "view" });
document.body.append(alert, view);

/** @type {Frame | undefined} */
let frame;
/** @type {string | undefined} The open study's path, or "" for none. */
let shown;
const running = new AbortController();

/** @param {string} text */
function showAlert(text) {
  if (alert.textContent !== text) alert.textContent = text;
}

/** @param {{study: Study | null, overview?: Overview, alert?: string, notice: string}} state */
function showState({ study, overview, alert, notice }) {
  showAlert(alert ?? "");
  if (notice) tell(msg("Please note"), notice);
  if (study && !overview) return;
  if (shown === (study?.path ?? "")) return overview && frame?.update(overview);
  shown = study?.path ?? "";
  frame?.leave();
  frame = study && overview ? new Frame(study, overview) : undefined;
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

// A page that is not signed in is told so in English, by the first look at the state.
look("words")
  .then(useCatalogue, () => {})
  .then(() =>
    follow(running.signal, "state", {}, showState, {
      everyMs: 700,
      onFailure: (failure) => showAlert(failure.message),
    }),
  );

// A new secret in the same tab changes only the end of the address, which loads nothing.
addEventListener("hashchange", () => location.reload());
