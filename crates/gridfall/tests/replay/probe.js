// What the tests can ask of a page. It runs before the page's own script.

/** @type {string[]} */
const errors = [];
addEventListener("error", (event) => errors.push(event.message));

/** The errors so far, once the layout has stopped changing. */
async function settled() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return errors;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

/** @param {string} selector */
function middleOf(selector) {
  all(selector)[0].scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = all(selector)[0].getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Whether the first match is on the screen, and cut off by nothing that holds it.
 * @param {string} selector
 */
function sees(selector) {
  const box = all(selector)[0].getBoundingClientRect();
  const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
  for (let holder = all(selector)[0].parentElement; holder; holder = holder.parentElement) {
    if (getComputedStyle(holder).overflow !== "visible")
      frames.push(holder.getBoundingClientRect());
  }
  /** @param {DOMRect} frame */
  const holds = ({ left, right, top, bottom }) =>
    box.left > left - 1 && box.right < right + 1 && box.top > top - 1 && box.bottom < bottom + 1;
  return box.width > 0 && box.height > 0 && frames.every(holds);
}

/** The sentences that, with the page scrolled to them, are cut off or lie under something else. */
function cutOrCovered() {
  const sentences = all(".lead > p, .caption p, .details li, .rest p");
  const hidden = sentences.filter((sentence) => {
    // Only the page may scroll, since nothing would show that a box has more.
    scrollBy(0, sentence.getBoundingClientRect().bottom - innerHeight / 2);
    const { x, width, bottom } = sentence.getBoundingClientRect();
    return !sentence.contains(document.elementFromPoint(x + width / 2, bottom - 3));
  });
  return hidden.map((sentence) => sentence.textContent);
}

/**
 * The cells of a board that the browser has really filled, as rows of values from the top.
 * @param {string} look
 */
function cells(look, board = 0) {
  const drawing = all(".board")[board];
  const [height, width] = (drawing.ariaLabel?.match(/\d+/g) ?? []).map(Number);
  const paths = /** @type {SVGPathElement[]} */ (all(look, drawing));
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const path = paths.find((path) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)));
      return path ? (path.parentElement?.getAttribute("data-value") ?? "1") : "0";
    }).join(""),
  );
}

/** The pieces that are on a board. The source of a blast is only remembered there. */
function pieces(board = 0) {
  return cells(".piece:not(.source *)", board);
}

/** The top left corner of each board's view, in whole cells. */
function corners() {
  const views = /** @type {SVGSVGElement[]} */ (all(".board .cells"));
  return views.map(({ viewBox }) =>
    [viewBox.baseVal.x, viewBox.baseVal.y].map((it) => Math.round(it) + 0),
  );
}

Object.assign(window, { settled, all, middleOf, sees, cutOrCovered, cells, pieces, corners });
