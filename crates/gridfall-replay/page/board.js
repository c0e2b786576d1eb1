// One board on the screen: its cells, the numbers round them, and what a pointer does to it.

import { fill } from "./data.js";
import { furnish, html, svg } from "./dom.js";
import { Painter } from "./painter.js";
import { SHAPES } from "./shapes.js";

/** @import { Camera } from "./camera.js" */
/** @import { Replay, Shot, Words } from "./data.js" */
/** @import { Picture } from "./picture.js" */

/**
 * @typedef {object} Scene What to draw.
 * @property {Picture} picture
 * @property {number[]} wrong The places at which a program's board differs.
 * @property {number} [current] The place that the user has stepped to.
 * @property {boolean} isAnimated
 */

/** The pixels between the outermost cells and the edge of the board. */
const RIM = 3;
/** A cell of fewer pixels shows no detail. */
const TINY = 9;
/** A pointer that moves further than this, in pixels, drags and does not click. */
const SLACK = 4;
/** A screen reader is told the cells of a board that has no more. */
const MOST_SPOKEN = 400;

export class Board {
  /**
   * @param {Replay} replay
   * @param {Words} words
   * @param {Camera} camera
   * @param {{onPan: () => void, onClick: (place: number) => void}} listeners
   */
  constructor(replay, words, camera, listeners) {
    this.replay = replay;
    this.words = words;
    this.camera = camera;
    /** @type {Shot | undefined} */
    this.shot = undefined;
    /** @type {{x: number, y: number} | undefined} The cell that gets a ring. */
    this.sought = undefined;
    this.finder = svg("circle", { class: "finder" });
    this.spoken = svg("desc", {});
    this.backdrop = svg("g", {});
    this.cells = svg("svg", {});
    const size = fill(words.board, { row: replay.height, column: replay.width });
    const attributes = { class: "board", role: "img", "aria-label": size };
    this.drawing = svg("svg", attributes, [this.spoken, this.backdrop, this.cells, this.finder]);
    this.element = html("div", { class: "stage" }, [this.drawing]);
    this.listen(listeners);
  }

  /** @param {{onPan: () => void, onClick: (place: number) => void}} listeners */
  listen({ onPan, onClick }) {
    const { drawing, camera } = this;
    let grip = { x: 0, y: 0, travel: 0 };
    drawing.addEventListener("pointerdown", (event) => {
      grip = { x: event.clientX, y: event.clientY, travel: 0 };
      drawing.setPointerCapture(event.pointerId);
    });
    drawing.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
      if (!drawing.hasPointerCapture(pointerId)) return;
      const { scale } = camera.sight;
      camera.pan((grip.x - x) / scale, (grip.y - y) / scale);
      grip = { x, y, travel: grip.travel + Math.hypot(grip.x - x, grip.y - y) };
      onPan();
    });
    drawing.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, columns, rows, scale } = camera.sight;
      const box = drawing.getBoundingClientRect();
      const x = (clientX - box.left - camera.margin.left) / scale;
      const y = (clientY - box.top - camera.margin.top) / scale;
      if (grip.travel > SLACK || x < 0 || y < 0 || x >= columns || y >= rows) return;
      const row = this.replay.height - 1 - Math.floor(top + y);
      onClick(row * this.replay.width + Math.floor(left + x));
    });
  }

  /** @param {Scene} scene */
  paint({ picture, wrong, current, isAnimated }) {
    const { scale } = this.camera.sight;
    const painter = new Painter(this.replay, picture, scale < TINY);
    const layers = [
      ...painter.layers(),
      // Only a program's board has no frame, and only there is anything crossed out.
      painter.stamp("wrong", picture.frame ? SHAPES.ring : SHAPES.crossed, wrong),
    ];
    // One tiny cell cannot be found without a ring round it.
    const sought = current ?? (painter.isTiny ? picture.frame?.focus : undefined);
    this.sought = sought === undefined ? undefined : painter.corner(sought);
    const middle = `transform-origin: ${this.replay.width / 2}px ${this.replay.height / 2}px`;
    const whole = { class: picture.before?.turns ? "turned" : "", style: middle };
    this.cells.replaceChildren(svg("g", whole, layers));
    this.cells.setAttribute("class", "cells");
    this.cells.classList.toggle("tiny", painter.isTiny);
    this.cells.classList.toggle("animated", isAnimated);
    this.spoken.textContent = picture.values.length > MOST_SPOKEN ? "" : this.inWords(picture);
    this.shot = picture.frame?.shot;
    this.aim();
  }

  /** Shows the part that the camera sees, without drawing the cells again. */
  aim() {
    const { left, top, columns, rows, scale } = this.camera.sight;
    const { margin } = this.camera;
    const [width, height, rim] = [columns * scale, rows * scale, RIM / scale];
    const box = { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM };
    const seen = [left - rim, top - rim, columns + 2 * rim, rows + 2 * rim];
    furnish(this.cells, { ...box, viewBox: seen.join(" ") });
    const outer = {
      width: width + margin.left + margin.right,
      height: height + margin.top + margin.bottom,
    };
    const viewBox = [-margin.left, -margin.top, outer.width, outer.height].join(" ");
    furnish(this.drawing, { ...outer, viewBox });
    const seesFloor = this.replay.hasFloor && top + rows > this.replay.height - 0.01;
    this.backdrop.replaceChildren(
      svg("rect", { class: "backdrop", ...box, rx: 5 }),
      svg("path", {
        class: "ground",
        d: seesFloor ? `M${-RIM} ${height + RIM + 1}h${box.width}` : "",
      }),
      this.numbers(),
    );
    const [x, y] = this.sought ? [this.sought.x + 0.5 - left, this.sought.y + 0.5 - top] : [-1, -1];
    const isInSight = x > 0 && x < columns && y > 0 && y < rows;
    const r = isInSight ? Math.max(12, 0.75 * scale) : 0;
    furnish(this.finder, { cx: x * scale, cy: y * scale, r });
  }

  numbers() {
    const { left, top, columns, rows, scale } = this.camera.sight;
    const { height, countsFromTop } = this.replay;
    const { shot } = this;
    const row = shot && shot.from !== "top" ? rowNumber(this.replay, shot.lane) : Number.NaN;
    const column = shot?.from === "top" ? shot.lane + 1 : Number.NaN;
    /** @param {number} n */
    const xOf = (n) => (n - 0.5 - left) * scale;
    /** @param {number} n */
    const yOf = (n) => ((countsFromTop ? n - 0.5 : height - n + 0.5) - top) * scale;
    const first = countsFromTop ? top : height - top - rows;
    const down = ticks(first, rows, 16 / scale, row).map((n) =>
      svg("text", { x: -11, y: yOf(n), class: n === row ? "row lane" : "row" }, [String(n)]),
    );
    const room = (4 + 8 * String(Math.round(left + columns)).length) / scale;
    const across = ticks(left, columns, room, column).map((n) => {
      const at = { x: xOf(n), y: rows * scale + 17 };
      return svg("text", { ...at, class: n === column ? "lane" : "" }, [String(n)]);
    });
    // An arrowhead shows where the shot came in, even if it met something at once.
    const arrowheads = {
      left: `M-3 ${yOf(row)}l-7-5v10z`,
      right: `M${columns * scale + 3} ${yOf(row)}l7-5v10z`,
      top: `M${xOf(column)} -3l-5-8h10z`,
    };
    const entry = svg("path", { class: "lane", d: shot ? arrowheads[shot.from] : "" });
    return svg("g", { class: "numbers" }, [...down, ...across, entry]);
  }

  /** @param {Picture} picture */
  inWords({ values }) {
    const { width, height, pieces } = this.replay;
    const names = values.map((value) =>
      value ? (pieces[value]?.name ?? pieces[value]?.glyph ?? "?") : this.words.empty,
    );
    const rows = [...Array(height).keys()].map((row) =>
      names.slice(row * width, (row + 1) * width),
    );
    return rows
      .reverse()
      .map((row) => row.join(" "))
      .join(";\n");
  }
}

/**
 * What the puzzle calls a row, which is given from 0 at the bottom.
 * @param {Replay} replay
 * @param {number} row
 */
export function rowNumber({ countsFromTop, height }, row) {
  return countsFromTop ? height - row : row + 1;
}

/**
 * The numbers from 1 that there is room to write along a side, with `chosen` among them.
 * @param {number} first
 * @param {number} length
 * @param {number} room The cells that one number takes.
 * @param {number} chosen
 */
function ticks(first, length, room, chosen) {
  const step = [1, 2, 5, 10, 20, 50].find((step) => step >= room) ?? 100;
  const count = Math.round(first + length) - Math.round(first);
  return Array.from({ length: count }, (_, offset) => Math.round(first) + offset + 1).filter(
    (n) => n === chosen || (n % step === 0 && !(Math.abs(n - chosen) < room)),
  );
}
