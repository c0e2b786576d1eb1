// The page's elements. `html` makes text of every string, so users' text stays text.

import { html } from "../../gridfall-replay/page/dom.js";

export { html };

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function onClick(id: string, action: () => unknown): void {
  element(id).addEventListener("click", action);
}

/** Hears which radio button of a group is picked. */
export function onPick(group: string, action: (value: string) => unknown): void {
  element(group).addEventListener("change", (it) => action((it.target as HTMLInputElement).value));
}

export function pick(group: string, value: string): void {
  for (const radio of element(group).querySelectorAll("input"))
    radio.checked = radio.value === value;
}

export function radio(name: string, value: string, face: Node): HTMLElement {
  return html("label", {}, [html("input", { type: "radio", name, value }), face]);
}

export type Tone = "good" | "bad" | "plain";

export function notice(tone: Tone, heading: string, lines: string[] = [], code = ""): HTMLElement {
  return html("div", { class: `notice ${tone}` }, [
    html("h3", {}, [heading]),
    ...lines.map((line) => html("p", {}, [line])),
    code && html("pre", { tabindex: 0 }, [code]),
  ]);
}
