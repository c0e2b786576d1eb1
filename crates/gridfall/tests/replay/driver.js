// Works the page in each frame of this document as a user would, and writes down what it shows.

/**
 * The cells that the browser has really filled, as rows of values from the top.
 * @param {Element | null} board
 * @param {string} look
 * @param {{width: number, height: number}} size
 */
function readCells(board, look, { width, height }) {
  const paths = /** @type {SVGPathElement[]} */ ([...(board?.querySelectorAll(look) ?? [])]);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const path = paths.find((path) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)));
      return path ? (path.classList.value.match(/value-(\d)/)?.[1] ?? "1") : "0";
    }).join(""),
  );
}

/** @param {Document} page */
async function drive(page) {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLInputElement} */ (page.getElementById(id));
  /** @param {string} key */
  const press = (key) => page.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const size = JSON.parse(element("data").textContent ?? "");
  const slider = element("slider");

  press("Home");
  const frames = Array.from({ length: Number(slider.max) + 1 }, () => {
    const caption = `${element("heading").textContent}: ${element("caption").textContent}`;
    const rows = readCells(element("board"), ".piece", size);
    element("forward").click();
    return { caption, rows };
  });
  const wrong = ["board", "printed"].map((id) => readCells(element(id), ".wrong", size));

  /** @type {number[]} */
  const visited = [];
  /** @param {() => unknown} action */
  const visit = async (action) => {
    await action();
    visited.push(slider.valueAsNumber);
  };
  const wait = () => new Promise((resolve) => setTimeout(resolve, 1000));
  for (const key of ["Home", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft"]) {
    await visit(() => press(key));
  }
  await visit(() => element("back").click());
  await visit(() => press(" "));
  await visit(wait);
  await visit(() => element("toggle").click());
  await visit(wait);
  slider.value = "1";
  slider.dispatchEvent(new Event("input"));
  await visit(() => press("ArrowLeft"));
  await visit(() => press("End"));

  return {
    frames,
    wrong,
    visited,
    title: element("title").textContent,
    summary: element("summary").textContent,
    actual: element("actual").textContent,
    marked: Array.from(page.querySelectorAll("#actual mark"), (mark) => mark.textContent),
    foreign: page.querySelectorAll("img, [src], [href]").length,
  };
}

addEventListener("load", async () => {
  const pages = Array.from(document.querySelectorAll("iframe"), (frame) => frame.contentDocument);
  const reports = await Promise.all(pages.map((page) => page && drive(page))).catch(String);
  // The browser prints its document as HTML, so the report must not look like any.
  document.body.textContent = JSON.stringify(reports).replace(
    /[<>&]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
});
