import { button, html, words } from "../shared/dom.js";
import { FittedDrawing } from "./fitting.js";
import { say } from "./phrases.js";

/** @import {Scene} from "../shared/types.js" */

const frameMs = 2200;

/**
 * Plays the frames in turn, over and over, until the pupil pauses it or steps through it.
 * @param {{scene: Scene, caption: string}[]} frames
 * @returns {HTMLElement}
 */
export function exampleCard(frames) {
  const drawing = new FittedDrawing();
  const [place, caption] = [html("p", { class: "place" }), html("p", { class: "caption" })];
  let shown = 0;
  let isPlaying = true;
  let timer = 0;
  const toggle = button("", () => show(shown, !isPlaying));
  const steps = html(
    "div",
    { class: "steps" },
    place,
    button(say("example_back"), () => show(shown - 1, false)),
    toggle,
    button(say("example_forward"), () => show(shown + 1, false)),
  );
  const card = html("div", { class: "card example" }, steps, drawing.element, caption);

  /**
   * @param {number} index
   * @param {boolean} goesOn
   */
  function show(index, goesOn) {
    shown = (index + frames.length) % frames.length;
    isPlaying = goesOn;
    drawing.show(frames[shown].scene);
    place.textContent = say("example_frame", shown + 1, frames.length);
    // Read aloud only when asked for, or it would talk over the rules.
    caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
    caption.replaceChildren(words(frames[shown].caption));
    toggle.textContent = say(isPlaying ? "example_pause" : "example_play");
    clearTimeout(timer);
    if (isPlaying) timer = setTimeout(() => card.isConnected && show(shown + 1, true), frameMs);
  }

  show(0, true);
  return card;
}
