// Draws a picture as layers of SVG. The style sheet does the rest: the colours of marks, and the
// animation of whatever has just been drawn.

import { unpack } from "./data.js";
import { html, svg } from "./dom.js";
import { motionsOf } from "./picture.js";
import { arrow, BANDS, leadingEdge, outline, SHAPES, SIGNS } from "./shapes.js";

/** @import { Blast, Group, Mark, Piece, Replay, Shot } from "./data.js" */
/** @import { Picture } from "./picture.js" */

/** What a legend shows its marks on, and what stands for a piece that only a program has printed. */
const BLANK = { glyph: "", label: "", colour: "#8fa0bb", isDark: false, sign: "plain", name: null };

export class Painter {
  /**
   * @param {Replay} replay
   * @param {Picture} picture
   * @param {boolean} isTiny Whether cells are too small to show the joints between them.
   */
  constructor(replay, picture, isTiny) {
    this.replay = replay;
    this.picture = picture;
    this.isTiny = isTiny;
    this.cell = isTiny ? SHAPES.solid : SHAPES.cell;
  }

  /** @param {number} place */
  corner(place) {
    const { width, height } = this.replay;
    return { x: place % width, y: height - 1 - Math.floor(place / width) };
  }

  /** @param {Mark} mark */
  draws(mark) {
    return this.replay.legend.some(([listed]) => listed === mark);
  }

  /**
   * One path for all the places, which keeps a large board quick to draw.
   * @param {string} look
   * @param {string} shape
   * @param {number[]} places
   */
  stamp(look, shape, places) {
    const corners = places.map((place) => this.corner(place));
    const d = corners.map(({ x, y }) => `M${x} ${y}${shape}`).join("");
    return svg("path", { class: look, d });
  }

  /**
   * @param {string} text
   * @param {number} place
   */
  label(text, place) {
    const { x, y } = this.corner(place);
    // Browsers round very small type, so it is set at 10 units and then scaled.
    const scale = Math.min(0.052, 0.108 / text.length);
    return svg("text", { transform: `translate(${x + 0.5} ${y + 0.5}) scale(${scale})` }, [text]);
  }

  /**
   * @param {string} look
   * @param {number[]} places
   * @param {(place: number) => number} valueAt
   */
  pieces(look, places, shape = this.cell, valueAt = (place) => this.picture.values[place]) {
    const kinds = [...Map.groupBy(places, valueAt)].map(([value, group]) => {
      const { colour, isDark, label, sign } = this.replay.pieces[value] ?? BLANK;
      const [figure, bands] = [SIGNS[sign], sign === "rainbow" ? BANDS : []];
      const style = `--colour: ${colour}; --on: ${isDark ? "#fff" : "#17202e"}`;
      return svg("g", { style, "data-value": value }, [
        // A piece of the backdrop's own shade would be lost without an edge.
        !this.replay.isDense && !this.isTiny && this.stamp("edge", shape, group),
        this.stamp("piece", shape, group),
        figure ? this.stamp(label ? "sign behind" : "sign", figure, group) : null,
        ...bands.map((band, n) => this.stamp(`band band-${n}`, band, group)),
        ...(label && !this.isTiny ? group.map((place) => this.label(label, place)) : []),
      ]);
    });
    return svg("g", { class: look }, kinds);
  }

  /** @param {number[]} places */
  removed(places) {
    const burst = this.stamp("burst", SHAPES.burst, places);
    return svg("g", { class: "removed" }, [burst, this.pieces("", places, SHAPES.core)]);
  }

  /** @param {{right: number, up: number, starts: number[]}[]} motions */
  moving(motions) {
    const places = motions.flatMap(({ starts }) => starts);
    const heads = (this.replay.isDense ? [] : motions).map(({ right, up, starts }) =>
      this.stamp("head", leadingEdge(right, up), starts),
    );
    const ring = this.stamp("ring", this.replay.isDense ? SHAPES.core : SHAPES.ring, places);
    return svg("g", { class: "moving" }, [this.pieces("", places), ring, ...heads]);
  }

  /** @param {Shot} shot */
  shot({ from, lane, length }) {
    const { width, height } = this.replay;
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
    const { width, height } = this.replay;
    const cells = stops.filter((place) => place >= width).map((place) => place - width);
    const floor = stops.filter((place) => place < width).map((x) => `M${x} ${height + 0.04}h1`);
    return svg("g", { class: "support" }, [
      this.stamp("cap", this.cell, cells),
      this.stamp("wedge", SHAPES.wedge, cells),
      svg("path", { class: "floor", d: floor.join("") }),
    ]);
  }

  /** @param {Blast[]} blasts */
  reaches(blasts) {
    const crosses = blasts.map(({ place, reach }) => {
      const { x, y } = this.corner(place);
      const span = 2 * reach + 0.9;
      const across = `M${x + 0.05 - reach} ${y + 0.2}h${span}v.6h${-span}z`;
      return `${across}M${x + 0.2} ${y + 0.05 - reach}h.6v${span}h-.6z`;
    });
    return svg("path", { class: "reach", d: crosses.join("") });
  }

  /** @param {Blast[]} blasts */
  sources(blasts) {
    const places = blasts.map(({ place }) => place);
    const arrows = blasts.flatMap(({ place, hits }) =>
      unpack(hits).map((hit) => arrow(this.corner(place), this.corner(hit))),
    );
    return svg("g", { class: "source" }, [
      this.pieces("", places, this.cell, (place) => this.picture.vacated.get(place) ?? 0),
      this.stamp("ring", SHAPES.ring, places),
      ...arrows.map((path) => svg("path", { class: "halo", ...path })),
      ...arrows.map((path) => svg("path", { class: "arrow", ...path })),
    ]);
  }

  /** @param {Group[]} groups */
  groups(groups) {
    const borders = groups.map(({ places, isChosen }, n) => {
      const corners = unpack(places).map((place) => this.corner(place));
      const d = outline(corners, isChosen ? 0.03 : 0.03 + 0.035 * (n % 3));
      return svg("path", { class: isChosen ? "chosen" : "candidate", d });
    });
    const pins = groups.map(({ anchor, tag, isChosen }) => {
      if (anchor === null) return null;
      const { x, y } = this.corner(anchor);
      const transform = `translate(${x + 0.2} ${y + 0.2}) scale(.028)`;
      const face = [svg("circle", { r: 7.5 }), svg("text", {}, [tag])];
      return svg("g", { class: isChosen ? "pin wins" : "pin", transform }, face);
    });
    return svg("g", { class: "groups" }, [...borders, ...pins]);
  }

  /** An arrow round the middle of the board, anticlockwise. */
  turning() {
    const d = "M70 70A28 28 0 1 0 22 50m-8-9l8 10 9-9";
    const looks = ["halo", "arrow"].map((look) => svg("path", { class: look, d }));
    return svg("g", { class: "turning", transform: `scale(${this.replay.width / 100})` }, looks);
  }

  /**
   * The pieces that no mark of this frame replaces. Those that have just moved can glide in.
   * @param {Set<number>} marked
   */
  resting(marked) {
    const { values, frame, before } = this.picture;
    const isMarked = this.draws("arrived") && before?.heading === frame?.heading;
    const arrivals = motionsOf(before?.turns ? undefined : before, this.replay.width);
    const moved = new Set(arrivals.flatMap(({ ends }) => ends));
    const still = [...values.keys()].filter(
      (at) => values[at] && !marked.has(at) && !moved.has(at),
    );
    const glides = arrivals.map(({ right, up, ends }) => {
      const places = ends.filter((place) => values[place] && !marked.has(place));
      return svg("g", { class: "glide", style: `--from: ${-right}px ${up}px` }, [
        this.pieces(isMarked ? "arrived" : "", places),
        isMarked && this.stamp("ring landed", SHAPES.ring, places),
      ]);
    });
    return svg("g", { class: "resting" }, [this.pieces("", still), ...glides]);
  }

  layers() {
    const { values, vacated, frame, before } = this.picture;
    const removed = this.draws("removed") ? unpack(frame?.removed) : [];
    const motions = this.draws("moving") ? motionsOf(frame, this.replay.width) : [];
    const changed = before?.turns ? [] : (before?.changes ?? []).map(([place]) => place);
    const empty = [...values.keys()].filter((place) => !values[place]);
    const emptied = empty.filter((place) => vacated.has(place));
    const groups = (frame?.groups ?? []).filter((it) =>
      this.draws(it.isChosen ? "chosen" : "candidate"),
    );
    const grouped = new Set(groups.flatMap(({ places }) => unpack(places)));
    const bystanders = [...values.keys()].filter((at) => grouped.size && !grouped.has(at));
    return [
      !this.replay.isDense && this.stamp("empty", SHAPES.dot, empty),
      this.draws("vacated") && this.stamp("vacated", this.cell, emptied),
      this.draws("reach") && this.reaches(frame?.blasts ?? []),
      this.resting(new Set([...removed, ...motions.flatMap(({ starts }) => starts)])),
      this.draws("changed") && this.stamp("changed", SHAPES.ring, changed),
      this.stamp("veil", SHAPES.solid, bystanders),
      this.moving(motions),
      this.draws("support") && this.supports(unpack(frame?.stops)),
      frame?.shot ? this.shot(frame.shot) : null,
      this.removed(removed),
      this.draws("source") && this.sources(frame?.blasts ?? []),
      this.groups(groups),
      frame?.turns ? this.turning() : null,
    ];
  }
}

/**
 * A sample of each named piece and each mark, with what it means.
 * @param {Replay} replay
 * @param {string | null} differs What a cell that differs is called, if there is one.
 */
export function legend(replay, differs) {
  /** @param {Piece} piece */
  const painterOf = (piece) => {
    const picture = { values: [1, 1], vacated: new Map([[0, 1]]) };
    return new Painter({ ...replay, width: 1, height: 2, pieces: { 1: piece } }, picture, false);
  };
  const one = painterOf(BLANK);
  const cell = [0];
  const group = { places: "a", anchor: null, tag: "A", isChosen: false };
  const pin = one.groups([{ ...group, places: "", anchor: 0 }]);
  /** @type {Record<Mark, SVGElement[]>} */
  const samples = {
    vacated: [one.stamp("vacated", SHAPES.cell, [0])],
    arrived: [one.pieces("arrived", cell), one.stamp("ring landed", SHAPES.ring, cell)],
    changed: [one.pieces("", cell), one.stamp("changed", SHAPES.ring, cell)],
    path: [svg("path", { class: "trail", d: "M0 1.5h1" })],
    reach: [one.reaches([{ place: 0, reach: 0.1, hits: "" }])],
    source: [one.sources([{ place: 0, reach: 0, hits: "" }])],
    candidate: [one.groups([group])],
    chosen: [one.groups([{ ...group, isChosen: true }])],
    anchor: [svg("g", { transform: "translate(.1 -.9) scale(2)" }, [pin])],
    moving: [one.moving([{ right: 0, up: -1, starts: cell }])],
    support: [one.supports([1])],
    removed: [one.removed(cell)],
  };
  /** @type {(sample: SVGElement[], meaning: string | null) => HTMLElement | null} */
  const entry = (sample, meaning) => {
    const box = { class: "cells", viewBox: "-.1 .9 1.2 1.2", "aria-hidden": "true" };
    return meaning ? html("li", {}, [svg("svg", box, sample), meaning]) : null;
  };
  return html("ul", { class: "legend" }, [
    ...Object.values(replay.pieces).map((it) => entry([painterOf(it).pieces("", cell)], it.name)),
    ...replay.legend.map(([mark, meaning]) => entry(samples[mark], meaning)),
    entry([one.stamp("wrong", SHAPES.crossed, [0])], differs),
  ]);
}
