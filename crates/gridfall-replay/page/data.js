// The shapes of the JSON that `src/data/` writes. A cell is known by its place:
// row * width + column, with row 0 at the bottom. Packed places are read by `unpack`.

/**
 * @typedef {Record<string, string>} Words The player's own, by their ids in the catalogue.
 * @typedef {{words: Words} & (Replay & {kind: "replay"} | Report | Table)} View
 *
 * @typedef {object} Replay
 * @property {number} width
 * @property {number} height
 * @property {number[]} start The value at each place.
 * @property {Record<number, Piece>} pieces By value.
 * @property {[Mark, string][]} legend The marks that are drawn, and what each means.
 * @property {boolean} isDense
 * @property {boolean} hasFloor
 * @property {boolean} countsFromTop
 * @property {{name: string | null, frames: Frame[]}[]} lines
 * @property {number} cases How many the input has.
 * @property {{names: string[], are_columns: boolean, most: number} | null} menu
 *
 * @typedef {object} Piece
 * @property {string} glyph
 * @property {string} label
 * @property {string} colour
 * @property {boolean} isDark
 * @property {string} sign
 * @property {string | null} name
 *
 * @typedef {"vacated" | "arrived" | "changed" | "path" | "reach" | "source" | "candidate"
 *   | "chosen" | "anchor" | "moving" | "support" | "removed"} Mark
 *
 * @typedef {object} Frame
 * @property {string} heading
 * @property {string} caption
 * @property {string[]} [details]
 * @property {string} [tally]
 * @property {string} [removed] Packed.
 * @property {[number, number, string][]} [motions] Columns to the right, rows up, and what goes so.
 * @property {[number, number][]} [changes] Each place, and its new value.
 * @property {boolean} [turns]
 * @property {Shot} [shot]
 * @property {Blast[]} [blasts]
 * @property {Group[]} [groups]
 * @property {string} [stops] Packed.
 * @property {number} [focus]
 *
 * @typedef {{from: "left" | "right" | "top", lane: number, length: number}} Shot
 * @typedef {{place: number, reach: number, hits: string}} Blast
 * @typedef {{places: string, anchor: number | null, tag: string, isChosen: boolean}} Group
 *
 * @typedef {object} Report
 * @property {"report"} kind
 * @property {string} verdict Its name for scripts.
 * @property {Tone} tone
 * @property {string} subject The program and the problem.
 * @property {string} headline
 * @property {string[]} refusals
 * @property {string[]} details
 * @property {string[]} notes
 * @property {Failure} [failure]
 *
 * @typedef {object} Failure
 * @property {string | null} ending What the program did, unless the cause says more.
 * @property {[string, string] | null} cause A heading and its explanation.
 * @property {string | null} evidence
 * @property {string} rightPlay
 * @property {string} conduct The sentence that leads to the input.
 * @property {string} input
 * @property {Difference} difference
 * @property {boolean} enginesAgree If not, the bug is gridfall's.
 * @property {number[] | null} printed The program's board, if it played wrongly and printed one.
 * @property {string[]} errors
 * @property {Replay[]} replays One for each case of the input.
 * @property {number} case The one that went wrong.
 *
 * @typedef {[string, boolean][]} Marked Runs of text, each with whether it is wrong.
 * @typedef {{rows: {expected: Marked, actual: Marked}[], isCutShort: boolean}} Difference
 *
 * @typedef {object} Table
 * @property {"table"} kind
 * @property {string} title
 * @property {string[]} notes
 * @property {string[]} headings
 * @property {{text: string, detail: string | null, link: string | null, tone: Tone}[][]} rows
 *
 * @typedef {"plain" | "good" | "bad"} Tone
 */

export function unpack(packed = "") {
  let place = 0;
  return Array.from(packed.matchAll(/(\d*)([a-z])/g), ([, digits, letter]) => {
    place += Number(digits) * 26 + letter.charCodeAt(0) - "a".charCodeAt(0);
    return place;
  });
}

/**
 * @param {string} words
 * @param {Record<string, number>} gaps
 */
export function fill(words, gaps) {
  return words.replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));
}
