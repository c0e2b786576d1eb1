// Takes away, moves and changes the cells that frames name, as `Frame::apply` does.

import { unpack } from "./data.js";

/** @import { Frame, Replay } from "./data.js" */

/**
 * @typedef {object} Picture The board at one frame.
 * @property {number[]} values
 * @property {Map<number, number>} vacated What was at each place that this move has emptied.
 * @property {Frame} [frame]
 * @property {Frame} [before] The frame whose effects have just happened.
 * @property {string} [tally]
 */

/**
 * @param {Frame | undefined} frame
 * @param {number} width
 */
export function motionsOf(frame, width) {
  return (frame?.motions ?? []).map(([right, up, packed]) => {
    const starts = unpack(packed);
    return { right, up, starts, ends: starts.map((place) => place + up * width + right) };
  });
}

/**
 * @param {Replay} replay
 * @param {Frame[]} frames
 * @param {number} index
 * @returns {Picture}
 */
export function pictureAt({ start, width }, frames, index) {
  let values = [...start];
  const vacated = new Map();
  for (const [at, frame] of frames.slice(0, index).entries()) {
    const motions = motionsOf(frame, width);
    const starts = motions.flatMap((motion) => motion.starts);
    // All are lifted before any is put down, as one may land where another was.
    const lifted = starts.map((place) => values[place]);
    for (const place of [...unpack(frame.removed), ...starts]) {
      vacated.set(place, values[place]);
      values[place] = 0;
    }
    for (const [n, place] of motions.flatMap((motion) => motion.ends).entries()) {
      values[place] = lifted[n];
    }
    for (const [place, value] of frame.changes ?? []) values[place] = value;
    if (frame.turns) values = turned(values, width);
    if (frame.turns || frame.heading !== frames[at + 1].heading) vacated.clear();
  }
  const tally = frames.findLast((frame, at) => at <= index && frame.tally)?.tally;
  return { values, vacated, frame: frames[index], before: frames[index - 1], tally };
}

/**
 * @param {number[]} values
 * @param {number} side
 */
function turned(values, side) {
  return values.map((_, place) => {
    const [row, column] = [Math.floor(place / side), place % side];
    return values[(side - 1 - column) * side + row];
  });
}

/**
 * The steps of the player, each with a frame for every line. Lines begin each move together: one
 * with fewer frames in a move waits for the other, and one with fewer moves waits at its end.
 * @param {Replay} replay
 */
export function timeline({ lines }) {
  const moves = lines.map(({ frames }) => {
    /** @type {number[][]} */
    const all = [];
    for (const [at, frame] of frames.entries()) {
      if (frame.heading !== frames[at - 1]?.heading) all.push([]);
      all[all.length - 1].push(at);
    }
    return all;
  });
  /** @type {<T>(list: T[], index: number) => T} */
  const atOrLast = (list, index) => list[Math.min(index, list.length - 1)];
  /** @type {(lists: unknown[][]) => number[]} */
  const longest = (lists) => [...Array(Math.max(...lists.map((list) => list.length))).keys()];
  return longest(moves).flatMap((move) => {
    const each = moves.map((all) => atOrLast(all, move));
    return longest(each).map((n) => ({
      beginsMove: n === 0,
      frames: each.map((frames) => atOrLast(frames, n)),
    }));
  });
}
