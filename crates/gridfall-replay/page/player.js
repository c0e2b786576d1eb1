// The controls, and which frame is on show.

import { drawBoard, drawLegend, MARGIN } from "./board.js";
import { pictureAt, stillPicture } from "./frames.js";

/** @import { View } from "./board.js" */
/** @import { Comparison, Marked, Picture, Replay } from "./frames.js" */

/** How long a frame stays up while playing, in milliseconds. */
const PACE = 850;
/** The most pixels that a cell takes, and the fewest when zoomed in. */
const SCALE = { most: 60, zoomed: 20 };

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Replay} */
const replay = JSON.parse(element("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const last = replay.frames.length - 1;
const moveStarts = [...replay.frames.keys()].filter(
  (at) => replay.frames[at].heading !== replay.frames[at - 1]?.heading,
);
const printed = replay.comparison?.cave ? stillPicture(replay.comparison.cave) : null;
const wrong = printed ? differences(printed, pictureAt(replay, last)) : [];
const state = { index: 0, timer: 0, zoomed: false, focus: 0 };

/**
 * @param {Picture} a
 * @param {Picture} b
 */
function differences(a, b) {
  return [...a.values.keys()].filter((place) => a.values[place] !== b.values[place]);
}

/** The pixels that the cells may take, so that the controls stay on the screen. */
function room() {
  const width = element("play").clientWidth - 2 * MARGIN.side - 16;
  return { width: Math.max(width, 100), height: Math.max(innerHeight - 300, 200) };
}

function scaleToFit() {
  const { width, height } = room();
  const scale = Math.min(width / replay.width, height / replay.height, SCALE.most);
  // Whole pixels keep the edges sharp, where they cost little room.
  return scale < 4 ? scale : Math.floor(scale);
}

/**
 * The whole board, or when zoomed in the part round `focus`.
 * @param {number} focus
 * @returns {View}
 */
function viewAround(focus) {
  const { width, height } = replay;
  if (!state.zoomed || scaleToFit() >= SCALE.zoomed) {
    return { left: 0, bottom: 0, columns: width, rows: height, scale: scaleToFit() };
  }
  const columns = Math.min(Math.floor(room().width / SCALE.zoomed), width);
  const rows = Math.min(Math.floor(room().height / SCALE.zoomed), height);
  const left = clamp((focus % width) - (columns >> 1), width - columns);
  const bottom = clamp(Math.floor(focus / width) - (rows >> 1), height - rows);
  return { left, bottom, columns, rows, scale: SCALE.zoomed };
}

/**
 * @param {number} value
 * @param {number} most
 */
function clamp(value, most) {
  return Math.max(0, Math.min(value, most));
}

/** @param {boolean} animated */
function draw(animated = false) {
  const frame = replay.frames[state.index];
  const marks = state.index === last ? wrong : [];
  state.focus = frame.focus ?? marks[0] ?? state.focus;
  document.body.classList.toggle("animated", animated);
  element("heading").textContent = (replay.comparison ? "Right play: " : "") + frame.heading;
  element("caption").textContent = frame.caption;
  element("position").textContent = `${state.index + 1} / ${last + 1}`;
  element("zoom").hidden = scaleToFit() >= SCALE.zoomed;
  element("zoom").ariaPressed = String(state.zoomed);
  slider.value = String(state.index);
  const scene = { picture: pictureAt(replay, state.index), frame, wrong: marks };
  drawBoard(element("board"), replay, scene, viewAround(state.focus));
  if (printed) {
    const view = viewAround(wrong[0] ?? state.focus);
    drawBoard(element("printed"), replay, { picture: printed, frame: null, wrong }, view);
  }
}

/**
 * @param {number} index
 * @param {boolean} playing Whether to go on from there.
 */
function show(index, playing = false) {
  const animated = index === state.index + 1;
  state.index = clamp(index, last);
  clearTimeout(state.timer);
  state.timer = playing && index < last ? setTimeout(() => show(index + 1, true), PACE) : 0;
  element("toggle").ariaLabel = state.timer ? "Pause" : "Play";
  draw(animated);
}

function toggle() {
  if (state.timer) show(state.index);
  else show(state.index === last ? 0 : state.index + 1, true);
}

function zoom() {
  state.zoomed = !state.zoomed;
  draw();
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  " ": toggle,
  ArrowRight: () => show(state.index + 1),
  ArrowLeft: () => show(state.index - 1),
  ArrowDown: () => show(moveStarts.find((at) => at > state.index) ?? last),
  ArrowUp: () => show(moveStarts.findLast((at) => at < state.index) ?? 0),
  Home: () => show(0),
  End: () => show(last),
  z: zoom,
};

/** @param {KeyboardEvent} event */
function press(event) {
  const action = KEYS[event.key];
  // Space still works a control that was reached with Tab.
  const onControl = event.key === " " && document.querySelector(":is(button, summary):focus");
  if (!action || onControl || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onClick(id, action) {
  element(id).addEventListener("click", action);
  // A button clicked with the mouse must not keep the space bar for itself.
  element(id).addEventListener("mousedown", (event) => event.preventDefault());
}

/**
 * Writes a text as text, never as markup, with its differing runs marked.
 * @param {string} id
 * @param {Marked} marked
 */
function writeMarked(id, { text, marks }) {
  const characters = Array.from(text);
  for (const { 0: run, index } of marks.matchAll(/ +|\^+/g)) {
    const span = document.createElement(run[0] === "^" ? "mark" : "span");
    span.textContent = characters.slice(index, index + run.length).join("");
    element(id).append(span);
  }
}

/** @param {Comparison} comparison */
function showComparison({ summary, expected, actual }) {
  element("comparison").hidden = false;
  element("summary").textContent = summary;
  writeMarked("expected", expected);
  writeMarked("actual", actual);
  if (printed) {
    drawLegend(element("printed-legend"), replay.puzzle, [["wrong", "differs from the right answer"]]);
  } else {
    element("printed").remove();
    element("outputs").toggleAttribute("open");
  }
}

function start() {
  const mineral = replay.puzzle === "mineral";
  document.title = `${replay.title} · gridfall`;
  document.body.classList.add(replay.puzzle);
  element("title").textContent = replay.title;
  /** @type {[string, string][]} */
  const legend = [["broken", mineral ? "broken" : "set off"], ["falling", "falling"]];
  if (mineral) legend.push(["support", "stops it"]);
  drawLegend(element("legend"), replay.puzzle, [...legend, ["vacated", "emptied"]]);
  if (replay.comparison) showComparison(replay.comparison);

  slider.max = String(last);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  onClick("back", () => show(state.index - 1));
  onClick("forward", () => show(state.index + 1));
  onClick("toggle", toggle);
  onClick("zoom", zoom);
  onClick("theme", () => document.documentElement.classList.toggle("other-theme"));
  addEventListener("keydown", press);
  addEventListener("resize", () => draw());

  // A brick's value cannot be read on a very small cell.
  state.zoomed = !mineral && scaleToFit() < 12;
  // A counterexample opens on the answer, where the difference is.
  const asked = Number.parseInt(location.hash.slice(1), 10) - 1;
  state.index = clamp(Number.isNaN(asked) ? (replay.comparison ? last : 0) : asked, last);
  draw();
}

start();
