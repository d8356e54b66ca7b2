// Touch screens of three sizes, and what can be measured on them. All figures are CSS pixels, read
// from what the browser has laid out.

export const sizes = {
  phone: { width: 390, height: 750 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1366, height: 650 },
};

export const touchScreen = (viewport) => ({ viewport, hasTouch: true, isMobile: true });

export async function resize({ page }, viewport) {
  await page.setViewportSize(viewport);
  await page.waitForFunction((width) => innerWidth === width, viewport.width);
  // The board is fitted again in the frame after its room changes.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
  });
}

// The ids of the shapes that lie wholly within a scene's board.
function boardShapes({ parts = [], shapes }) {
  const boxes = parts.filter(({ role }) => role === "board").flatMap((part) => part.boxes);
  const isIn = (inner, outer) =>
    [0, 1].every(
      (axis) =>
        inner[axis] >= outer[axis] - 1 &&
        inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2] + 1,
    );
  return shapes.filter(({ box }) => boxes.some((outer) => isIn(box, outer))).map(({ id }) => id);
}

export function measure({ page, screen }) {
  return page.evaluate(
    (ids) => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const rects = (elements) =>
        elements.map((one) => one.getBoundingClientRect()).filter(({ width }) => width > 0);
      const texts = [];
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (walker.nextNode()) {
        const [{ data }, element] = [walker.currentNode, walker.currentNode.parentElement];
        // Which frame of a worked example is on show depends on the clock.
        if (!data.trim() || element.closest(".unseen, [hidden], noscript, .example svg")) continue;
        const scale = element instanceof SVGElement ? element.getScreenCTM().a : 1;
        texts.push({ text: data, size: parseFloat(getComputedStyle(element).fontSize) * scale });
      }
      const side = ({ width, height }) => Math.min(width, height);
      const board = rects(all("[data-shape]").filter(({ dataset }) => ids.includes(dataset.shape)));
      const header = rects(all("header > :not(progress)"));
      const ends = (boxes, end) => boxes.map((box) => box[end]);
      const footerTop = document.querySelector(".footer").getBoundingClientRect().top;
      return {
        smallestText: texts.sort((one, other) => one.size - other.size)[0],
        smallestButton: Math.min(...rects(all("button:not(.target)")).map(side)),
        smallestTarget: Math.min(...rects(all(".target")).map(side)),
        targetCount: rects(all(".target")).filter(
          ({ left, right, bottom }) =>
            left > -1 && right < innerWidth + 1 && bottom < footerTop + 1,
        ).length,
        boardShare:
          (Math.max(...ends(board, "right")) - Math.min(...ends(board, "left"))) / innerWidth,
        isHeaderOneRow:
          Math.max(...ends(header, "top")) < Math.min(...ends(header, "bottom")) &&
          Math.max(...ends(header, "right")) <= innerWidth,
      };
    },
    boardShapes(screen.scene ?? { shapes: [] }),
  );
}

// The middle of a target or of a shape, in the window.
export async function middleOf({ page }, id) {
  const { x, y, width, height } = await page
    .locator(`[data-target="${id}"], [data-shape="${id}"]`)
    .last()
    .boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

// A real touch, which the browser is free to take for a scroll or a swipe. Returns what lifts it.
export async function dragFinger({ page }, points) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", points[0]);
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    for (const share of [0.25, 0.5, 0.75, 1]) {
      const between = (axis) => from[axis] + share * (to[axis] - from[axis]);
      await send("touchMove", { x: between("x"), y: between("y") });
    }
  }
  return () => send("touchEnd");
}

// Texts that run out of the window's sides, their button, or a box that hides what overflows.
export function clippedTexts(page) {
  return page.evaluate(() => {
    const clipped = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [{ data }, element] = [walker.currentNode, walker.currentNode.parentElement];
      if (!data.trim() || element.closest(".unseen, [hidden], noscript")) continue;
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      const ink = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const slack = parseFloat(getComputedStyle(element).fontSize) / 2;
      let isCut = ink.left < -1 || ink.right > innerWidth + 1;
      for (let outer = element; outer && ink.width > 0; outer = outer.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(outer);
        const [box, isButton] = [
          outer.getBoundingClientRect(),
          outer.matches("button:not(.target)"),
        ];
        if (isButton || overflowX === "hidden")
          isCut ||= ink.left < box.left - 1 || ink.right > box.right + 1;
        if (overflowY === "auto") break;
        if (isButton || overflowY === "hidden")
          isCut ||= ink.top < box.top - slack || ink.bottom > box.bottom + slack;
      }
      if (isCut) clipped.push(data);
    }
    return clipped;
  });
}
