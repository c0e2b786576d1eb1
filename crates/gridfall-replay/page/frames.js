// Reads the frames that `html/data.rs` wrote, and takes away and moves the cells that they name.
// A cell is known by its place: row * width + column, with row 0 on the floor.

/**
 * @typedef {object} Shot
 * @property {"left" | "right" | "top"} from
 * @property {number} lane The row of a stick, or the column of a ball.
 * @property {number} length The empty cells that it crosses.
 *
 * @typedef {object} Frame
 * @property {string} heading
 * @property {string} caption
 * @property {Shot | null} shot
 * @property {string} broken Packed places.
 * @property {[number, string][]} falling Each distance, and the packed places that fall so far.
 * @property {string} stops Packed places.
 * @property {number | null} focus
 *
 * @typedef {{text: string, marks: string}} Marked
 * @typedef {{summary: string, cave: string | null, expected: Marked, actual: Marked}} Comparison
 *
 * @typedef {object} Replay
 * @property {string} title
 * @property {"mineral" | "bricks"} puzzle
 * @property {number} width
 * @property {number} height
 * @property {string} start One digit for each place.
 * @property {Frame[]} frames
 * @property {Comparison | null} comparison
 *
 * @typedef {object} Picture The board at one frame.
 * @property {number[]} values
 * @property {Set<number>} vacated The places emptied earlier in this move.
 * @property {Map<number, number>} landed The places just landed on, and from how many rows up.
 */

/** @param {string} packed */
export function unpack(packed) {
  let place = 0;
  return Array.from(packed.matchAll(/(\d*)([a-z])/g), ([, digits, letter]) => {
    place += Number(digits) * 26 + letter.charCodeAt(0) - "a".charCodeAt(0);
    return place;
  });
}

/** @param {Frame} frame */
export function fallsOf(frame) {
  return frame.falling.flatMap(([distance, packed]) =>
    unpack(packed).map((place) => ({ place, distance })),
  );
}

/**
 * @param {string} digits
 * @returns {Picture}
 */
export function stillPicture(digits) {
  return { values: Array.from(digits, Number), vacated: new Set(), landed: new Map() };
}

/**
 * @param {Replay} replay
 * @param {number} index
 */
export function pictureAt({ start, frames, width }, index) {
  const picture = stillPicture(start);
  const { values, vacated, landed } = picture;
  for (const [before, frame] of frames.slice(0, index).entries()) {
    const sameMove = frame.heading === frames[index].heading;
    // All are lifted before any is put down, as one may land where another was.
    const lifted = fallsOf(frame).map((fall) => ({ ...fall, value: values[fall.place] }));
    for (const place of [...unpack(frame.broken), ...lifted.map((fall) => fall.place)]) {
      values[place] = 0;
      if (sameMove) vacated.add(place);
    }
    for (const { place, distance, value } of lifted) {
      const landing = place - distance * width;
      values[landing] = value;
      vacated.delete(landing);
      if (before === index - 1) landed.set(landing, distance);
    }
  }
  return picture;
}
