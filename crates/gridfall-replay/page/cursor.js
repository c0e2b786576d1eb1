// The keyboard's way to click a cell. While the board has focus, the arrow keys move a ring on it.

import { rowNumber } from "./board.js";
import { fill } from "./data.js";
import { clamp, furnish, html } from "./dom.js";

/** @import { Player } from "./player.js" */

/** @type {Record<string, [right: number, up: number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Cursor {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.row = player.replay.height - 1;
    this.column = 0;
    /** @type {HTMLElement} */
    this.stage = player.boards[0].element;
    const hint = player.words["hint-cell"];
    this.status = html("span", { "aria-live": "polite" });
    this.element = html("p", { class: "cursor" }, [this.status, " · ", hint]);
    furnish(this.stage, { tabindex: 0, role: "application", "aria-label": hint });
    this.stage.addEventListener("keydown", (event) => this.press(event));
    this.stage.addEventListener("focus", () => this.move(0, 0));
    this.stage.addEventListener("blur", () => player.draw());
  }

  /** Where the ring is, if it is on show. */
  get place() {
    const hasFocus = document.activeElement === this.stage;
    return hasFocus ? this.row * this.player.replay.width + this.column : undefined;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const step = STEPS[event.key];
    const { row, column, player } = this;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (step) this.move(...step);
    else if (event.key === "Enter" || event.key === " ") player.options.onCell?.({ row, column });
    else if (event.key === "Escape") player.element.focus({ preventScroll: true });
    else return;
    event.preventDefault();
  }

  /**
   * @param {number} right In cells.
   * @param {number} up
   */
  move(right, up) {
    const { replay, words, camera } = this.player;
    this.row = clamp(this.row + up, replay.height - 1);
    this.column = clamp(this.column + right, replay.width - 1);
    const cell = { row: rowNumber(replay, this.row), column: this.column + 1 };
    this.status.textContent = fill(words.cell, cell);
    camera.follow(this.row * replay.width + this.column);
    this.player.draw();
  }
}
