// Makes one act count once. The second half of a double tap, or a second Enter, would land on a
// screen that the pupil has not yet seen, so a new screen takes no press for a moment.

const guardMs = 400;

/** @type {(event: Event) => boolean} Typing ahead does no harm, since only Enter sends it. */
function isPress(event) {
  if (!(event instanceof KeyboardEvent)) return true;
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  const isShortcut = event.ctrlKey || event.metaKey;
  return event.key === "Enter" || (event.key.length === 1 && !isTyping && !isShortcut);
}

export class Guard {
  constructor() {
    this.timer = 0;
    // The class stops fingers. A mouse would still move the focus.
    for (const type of ["keydown", "mousedown", "click"])
      addEventListener(type, (event) => this.check(event), true);
  }

  screenChanged() {
    const { classList } = document.body;
    classList.add("guarded");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => classList.remove("guarded"), guardMs);
  }

  /** @param {Event} event */
  check(event) {
    if (!document.body.classList.contains("guarded") || !isPress(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
