// The player's buttons and keys.

import { button, html, icon } from "./dom.js";

/** @import { Words } from "./data.js" */
/** @import { Player } from "./player.js" */

const ICONS = {
  back: "M6 6h2v12H6zm12 0v12l-9-6z",
  forward: "M16 6h2v12h-2zM6 6v12l9-6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zm6 0h4v14h-4z",
  previous: "M15 5l1.5 1.5L11 12l5.5 5.5L15 19l-7-7z",
  next: "M9 5L7.5 6.5 13 12l-5.5 5.5L9 19l7-7z",
  zoom: "M10 3a7 7 0 1 0 4.2 12.6L19.6 21l1.4-1.4-5.4-5.4A7 7 0 0 0 10 3zm0 2a5 5 0 1 1 0 10 5 5 0 0 1 0-10zM9 7v2H7v2h2v2h2v-2h2V9h-2V7z",
};
/** How many cells a key pans by. */
const STRIDE = 5;
const TAKES_KEYS = "input, select, textarea, summary, [contenteditable], [tabindex='0']";

export class Controls {
  /**
   * @param {Player} player
   * @param {Words} words
   */
  constructor(player, words) {
    this.player = player;
    this.words = words;
    this.toggle = button("toggle", words.play, () => player.toggle(), ICONS.play);
    this.zoom = button("zoom", words.zoom, () => player.zoom(), ICONS.zoom);
    this.slider = html("input", { type: "range", max: player.last, "aria-label": words.frame });
    this.slider.addEventListener("input", () => player.show(this.slider.valueAsNumber));
    this.position = html("span", { class: "position" });
    this.element = html("div", { class: "controls" }, [
      button("back", words.back, () => player.show(player.index - 1), ICONS.back),
      this.toggle,
      button("forward", words.forward, () => player.show(player.index + 1), ICONS.forward),
      this.slider,
      this.position,
      this.zoom,
    ]);
    this.difference = html("span", { "aria-live": "polite" });
    this.stepper = html("div", { class: "stepper" }, [
      button("previous", words["previous-difference"], () => player.seek(-1), ICONS.previous),
      this.difference,
      button("next", words["next-difference"], () => player.seek(1), ICONS.next),
    ]);
  }

  /** @param {string} caption */
  update(caption) {
    const { index, last, timer, camera } = this.player;
    const action = timer ? "pause" : "play";
    // A click is lost if what was pressed is replaced before the release.
    if (this.toggle.title !== this.words[action]) this.toggle.replaceChildren(icon(ICONS[action]));
    this.toggle.title = this.toggle.ariaLabel = this.words[action];
    this.slider.value = String(index);
    this.slider.ariaValueText = caption;
    this.position.textContent = `${index + 1} / ${last + 1}`;
    this.zoom.hidden = !camera.canZoom;
    this.zoom.ariaPressed = String(camera.isZoomed);
  }
}

/**
 * Does what a key asks of a player, if it is the player's key.
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function press(player, event) {
  const { index, steps, last } = player;
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    " ": () => player.toggle(),
    ArrowRight: () => player.show(index + 1),
    ArrowLeft: () => player.show(index - 1),
    ArrowDown: () =>
      player.show(steps.findIndex((it, at) => at === last || (at > index && it.beginsMove))),
    ArrowUp: () => player.show(steps.findLastIndex((it, at) => at < index && it.beginsMove)),
    Home: () => player.show(0),
    End: () => player.show(last),
    z: () => player.zoom(),
    n: () => player.seek(1),
    p: () => player.seek(-1),
    w: () => player.pan(0, -STRIDE),
    a: () => player.pan(-STRIDE, 0),
    s: () => player.pan(0, STRIDE),
    d: () => player.pan(STRIDE, 0),
  };
  const action = actions[nameOfKey(event)];
  // Space still works a button that was reached with Tab.
  const onButton = event.key === " " && event.target instanceof HTMLButtonElement;
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (!action || onButton || isShortcut || event.defaultPrevented) return;
  event.preventDefault();
  action();
}

/**
 * Gives a player the keys of its whole page, but for those that whatever has focus can use.
 * @param {() => Player | undefined} playerOnShow
 * @param {boolean} leavesScrolling Whether the page has more to read, and keeps the keys for that.
 */
export function shareKeys(playerOnShow, leavesScrolling) {
  addEventListener("keydown", (event) => {
    const player = playerOnShow();
    const scrolls = leavesScrolling && /^( |ArrowUp|ArrowDown|Home|End)$/.test(event.key);
    const isTaken = event.target instanceof Element && event.target.closest(TAKES_KEYS);
    if (player && !isTaken && !scrolls) press(player, event);
  });
  // A button that is clicked must not keep the space bar for itself.
  addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button"))) return;
    event.preventDefault();
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.closest(".player")) focused.blur();
  });
}

/** @param {KeyboardEvent} event */
function nameOfKey({ key, code, shiftKey }) {
  /** @type {Record<string, string | undefined>} */
  const pans = { ArrowUp: "w", ArrowLeft: "a", ArrowDown: "s", ArrowRight: "d" };
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // A keyboard in Hangul mode types other letters, so the key's place has to tell.
  if (code.startsWith("Key")) return code.slice("Key".length).toLowerCase();
  return (shiftKey && pans[key]) || key;
}

/** @param {Words} words */
export function keyHints(words) {
  /** @type {(keys: string[], meaning: string, name?: string) => HTMLElement} */
  const hint = (keys, meaning, name = "") =>
    html("span", { class: name }, [...keys.map((key) => html("kbd", {}, [key])), meaning]);
  return html("div", { class: "hints" }, [
    hint(["Space"], words.play),
    hint(["←", "→"], words["hint-step"]),
    hint(["↑", "↓"], words["hint-move"]),
    hint(["Home", "End"], words["hint-jump"]),
    hint(["W", "A", "S", "D"], words["hint-pan"], "if-zoomed"),
  ]);
}
