// Draws a picture as SVG. Inside a board one unit is one cell, and the style sheet does the rest:
// the colours, and the animation of whatever has just been drawn.

import { fallsOf, unpack } from "./frames.js";

/** @import { Frame, Picture, Replay, Shot } from "./frames.js" */

/**
 * @typedef {object} Scene What to draw.
 * @property {Picture} picture
 * @property {Frame | null} frame
 * @property {number[]} wrong The places where a program's answer differs.
 *
 * @typedef {object} View The cells in sight, and the size of one in pixels.
 * @property {number} left
 * @property {number} bottom
 * @property {number} columns
 * @property {number} rows
 * @property {number} scale
 */

/** The pixels round a board for its labels, the stick and the ball. */
export const MARGIN = { side: 34, top: 14, bottom: 30 };
/** The pixels between the outermost cells and the edge of the board. */
const RIM = 3;

/** The outlines of a cell, and of the signs on it, from its top left corner. */
const SHAPES = {
  cell: "m.14 .14h.72v.72h-.72z",
  solid: "h1v1h-1z",
  burst: "m.5-.03l.13 .22l.27-.09l-.09 .27l.22 .13l-.22 .13l.09 .27l-.27-.09l-.13 .22l-.13-.22l-.27 .09l.09-.27l-.22-.13l.22-.13l-.09-.27l.27 .09z",
  wedge: "m.5 .26l.24 .42h-.48z",
  ring: "m.07 .07h.86v.86h-.86z",
  crossed: "m.07 .07h.86v.86h-.86zm.28 .28l.3 .3m0-.3l-.3 .3",
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, children = []) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => number} key
 */
function groupBy(items, key) {
  /** @type {Map<number, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(key(item)) ?? [];
    group.push(item);
    groups.set(key(item), group);
  }
  return [...groups];
}

/** Draws the layers of one board. */
class Painter {
  /**
   * @param {Pick<Replay, "puzzle" | "width" | "height">} board
   * @param {number[]} values
   * @param {boolean} tiny Whether cells are too small to show the joints between them.
   */
  constructor(board, values, tiny) {
    this.board = board;
    this.values = values;
    this.cell = tiny ? SHAPES.solid : SHAPES.cell;
  }

  /** @param {number} place */
  corner(place) {
    const { width, height } = this.board;
    return { x: place % width, y: height - 1 - Math.floor(place / width) };
  }

  /**
   * One path for all the places, which keeps a large cave quick to draw.
   * @param {string} look
   * @param {string} shape
   * @param {number[]} places
   */
  stamp(look, shape, places) {
    const corners = places.map((place) => this.corner(place));
    return svg("path", { class: look, d: corners.map(({ x, y }) => `M${x} ${y}${shape}`).join("") });
  }

  /**
   * Minerals, or bricks with their values.
   * @param {string} look
   * @param {number[]} places
   */
  pieces(look, places, shape = this.cell) {
    const bodies = groupBy(places, (place) => this.values[place]).map(([value, group]) =>
      this.stamp(`piece value-${value}`, shape, group),
    );
    const digits = (this.board.puzzle === "bricks" ? places : []).map((place) => {
      const { x, y } = this.corner(place);
      const transform = `translate(${x + 0.5} ${y + 0.5}) scale(.04)`;
      return svg("text", { transform }, [String(this.values[place])]);
    });
    return svg("g", { class: look }, [...bodies, ...digits]);
  }

  /** @param {Shot} shot */
  shot({ from, lane, length }) {
    const { width, height } = this.board;
    const y = height - lane - 0.5;
    const transform = {
      left: `translate(0 ${y})`,
      right: `translate(${width} ${y}) scale(-1 1)`,
      top: `translate(${lane + 0.5} 0) rotate(90)`,
    }[from];
    const missile =
      from === "top"
        ? svg("circle", { cx: length - 0.36, r: 0.26 })
        : svg("path", { d: `M${length - 0.08} 0l-.4-.24v.16h-1v.16h1v.16z` });
    return svg("g", { class: "shot", transform, style: `--length: ${length + 1}px` }, [
      svg("path", { class: "trail", d: `M-1 0H${length - 0.4}` }),
      svg("g", { class: "missile" }, [missile]),
    ]);
  }

  /**
   * What holds up these places: the cells below them, or the floor.
   * @param {number[]} stops
   */
  supports(stops) {
    const { width, height } = this.board;
    const cells = stops.filter((place) => place >= width).map((place) => place - width);
    const floor = stops.filter((place) => place < width).map((x) => `M${x} ${height + 0.04}h1`);
    return svg("g", { class: "support" }, [
      this.stamp("cap", this.cell, cells),
      this.stamp("sign", SHAPES.wedge, cells),
      svg("path", { class: "floor", d: floor.join("") }),
    ]);
  }

  /** @param {Scene} scene */
  layers({ picture: { vacated, landed }, frame, wrong }) {
    const broken = frame ? unpack(frame.broken) : [];
    const loose = frame ? fallsOf(frame).map((fall) => fall.place) : [];
    const marked = new Set([...broken, ...loose, ...landed.keys()]);
    const resting = [...this.values.keys()].filter((at) => this.values[at] && !marked.has(at));
    const falls = groupBy(landed, ([, distance]) => distance).map(([distance, group]) =>
      svg("g", { class: "landing", style: `--distance: ${distance}px` }, [
        this.pieces("falling", group.map(([place]) => place)),
      ]),
    );
    return [
      this.stamp("vacated", this.cell, [...vacated]),
      this.pieces("resting", resting),
      this.pieces("falling", loose),
      ...falls,
      this.supports(frame ? unpack(frame.stops) : []),
      ...(frame?.shot ? [this.shot(frame.shot)] : []),
      this.pieces("broken", broken, SHAPES.burst),
      // Only a program's cave has no frame, and only there is anything crossed out.
      this.stamp("wrong", frame ? SHAPES.ring : SHAPES.crossed, wrong),
    ];
  }
}

/**
 * The numbers from 1 that there is room to write along a side, with `chosen` among them.
 * @param {number} first
 * @param {number} length
 * @param {number} scale
 * @param {number} chosen
 */
function ticks(first, length, scale, chosen) {
  const room = (first + length < 100 ? 20 : 26) / scale;
  const step = [1, 2, 5, 10, 20].find((step) => step >= room) ?? 50;
  return Array.from({ length }, (_, offset) => first + offset + 1).filter(
    (n) => n === chosen || (n % step === 0 && !(Math.abs(n - chosen) < room)),
  );
}

/**
 * @param {View} view
 * @param {Shot | null | undefined} shot
 */
function labels({ left, bottom, columns, rows, scale }, shot) {
  const row = shot && shot.from !== "top" ? shot.lane + 1 : NaN;
  const column = shot?.from === "top" ? shot.lane + 1 : NaN;
  const heights = ticks(bottom, rows, scale, row).map((n) => {
    const y = (bottom + rows - n + 0.5) * scale;
    return svg("text", { x: -12, y, class: n === row ? "height chosen" : "height" }, [String(n)]);
  });
  const numbers = ticks(left, columns, scale, column).map((n) => {
    const at = { x: (n - left - 0.5) * scale, y: rows * scale + 18 };
    return svg("text", { ...at, class: n === column ? "chosen" : "" }, [String(n)]);
  });
  // An arrowhead shows where the shot came in, even if it met something at once.
  const y = (bottom + rows - row + 0.5) * scale;
  const arrowheads = {
    left: `M-3 ${y}l-7-5v10z`,
    right: `M${columns * scale + 3} ${y}l7-5v10z`,
    top: `M${(column - left - 0.5) * scale} -3l-5-8h10z`,
  };
  const entry = svg("path", { class: "chosen", d: shot ? arrowheads[shot.from] : "" });
  return svg("g", { class: "labels" }, [...heights, ...numbers, entry]);
}

/**
 * @param {Element} target
 * @param {Replay} replay
 * @param {Scene} scene
 * @param {View} view
 */
export function drawBoard(target, replay, scene, view) {
  const { left, bottom, columns, rows, scale } = view;
  const [width, height] = [columns * scale, rows * scale];
  const tiny = scale < 9;
  const layers = new Painter(replay, scene.picture.values, tiny).layers(scene);
  const box = { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM };
  const rim = RIM / scale;
  const top = replay.height - bottom - rows;
  const inner = {
    class: tiny ? "cells tiny" : "cells",
    viewBox: `${left - rim} ${top - rim} ${columns + 2 * rim} ${rows + 2 * rim}`,
    ...box,
  };
  const outer = [width + 2 * MARGIN.side, height + MARGIN.top + MARGIN.bottom];
  target.setAttribute("viewBox", `${-MARGIN.side} ${-MARGIN.top} ${outer.join(" ")}`);
  target.setAttribute("width", String(outer[0]));
  target.replaceChildren(
    svg("rect", { class: "backdrop", ...box, rx: 4 }),
    svg("path", { class: "ground", d: bottom === 0 ? `M${box.x} ${height + RIM}h${box.width}` : "" }),
    svg("svg", inner, layers),
    labels(view, scene.frame?.shot),
  );
}

/**
 * @param {Element} target
 * @param {Replay["puzzle"]} puzzle
 * @param {[string, string][]} entries Each look, and what it means.
 */
export function drawLegend(target, puzzle, entries) {
  const painter = new Painter({ puzzle, width: 1, height: 2 }, [2, 2], false);
  /** @type {Record<string, Element>} */
  const samples = {
    broken: painter.pieces("broken", [0], SHAPES.burst),
    falling: painter.pieces("falling", [0]),
    support: painter.supports([1]),
    vacated: painter.stamp("vacated", SHAPES.cell, [0]),
    wrong: painter.stamp("wrong", SHAPES.crossed, [0]),
  };
  for (const [look, meaning] of entries) {
    const item = target.appendChild(document.createElement("li"));
    item.append(svg("svg", { class: "cells", viewBox: "-.1 .9 1.2 1.2" }, [samples[look]]), meaning);
  }
}
