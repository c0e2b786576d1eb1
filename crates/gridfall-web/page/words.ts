// The page's words. What the command says too comes from its catalogues.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import commandEn from "../../gridfall/src/messages/en.ftl";
import commandKo from "../../gridfall/src/messages/ko.ftl";
import { prose } from "../../gridfall-replay/page/dom.js";
import stressEn from "../../gridfall-stress/messages/en.ftl";
import stressKo from "../../gridfall-stress/messages/ko.ftl";
import pageEn from "../messages/en.ftl";
import pageKo from "../messages/ko.ftl";
import type { Locale, Message } from "../workers/protocol.ts";

const FILES = { en: [commandEn, stressEn, pageEn], ko: [commandKo, stressKo, pageKo] };

export let locale: Locale;
let bundle: FluentBundle;

export function say(...[id, gaps]: Message): string {
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, gaps, []) : id;
}

/** Puts words to every element that names a message. */
export function setLocale(wanted: Locale): void {
  locale = document.documentElement.lang = wanted;
  bundle = new FluentBundle(locale, { useIsolating: false });
  for (const file of FILES[locale]) {
    bundle.addResource(new FluentResource(file), { allowOverrides: true });
  }
  document.title = `gridfall ${say("playground")}`;
  for (const node of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    if (node.dataset.text) node.replaceChildren(...prose(say(node.dataset.text)));
    if (node.dataset.label) node.ariaLabel = say(node.dataset.label);
  }
}
