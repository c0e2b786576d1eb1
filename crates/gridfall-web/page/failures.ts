// The last several inputs on which a puzzle's program failed, and which of them are fixed.

import type { Remembered } from "../workers/protocol.ts";
import { element, html } from "./elements.ts";
import { followLinkTo } from "./link.ts";
import { loadList, saveList } from "./storage.ts";
import { say } from "./words.ts";

/** Each is run again in every check. */
const MOST_REMEMBERED = 8;

export function rememberedFailures(judge: string): Remembered[] {
  return loadList(`failures/${judge}`);
}

/** Adds what a check has found, the newest first. The oldest that is fixed makes room. */
export function remember(judge: string, checked: Remembered[]): void {
  const isChecked = (other: Remembered) => checked.some(({ input }) => input === other.input);
  // Another tab may have added some in the meantime.
  const all = [...checked, ...rememberedFailures(judge).filter((other) => !isChecked(other))];
  while (all.length > MOST_REMEMBERED) {
    const oldestFixed = all.findLastIndex(({ state }) => state === "fixed");
    all.splice(oldestFixed < 0 ? all.length - 1 : oldestFixed, 1);
  }
  saveList(`failures/${judge}`, all);
}

export function drawFailures(judge: string): void {
  const items = rememberedFailures(judge).map(({ input, state }) => {
    const open = html("button", { type: "button" }, [say("explore")]);
    open.addEventListener("click", () => followLinkTo({ judge, input, case: 0, moves: [] }));
    return html("li", { class: state }, [
      html("b", {}, [say(`failure-${state}`)]),
      html("pre", { tabindex: 0 }, [input]),
      open,
    ]);
  });
  element("failure-list").replaceChildren(...items);
  element("failures").hidden = !items.length;
}
