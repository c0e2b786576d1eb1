// The page's elements. `html` makes text of every string, so users' text stays text.

import { html, prose } from "../../gridfall-replay/page/dom.js";

export { html };

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function onClick(id: string, action: () => unknown): void {
  element(id).addEventListener("click", action);
}

/** Hears which radio button of a group is picked. */
export function onPick(group: string, action: (value: string) => unknown): void {
  element(group).addEventListener("change", (event) =>
    action((event.target as HTMLInputElement).value),
  );
}

/** Hears of each choice in a menu whose first option is only its title. */
export function onMenu(id: string, action: (value: string) => unknown): void {
  const menu = element<HTMLSelectElement>(id);
  menu.addEventListener("change", () => menu.selectedIndex > 0 && action(menu.value));
}

/** Hears of each file that is chosen, even of the same one again. */
export function onFile(id: string, action: (file: File) => unknown): void {
  const chooser = element<HTMLInputElement>(id);
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) action(chooser.files[0]);
    chooser.value = "";
  });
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
    html("h3", {}, prose(heading)),
    ...lines.map((line) => html("p", {}, prose(line))),
    code && html("pre", { tabindex: 0 }, [code]),
  ]);
}
