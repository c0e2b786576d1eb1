// A page of its own: the title, the theme, and an address that follows the frame.

import { shareKeys } from "./controls.js";
import { button } from "./dom.js";
import { mount } from "./mount.js";

/** @import { View } from "./data.js" */
/** @import { Position } from "./mount.js" */

const THEME_ICON = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2a7 7 0 0 1 0 14z";
/** Browsers limit how often an address may change, so it waits so many milliseconds for a pause. */
const SETTLE = 100;

/** @param {string} selector */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * `#12` is frame 12, and `#3.12` that of case 3.
 * @param {string} address
 * @returns {Position}
 */
function positionIn(address) {
  const numbers = new URL(address).hash.match(/^#(?:(\d+)\.)?(\d+)/) ?? [];
  const [, number, frame] = Array.from(numbers, (digits) =>
    digits ? Number(digits) - 1 : undefined,
  );
  return { case: number, frame };
}

function openPage() {
  /** @type {{title: string, view: View}} */
  const { title, view } = JSON.parse(find("script[type='application/json']").textContent ?? "");
  document.title = `${title} · gridfall`;
  document.body.className = `of-${view.kind}`;
  find(".title").textContent = title;
  const switchTheme = () => document.documentElement.classList.toggle("other-theme");
  find("header").append(button("theme", view.words.theme, switchTheme, THEME_ICON));

  let timer = 0;
  let isOpen = false;
  /** @param {Position} position */
  const onMove = (position) => {
    const numbers = [position.case, position.frame].flatMap((n) => (n === undefined ? [] : n + 1));
    const follow = () => history.replaceState(null, "", `#${numbers.join(".")}`);
    clearTimeout(timer);
    if (isOpen) timer = window.setTimeout(follow, SETTLE);
  };
  const mounted = mount(find("main"), view, { position: positionIn(location.href), onMove });
  isOpen = true;
  // By now the address itself may have gone back to the frame that is still on show.
  addEventListener("hashchange", (event) => mounted.go(positionIn(event.newURL)));
  shareKeys(mounted.player, view.kind !== "replay");
}

openPage();
