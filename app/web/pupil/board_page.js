import { mascot, throwConfetti } from "./art.js";
import { Board } from "./board.js";
import { button, html, words } from "../shared/dom.js";
import { entryForm, keepUnsent } from "./forms.js";
import { remember } from "./memory.js";
import { ruleList, screenButtons, sheet } from "./parts.js";
import { say } from "./phrases.js";

/** @import {Act, Page, Scene, Screen} from "../shared/types.js" */

/** @type {(screen: Screen | undefined) => boolean} */
const isSuccess = (screen) => screen?.result === "win" || screen?.result === "solved";

/**
 * @param {Screen} first
 * @param {Act} act
 * @param {(areOpen: boolean) => void} onRules
 * @param {boolean} [isOwn] A vote's board leaves alone what is half typed on the page under it.
 * @returns {Page}
 */
export function boardPage(first, act, onRules, isOwn = true) {
  const board = new Board(act);
  const [message, prompt] = [html("p"), html("p")];
  const commentary = html("div", { class: "commentary", "aria-live": "polite" }, message, prompt);
  const controls = html("div", { class: "controls" });
  const strip = html("div", { class: "footer tall" }, mascot(), commentary, controls);
  const element = html("div", { class: "page" }, board.element, strip);
  /** @type {Screen | undefined} */
  let shown;
  /** @type {HTMLElement | undefined} */
  let rules;

  /** @type {(text: string, look: string) => void} */
  const setPrompt = (text, look) => {
    prompt.className = `prompt ${look}`;
    prompt.replaceChildren(words(text));
  };
  /** @param {string} reason */
  const refuse = (reason) => setPrompt(reason, "problem");
  const focus = () => {
    const field = rules ?? controls.querySelector("input");
    if (field) field.focus();
    else board.focus();
  };

  /** @param {Screen} screen */
  function update(screen) {
    const last = shown;
    const scene = /** @type {Scene} */ (screen.scene);
    shown = screen;
    if (last?.message !== screen.message) message.replaceChildren(words(screen.message));
    const look = isSuccess(screen) ? "won" : screen.waiting_for && "waiting";
    const isOver = screen.result !== "unfinished";
    setPrompt(isOver ? screen.verdict : screen.waiting_for || scene.prompt, look);
    if (isSuccess(screen) && !isSuccess(last)) throwConfetti();

    // A hint or a mark should leave a move that is half typed.
    if (isOwn && last && last.id !== screen.id && last.scene?.description !== scene.description)
      remember("unsent", null);
    const hadFocus = controls.contains(document.activeElement);
    controls.replaceChildren(...screenButtons(screen, act));
    if (scene.entry) {
      const form = entryForm(scene.entry, (move) => act("move", move), refuse);
      controls.append(form);
      if (isOwn) keepUnsent(form, `entry ${screen.progress}`);
    }
    // Only now is it known how much room the footer leaves.
    board.show(scene);
    // On a tablet, a field that takes the focus brings a keyboard up over the board.
    const wantsField = scene.entry && last?.id !== screen.id;
    if (hadFocus || (wantsField && !matchMedia("(pointer: coarse)").matches)) focus();
  }

  function toggleRules() {
    rules?.remove();
    rules = rules
      ? undefined
      : sheet(
          html(
            "div",
            { class: "card" },
            html("h2", {}, say("how_to_play")),
            ruleList(shown?.paragraphs ?? []),
            button(say("back_to_game"), toggleRules, true),
          ),
        );
    if (rules) element.prepend(rules);
    board.element.hidden = controls.hidden = rules !== undefined;
    focus();
    onRules(rules !== undefined);
  }

  /** @type {(event: KeyboardEvent) => boolean} */
  function takeKey(event) {
    if (!rules) return !(event.target instanceof HTMLInputElement) && board.takeKey(event);
    if (event.key === "Escape") toggleRules();
    return event.key === "Escape";
  }

  update(first);
  return { element, focus, refuse, update, takeKey, toggleRules };
}
