import { html, svg, wantsStillness } from "../shared/dom.js";

/** @returns {HTMLElement} */
export function mascot() {
  return html("img", { class: "mascot", src: "shared/icon.svg", alt: "" });
}

/**
 * @param {number} smile From -1, a frown, to 1.
 * @returns {SVGElement}
 */
export function face(smile) {
  const corners = 66 - 5 * smile;
  return svg(
    "svg",
    { class: "face", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("circle", { cx: 50, cy: 50, r: 46 }),
    svg("path", { d: `M35 36v6M65 36v6M31 ${corners}Q50 ${corners + 26 * smile} 69 ${corners}` }),
  );
}

export function throwConfetti() {
  if (wantsStillness()) return;
  const colours = ["#56b4e9", "#e69f00", "#3dbe95", "#d98cb8", "#ffc93c"];
  for (let count = 0; count < 60; ++count) {
    const piece = document.body.appendChild(html("div", { class: "confetti" }));
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.background = colours[count % colours.length];
    const end = `translateY(110vh) rotate(${720 * Math.random()}deg)`;
    const timing = { duration: 1500 + 1200 * Math.random(), delay: 500 * Math.random() };
    piece.animate({ transform: ["none", end] }, timing).onfinish = () => piece.remove();
  }
}
