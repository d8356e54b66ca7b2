// How pupils get in. It has no names, and is the same on the Start page and on the projector.

import { html } from "../../shared/dom.js";
import { line, Picture, redraw } from "../parts.js";
import { follow } from "../server.js";
import { msg } from "../words.js";

/** @import {Child} from "../../shared/dom.js" */
/** @import {Scene} from "../../shared/types.js" */
/**
 * @typedef {{address: string, class_code: string, qr_code: Scene, signed_in: number,
 *   waiting: number, has_cards: boolean, cards_address: string}} Sign
 */

/**
 * @param {Sign} sign
 * @returns {Child[]}
 */
function steps({ address, class_code, has_cards, cards_address }) {
  const moved = cards_address
    ? msg("The QR code on your card will not work today. Type the code.")
    : "";
  const place = html("p", { class: "address", dir: "ltr" }, address);
  // A long one shrinks, since one that is split over two lines gets mistyped.
  place.style.fontSize = `${Math.min(1.6, 35 / address.length)}em`;
  return [
    html("p", {}, msg("Scan the square, or open")),
    place,
    has_cards && html("p", {}, msg("Type the code on your card.")),
    has_cards && line(moved, "notice"),
    class_code &&
      html("p", {}, has_cards ? msg("No card? Type the class code") : msg("Type the class code")),
    class_code && html("p", { class: "class-code", dir: "ltr" }, class_code),
    !has_cards &&
      html(
        "p",
        { class: class_code && "quiet" },
        class_code ? msg("Been here before? Type your own code.") : msg("Type your own code."),
      ),
  ];
}

/**
 * @param {AbortSignal} signal
 * @param {string} group
 * @param {(sign: Sign) => void} [onChange]
 * @returns {HTMLElement}
 */
export function joiningSign(signal, group, onChange) {
  const words = html("div");
  const square = html("div");
  const count = html("p", { class: "count-in", role: "status" });
  const open = html("div", { class: "open" }, words, html("div", {}, square, count));
  const closed = html("p", { class: "closed" }, msg("The lesson is not running."));
  open.hidden = closed.hidden = true;
  /** @param {Sign} sign */
  function show(sign) {
    open.hidden = !sign.address;
    closed.hidden = !open.hidden;
    redraw(words, { ...sign, signed_in: 0, waiting: 0 }, steps);
    redraw(square, sign.qr_code, (scene) => [sign.address && new Picture(scene).element]);
    const numbers = { count: sign.signed_in, waiting: sign.waiting };
    count.textContent =
      sign.waiting > 0
        ? msg("{count} in, {waiting} waiting", numbers)
        : msg("{count} signed in", numbers);
    onChange?.(sign);
  }
  follow(signal, "sign", { group }, show, { everyMs: 700 });
  return html("div", { class: "joining-sign" }, open, closed);
}
