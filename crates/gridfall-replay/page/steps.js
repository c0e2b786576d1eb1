// What stands in a board's place where a puzzle has none: all its steps, with the one on show marked.

import { html } from "./dom.js";

/** @import { Scene } from "./board.js" */
/** @import { Frame } from "./data.js" */

export class StepList {
  /**
   * @param {Frame[]} frames
   * @param {(frame: number) => void} onClick
   */
  constructor(frames, onClick) {
    this.frames = frames;
    this.items = frames.map(({ heading, caption }, index) => {
      const item = html("li", {}, [html("b", {}, [heading]), " ", html("span", {}, [caption])]);
      item.addEventListener("click", () => onClick(index));
      return item;
    });
    this.element = html("ol", { class: "steps" }, this.items);
  }

  /** @param {Scene} scene */
  paint({ picture }) {
    const { element, items, frames } = this;
    const current = items[picture.frame ? frames.indexOf(picture.frame) : 0];
    element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current.setAttribute("aria-current", "step");
    // `scrollIntoView` would move the page too.
    element.scrollTop = current.offsetTop - (element.clientHeight - current.offsetHeight) / 2;
  }

  /** A list has no camera. */
  aim() {}
}
