// Which part of a board is in sight, and how large. Boards that stand side by side share one camera.

import { clamp } from "./dom.js";

/** @import { Replay } from "./data.js" */

/** The most pixels that a cell takes. */
export const LARGEST_CELL = 64;

export class Camera {
  /** @param {Replay} replay */
  constructor({ width, height, pieces }) {
    this.width = width;
    this.height = height;
    const letters = Math.max(0, ...Object.values(pieces).map(({ label }) => label.length));
    this.hasLabels = letters > 0;
    /** The pixels of a cell when zoomed in, at which its label can be read. */
    this.closeScale = Math.max(20, 12 + 7 * letters);
    /** The pixels round the cells, for the numbers of rows and columns. */
    this.margin = { left: 14 + 9 * String(height).length, right: 14, top: 14, bottom: 26 };
    /** The pixels that the cells may take. */
    this.room = { width: 1, height: 1 };
    /** The middle of the view, in cells from the top left. */
    this.middle = { x: width / 2, y: height / 2 };
    /** @type {boolean | undefined} Whether the user wants it zoomed in, once they have said. */
    this.wish = undefined;
  }

  /** @param {Element} stage */
  fit({ clientWidth, clientHeight }) {
    const { left, right, top, bottom } = this.margin;
    this.room.width = Math.max(clientWidth - left - right, 20);
    this.room.height = Math.max(clientHeight - top - bottom, 20);
  }

  get wholeScale() {
    const scale = Math.min(this.room.width / this.width, this.room.height / this.height);
    // Whole pixels keep the edges sharp, where they cost little room.
    return scale < 4 ? scale : Math.min(Math.floor(scale + 0.05), LARGEST_CELL);
  }

  get canZoom() {
    return this.wholeScale < this.closeScale;
  }

  get isZoomed() {
    const isIllegible = this.hasLabels && this.wholeScale < this.closeScale / 2;
    return this.canZoom && (this.wish ?? isIllegible);
  }

  /** The cells in sight, from the top left, and the pixels that one takes. */
  get sight() {
    const { width, height, room, middle } = this;
    const scale = this.isZoomed ? this.closeScale : this.wholeScale;
    const columns = this.isZoomed ? Math.min(room.width / scale, width) : width;
    const rows = this.isZoomed ? Math.min(room.height / scale, height) : height;
    const left = clamp(middle.x - columns / 2, width - columns);
    return { left, top: clamp(middle.y - rows / 2, height - rows), columns, rows, scale };
  }

  /**
   * Centres on a place, unless it is well in sight: a view that keeps still is easier to read.
   * @param {number} place
   */
  follow(place) {
    const x = (place % this.width) + 0.5;
    const y = this.height - Math.floor(place / this.width) - 0.5;
    const [across, down] = [Math.abs(x - this.middle.x), Math.abs(y - this.middle.y)];
    const { columns, rows } = this.sight;
    if (!this.isZoomed || across > columns / 3 || down > rows / 3) this.middle = { x, y };
  }

  /**
   * @param {number} across In cells.
   * @param {number} down
   */
  pan(across, down) {
    if (!this.isZoomed) return;
    const { left, top, columns, rows } = this.sight;
    this.middle = { x: left + columns / 2 + across, y: top + rows / 2 + down };
  }
}
