// A replay on the screen, and which of its frames is on show.

import { Board, rowNumber } from "./board.js";
import { Camera, LARGEST_CELL } from "./camera.js";
import { Controls, keyHints, press } from "./controls.js";
import { Cursor } from "./cursor.js";
import { fill } from "./data.js";
import { clamp, html } from "./dom.js";
import { legend } from "./painter.js";
import { pictureAt, timeline } from "./picture.js";
import { StepList } from "./steps.js";

/** @import { Replay, Words } from "./data.js" */

/**
 * @typedef {object} PlayerOptions
 * @property {number[] | null} [printed] A program's board, to stand beside the right play.
 * @property {(frame: number) => void} [onFrame]
 * @property {(cell: {row: number, column: number}) => void} [onCell] Row 0 is the bottom one.
 *
 * @typedef {ReturnType<Player["outlook"]>} Outlook
 */

/** How long a frame stays up while playing, in milliseconds. */
const PACE = 850;
/** The most lines that are kept free for a frame's details. More of them lengthen the page. */
const DETAIL_LINES = 3;

export class Player {
  /**
   * @param {Replay} replay
   * @param {Words} words
   * @param {PlayerOptions} options
   */
  constructor(replay, words, options) {
    this.replay = replay;
    this.words = words;
    this.options = options;
    this.steps = timeline(replay);
    this.last = this.steps.length - 1;
    this.index = 0;
    this.timer = 0;
    this.camera = new Camera(replay);

    const { printed } = options;
    const { frames } = replay.lines[0];
    const answer = printed ? pictureAt(replay, frames, frames.length - 1).values : [];
    /** The places that differ, in reading order. */
    this.wrong = [...answer.keys()].filter((place) => answer[place] !== printed?.[place]);
    this.wrong.sort((a, b) => Math.floor(b / replay.width) - Math.floor(a / replay.width));
    /** Which of them the user has stepped to, or -1. */
    this.sought = -1;

    const titles = printed
      ? [words["right-play"], words.printed]
      : replay.lines.map((it) => it.name);
    this.hasBoard = replay.start.length > 0;
    this.boards = titles.map((_, line) => (this.hasBoard ? this.newBoard() : this.newList(line)));
    this.captions = replay.lines.map(() => html("div", { class: "caption" }));
    this.details = replay.lines.map(() => html("ul", {}));
    this.controls = new Controls(this, words);
    this.cursor = options.onCell && this.hasBoard ? new Cursor(this) : undefined;
    this.element = this.layOut(titles);
    this.element.addEventListener("keydown", (event) => press(this, event));
    // A button that is clicked must not keep the space bar for itself, nor a board the arrows.
    this.element.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button, .stage")) {
        event.preventDefault();
        this.element.focus({ preventScroll: true });
      }
    });
    // Drawing can change the layout, which an observer may not do while it is being told of one.
    this.observer = new ResizeObserver(() => requestAnimationFrame(() => this.refit()));
    this.observer.observe(this.boards[0].element);
  }

  newBoard() {
    const { width } = this.replay;
    return new Board(this.replay, this.words, this.camera, {
      onPan: () => this.pan(0, 0),
      onClick: (at) => this.options.onCell?.({ row: Math.floor(at / width), column: at % width }),
    });
  }

  /** @param {number} line */
  newList(line) {
    return new StepList(this.replay.lines[line].frames, (frame) =>
      this.show(this.steps.findIndex(({ frames }) => frames[line] === frame)),
    );
  }

  /** @param {(string | null)[]} titles */
  layOut(titles) {
    const { replay, words, camera, controls } = this;
    const frames = replay.lines.flatMap((line) => line.frames);
    const details = frames.reduce((most, it) => Math.max(most, it.details?.length ?? 0), 0);
    const sizes = {
      boards: titles.length,
      columns: replay.width,
      rows: replay.height,
      details: Math.min(details, DETAIL_LINES),
      largest: `${LARGEST_CELL}px`,
      sides: `${camera.margin.left + camera.margin.right}px`,
      ends: `${camera.margin.top + camera.margin.bottom}px`,
    };
    const style = Object.entries(sizes).map(([name, size]) => `--${name}: ${size}`);
    const region = { role: "group", "aria-label": words.player, tabindex: 0 };
    const element = html("div", { class: "player card", style: style.join(";"), ...region }, [
      html("div", { class: "abreast", "aria-live": "polite" }, this.captions),
      html(
        "div",
        { class: "abreast titles" },
        titles.map((it) => it && html("h3", {}, [it])),
      ),
      html(
        "div",
        { class: "abreast stages" },
        this.boards.map((board) => board.element),
      ),
      this.wrong.length > 0 && controls.stepper,
      controls.element,
      this.cursor?.element ?? null,
      details > 0 && html("div", { class: "abreast details", "aria-live": "polite" }, this.details),
      this.hasBoard && legend(replay, this.wrong.length ? words.differs : null),
      keyHints(words),
    ]);
    element.classList.toggle("dense", replay.isDense);
    element.classList.toggle("clickable", Boolean(this.options.onCell));
    return element;
  }

  /**
   * @param {number} index
   * @param {boolean} goesOn Whether to play on from there.
   */
  show(index, goesOn = false) {
    const before = this.steps[this.index].frames;
    this.index = clamp(index, this.last);
    if (this.index < this.last) this.sought = -1;
    clearTimeout(this.timer);
    const plays = goesOn && this.index < this.last;
    this.timer = plays ? window.setTimeout(() => this.show(this.index + 1, true), PACE) : 0;

    const { frames } = this.steps[this.index];
    const difference = this.index === this.last ? this.wrong[Math.max(this.sought, 0)] : undefined;
    const focus = difference ?? this.replay.lines[0].frames[frames[0]].focus;
    if (focus !== undefined) this.camera.follow(focus);
    this.write();
    this.draw(frames.map((frame, line) => frame === before[line] + 1));
    this.options.onFrame?.(this.index);
  }

  pictures() {
    const { frames } = this.steps[this.index];
    return this.replay.lines.map((line, n) => pictureAt(this.replay, line.frames, frames[n]));
  }

  write() {
    for (const [n, { frame, tally }] of this.pictures().entries()) {
      this.captions[n].replaceChildren(
        html("h2", {}, [frame?.heading ?? "", tally ? html("output", {}, [tally]) : null]),
        html("p", {}, [frame?.caption ?? ""]),
      );
      this.details[n].replaceChildren(...(frame?.details ?? []).map((it) => html("li", {}, [it])));
    }
    const { words, wrong, sought, replay } = this;
    const count = { number: sought + 1, count: wrong.length };
    const row = rowNumber(replay, Math.floor(wrong[sought] / replay.width));
    const cell = fill(words.cell, { row, column: (wrong[sought] % replay.width) + 1 });
    this.controls.difference.textContent =
      sought < 0 ? fill(words.differences, count) : `${fill(words.difference, count)}: ${cell}`;
  }

  /** @param {boolean[]} animated For each line, whether it has just stepped forward. */
  draw(animated = []) {
    const { camera, options, wrong } = this;
    camera.fit(this.boards[0].element);
    const current = this.cursor?.place ?? wrong[this.sought];
    const pictures = this.pictures();
    if (options.printed) pictures.push({ values: options.printed, vacated: new Map() });
    for (const [n, picture] of pictures.entries()) {
      const isCompared = this.index === this.last || !picture.frame;
      const marks = { wrong: isCompared ? wrong : [], current };
      this.boards[n].paint({ picture, ...marks, isAnimated: animated[n] ?? false });
    }
    this.element.classList.toggle("zoomed", camera.isZoomed);
    this.controls.update(`${pictures[0].frame?.heading}: ${pictures[0].frame?.caption}`);
  }

  refit() {
    const { width, height } = this.camera.room;
    this.camera.fit(this.boards[0].element);
    if (width !== this.camera.room.width || height !== this.camera.room.height) this.draw();
  }

  toggle() {
    if (this.timer) this.show(this.index);
    else this.show(this.index === this.last ? 0 : this.index + 1, true);
  }

  zoom() {
    this.camera.wish = !this.camera.isZoomed;
    this.draw();
  }

  /**
   * @param {number} across In cells.
   * @param {number} down
   */
  pan(across, down) {
    this.camera.pan(across, down);
    for (const board of this.boards) board.aim();
  }

  /**
   * Goes to the next cell that differs, or to the one before.
   * @param {1 | -1} way
   */
  seek(way) {
    const count = this.wrong.length;
    if (count === 0) return;
    this.sought = (Math.max(this.sought + way, -1) + count) % count;
    this.camera.wish ??= true;
    this.show(this.last);
  }

  /** How the user is looking at the board, which should outlast an edit of it. */
  outlook() {
    const { width, height, wish, middle } = this.camera;
    const { row = 0, column = 0, place } = this.cursor ?? {};
    const hasFocus = this.element.contains(document.activeElement);
    return { width, height, wish, middle, row, column, hasFocus, hasCursor: place !== undefined };
  }

  /** @param {Outlook} outlook */
  adopt({ width, height, wish, middle, row, column, hasFocus, hasCursor }) {
    const { camera, cursor } = this;
    if (width === camera.width && height === camera.height) {
      Object.assign(camera, { wish, middle });
      if (cursor) Object.assign(cursor, { row, column });
      this.draw();
    }
    if (hasFocus)
      (hasCursor && cursor ? cursor.stage : this.element).focus({ preventScroll: true });
  }

  destroy() {
    clearTimeout(this.timer);
    this.observer.disconnect();
    this.element.remove();
  }
}
