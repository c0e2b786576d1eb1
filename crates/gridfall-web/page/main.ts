// The page: the choice of puzzle, of tab, of language and of theme.

import { marked } from "marked";
import type { Game, Judge } from "../workers/protocol.ts";
import { AtHomePanel } from "./at-home.ts";
import { CheckPanel } from "./check.ts";
import { quickCore } from "./core.ts";
import { element, html, notice, onClick, onPick, pick, radio } from "./elements.ts";
import { fromFragment } from "./link.ts";
import { failureShown, redrawResult, showResult } from "./result.ts";
import { load, save } from "./storage.ts";
import { TryPanel } from "./try.ts";
import { locale, say, setLocale } from "./words.ts";

let judges: Judge[] = [];
let chosen = load("judge");
/** The judge of the game that the second tab holds, which it opens only when it is on show. */
let tried: string | undefined;

const judge = () => judges.find((it) => it.name === chosen) ?? judges[0];
const isTrying = () => document.body.dataset.tab === "try";

function complain(heading: string, detail = ""): void {
  element("trouble").replaceChildren(notice("bad", say(heading), [], detail));
}

addEventListener("unhandledrejection", (event) => complain("trouble", String(event.reason)));
document.documentElement.style.colorScheme = load("theme") ?? "";
setLocale((load("locale") ?? navigator.language).startsWith("ko") ? "ko" : "en");

const checkPanel = new CheckPanel(judge);
const atHomePanel = new AtHomePanel(judge);
const tryPanel = new TryPanel();

async function drawJudges(): Promise<void> {
  judges = await quickCore.ask("judges", { locale });
  const face = ({ title, site, number }: Judge) =>
    html("span", {}, [html("b", {}, [title]), html("small", {}, [`${site.name} ${number ?? ""}`])]);
  element("judges").replaceChildren(...judges.map((it) => radio("judge", it.name, face(it))));
  drawJudge();
}

function drawJudge(): void {
  const { name, title, rules } = judge();
  pick("judges", name);
  // The rules are the project's own text.
  element("rules").innerHTML = marked.parse(rules, { async: false });
  element("rules").prepend(html("h2", { class: "title" }, [title]));
  atHomePanel.draw();
}

function chooseJudge(name: string): void {
  if (name === judge().name) return;
  chosen = name;
  checkPanel.stop();
  showResult(undefined);
  drawJudge();
  element("rules").scrollTop = 0;
}

function showTab(tab: string, game?: Game): void {
  document.body.dataset.tab = tab;
  pick("tabs", tab);
  element("try").hidden = !isTrying();
  element("check").hidden = element("outcome").hidden = isTrying();
  const { name, rules } = judge();
  if (!isTrying() || (!game && tried === name)) return;
  tried = name;
  const input = load(`input/${name}`) ?? rules.match(/```text input\n([^`]*)/)?.[1] ?? "";
  tryPanel.open(game ?? { judge: name, input, case: 0, moves: [] });
}

/** Keeps what the user has chosen. Until they choose, a link leaves what is stored alone. */
function choose(name: string, tab: string, game?: Game): void {
  save("judge", name);
  save("tab", tab);
  history.replaceState(null, "", location.pathname + location.search);
  element("trouble").replaceChildren();
  chooseJudge(name);
  showTab(tab, game);
}

async function followLink(): Promise<void> {
  if (!location.hash) return;
  const game = await fromFragment(location.hash);
  if (typeof game === "string") return complain(game);
  if (!judges.some((it) => it.name === game.judge))
    return complain("link-unknown-puzzle", game.judge);
  element("trouble").replaceChildren();
  chooseJudge(game.judge);
  showTab("try", game);
}

function listen(): void {
  onPick("judges", (name) => choose(name, isTrying() ? "try" : "check"));
  onPick("tabs", (tab) => choose(judge().name, tab));
  onClick("explore", () => {
    const [failure, { name }] = [failureShown(), judge()];
    if (failure)
      choose(name, "try", { judge: name, input: failure.input, case: failure.case, moves: [] });
  });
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
    checkPanel.draw();
    redrawResult();
    await Promise.all([drawJudges(), tried && tryPanel.draw()]);
  });
  addEventListener("hashchange", followLink);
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
  checkPanel.draw();
  await drawJudges();
  listen();
  showTab(load("tab") === "try" ? "try" : "check");
  await followLink();
  document.body.classList.add("ready");
}

start();
