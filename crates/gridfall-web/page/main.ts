// The page: the choice of puzzle, of tab, of language and of theme.

import { marked } from "marked";
import { shareKeys } from "../../gridfall-replay/page/controls.js";
import type { Game, Judge } from "../workers/protocol.ts";
import { CheckPanel } from "./check.ts";
import { quickCore } from "./core.ts";
import { element, html, notice, onClick, onPick, pick, radio } from "./elements.ts";
import { followLinkTo, fromFragment } from "./link.ts";
import { failureShown, redrawResult, resultPlayer } from "./outcome.ts";
import { load, save } from "./storage.ts";
import { TryPanel } from "./try.ts";
import { locale, say, setLocale } from "./words.ts";

let judges: Judge[] = [];
let chosen = load("judge");
/** The judge of the game that the second tab holds, which it opens only when it is on show. */
let tried: string | undefined;

const judge = () => judges.find(({ name }) => name === chosen) ?? judges[0];
const isTrying = () => document.body.dataset.tab === "try";

function complain(heading: string, detail = ""): void {
  element("trouble").replaceChildren(notice("bad", say(heading), [], detail));
}

addEventListener("unhandledrejection", (event) => complain("trouble", String(event.reason)));
document.documentElement.style.colorScheme = load("theme") ?? "";
setLocale((load("locale") ?? navigator.language).startsWith("ko") ? "ko" : "en");

const checkPanel = new CheckPanel(judge);
const tryPanel = new TryPanel();

async function drawJudges(): Promise<void> {
  judges = await quickCore.ask("judges", { locale });
  const face = ({ title, site, number }: Judge) =>
    html("span", {}, [html("b", {}, [title]), html("small", {}, [`${site.name} ${number ?? ""}`])]);
  element("judges").replaceChildren(...judges.map((each) => radio("judge", each.name, face(each))));
  drawJudge();
}

function drawJudge(): void {
  const { name, title, rules } = judge();
  pick("judges", name);
  // On a phone the puzzles are a strip that scrolls sideways.
  const face = element("judges").querySelector("label:has(:checked)") as HTMLElement;
  element("judges").scrollLeft = face.offsetLeft - (innerWidth - face.offsetWidth) / 2;
  element("rules-title").textContent = say("rules-of", { title });
  // The rules are the project's own text.
  element("rules-text").innerHTML = marked.parse(rules, { async: false });
  checkPanel.draw();
}

function show(name: string | null, tab: string | null, linked?: Game): void {
  const before = judge();
  chosen = name;
  if (judge() !== before) {
    drawJudge();
    element("rules").scrollTop = 0;
  }
  document.body.dataset.tab = tab === "try" ? "try" : "check";
  pick("tabs", document.body.dataset.tab);
  element("try").hidden = !isTrying();
  element("check").hidden = element("outcome").hidden = isTrying();
  element("trouble").replaceChildren();
  if (!isTrying()) return;
  if (!linked && tried === judge().name) return void tryPanel.updateAddress();
  tried = judge().name;
  tryPanel.open(judge(), linked);
}

/** Keeps what the user has chosen. Until they choose, a link leaves what is stored alone. */
function choose(name: string, tab: string): void {
  save("judge", name);
  save("tab", tab);
  // The link, with any edits, stays in the browser's history.
  if (location.hash) history.pushState(null, "", location.pathname + location.search);
  show(name, tab);
}

/** Shows the game in the address, or else what the user last chose. */
async function followAddress(): Promise<void> {
  const game = location.hash ? await fromFragment(location.hash) : undefined;
  if (typeof game === "object" && judges.some(({ name }) => name === game.judge)) {
    show(game.judge, "try", game);
    return scrollTo(0, 0);
  }
  tried = undefined;
  show(load("judge"), load("tab"));
  if (typeof game === "string") complain(game);
  else if (game) complain("link-unknown-puzzle", game.judge);
}

function listen(): void {
  onPick("judges", (name) => choose(name, isTrying() ? "try" : "check"));
  onPick("tabs", (tab) => choose(judge().name, tab));
  onClick("explore", () => {
    const failure = failureShown();
    if (!failure) return;
    followLinkTo({ judge: judge().name, input: failure.input, case: failure.case, moves: [] });
  });
  onClick("own-input", () => {
    tried = undefined;
    choose(judge().name, "try");
  });
  shareKeys(() => (isTrying() ? tryPanel.board.player : resultPlayer()), true);
  onClick("theme", () => {
    const { style } = document.documentElement;
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    save("theme", style.colorScheme);
  });
  onClick("locale", async () => {
    setLocale(locale === "ko" ? "en" : "ko");
    save("locale", locale);
    redrawResult();
    await Promise.all([drawJudges(), tried && tryPanel.draw()]);
  });
  addEventListener("hashchange", followAddress);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (isTrying()) tryPanel.openFile(file);
    else checkPanel.open(file);
  });
}

async function start(): Promise<void> {
  // On a narrow screen the rules come before the editor, so they wait to be opened.
  element<HTMLDetailsElement>("rules").open = matchMedia("(width >= 860px)").matches;
  await drawJudges();
  listen();
  await followAddress();
  document.body.classList.add("ready");
}

start();
