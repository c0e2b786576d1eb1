// The entry for any page that shows a replay, a report or a table. It needs `view.css` and
// `board.css`, whose rules all stand within the class `gridfall`.

import { html } from "./dom.js";
import { Player } from "./player.js";
import { ReportView } from "./report.js";
import { tableView } from "./table.js";

/** @import { View } from "./data.js" */
/** @import { Outlook } from "./player.js" */

/**
 * @typedef {{case?: number, frame?: number}} Position From 0. Only a report has cases to choose.
 *
 * @typedef {object} Options
 * @property {Position} [position] Where to open. `Infinity` is the last frame.
 * @property {(position: Position) => void} [onMove] Hears of each frame that is shown.
 * @property {(cell: {row: number, column: number}) => void} [onCell] Hears of a click on a board.
 *   Row 0 is the bottom one. The keyboard can then click too.
 * @property {Outlook} [outlook] That of a player whose place a replay takes.
 *
 * @typedef {object} Mounted
 * @property {(position: Position) => void} go
 * @property {() => Player | undefined} player
 * @property {() => void} destroy Stops it, and takes it off the page.
 */

/**
 * Shows a view in place of what an element holds. It follows the element's `color-scheme`, sizes
 * its boards for a screen `--gridfall-height` high, and takes keys while it has focus.
 * @param {Element} element
 * @param {View} view
 * @param {Options} options
 * @returns {Mounted}
 */
export function mount(element, view, options = {}) {
  const root = html("div", { class: "gridfall" });
  element.replaceChildren(root);
  /** @type {Omit<Mounted, "destroy">} */
  let shown = { go: () => {}, player: () => undefined };
  if (view.kind === "replay") {
    const { onMove, onCell } = options;
    const player = new Player(view, view.words, {
      onFrame: (frame) => onMove?.({ frame }),
      onCell,
    });
    root.append(player.element);
    shown = { go: ({ frame = 0 }) => player.show(frame), player: () => player };
  } else if (view.kind === "report") {
    const report = new ReportView(view, view.words, options);
    root.append(report.element);
    report.revealFirstMark();
    shown = { go: (position) => report.go(position), player: () => report.player };
  } else {
    root.append(tableView(view));
  }
  shown.go(options.position ?? {});
  if (options.outlook) shown.player()?.adopt(options.outlook);
  const destroy = () => {
    shown.player()?.destroy();
    root.remove();
  };
  return { ...shown, destroy };
}
