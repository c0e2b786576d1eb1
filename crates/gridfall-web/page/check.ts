// Check a program: the buttons, the progress, and the files that are opened.

import type { OnProgress } from "../workers/checker.ts";
import type { Judge, Message, Program } from "../workers/protocol.ts";
import { AtHomePanel, isOutputs } from "./at-home.ts";
import { Core, randomSeed, readFile, Stopped } from "./core.ts";
import { element, onClick, onFile } from "./elements.ts";
import { drawFailures, remember, rememberedFailures } from "./failures.ts";
import { LANGUAGES, languageOfFile, languageOfText } from "./languages.ts";
import { checkStaleness, showResult } from "./outcome.ts";
import { plainResult, resultOf } from "./result.ts";
import { Sources } from "./sources.ts";
import { say } from "./words.ts";

/** As long as `stress` searches. */
const SEARCH_SECONDS = 10;
const MOST_SOURCE_BYTES = 1 << 20;
/** The outputs of a Java program come in a text file too. */
const MOST_TEXT_BYTES = 16 << 20;

export class CheckPanel {
  private readonly core = new Core();
  private readonly atHome: AtHomePanel;
  private readonly sources = new Sources({
    onEdit: checkStaleness,
    onSwitch: () => this.clear(),
    onSubmit: () => this.start(),
  });
  /** Whether the check that is going on is of the source on show. */
  private isWanted = false;

  constructor(private readonly judge: () => Judge) {
    this.atHome = new AtHomePanel(judge, () => this.sources.source.file);
    onClick("start", () => this.start());
    onClick("stop", () => this.stop());
    onFile("source-file", (file) => this.open(file));
  }

  /** Shows the chosen puzzle's work, in the reader's words. */
  draw(): void {
    this.sources.chooseJudge(this.judge().name);
    this.sources.draw();
    this.atHome.draw();
    drawFailures(this.judge().name);
    if (!this.core.isBusy) element("stage").textContent = keyHint();
  }

  async open(file: File): Promise<void> {
    const language = languageOfFile(file.name);
    const isText = language || /\.txt$/i.test(file.name);
    const text = isText && file.size <= MOST_TEXT_BYTES ? await readFile(file) : undefined;
    if (text !== undefined && !language && isOutputs(text)) {
      this.sources.chooseLanguage("Java");
      await this.atHome.take(text);
    } else if (text === undefined || file.size > MOST_SOURCE_BYTES) {
      showResult(plainResult("bad", "not-opened", [["not-a-source", { file: file.name }]]));
    } else {
      const chosen = this.sources.source.language;
      this.sources.take({
        text,
        language: language ?? languageOfText(text, chosen),
        file: file.name,
      });
      this.atHome.draw();
    }
  }

  private stop(): void {
    if (this.core.isBusy) this.core.stop();
  }

  private clear(): void {
    this.isWanted = false;
    this.stop();
    showResult(undefined);
  }

  private async start(): Promise<void> {
    const { text: source, language, file } = this.sources.source;
    if (this.core.isBusy || language === "Java") return;
    if (!source.trim()) return showResult(plainResult("plain", "paste-here"));
    const { name: judge, site } = this.judge();
    const name = file || `main.${LANGUAGES[language].endings[0]}`;
    const program = { name, language, source, site, isGuessed: !languageOfFile(file) };
    const order = {
      judge,
      program: name,
      language,
      remembered: rememberedFailures(judge).map(({ input }) => input),
      seed: randomSeed(),
      searchSeconds: SEARCH_SECONDS,
    };
    element("trouble").replaceChildren();
    showResult(undefined);
    this.isWanted = true;
    this.setBusy(true);
    try {
      const checked = await this.core.check(program, order, this.showProgress);
      if ("outcome" in checked) {
        remember(judge, checked.remembered);
        drawFailures(judge);
        checked.refusals.unshift(...refusedOutright(program));
      }
      showResult(resultOf(checked, program), () => this.sources.source.text !== source);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (this.isWanted) showResult(plainResult("plain", "stopped"));
    } finally {
      this.setBusy(false);
    }
  }

  private readonly showProgress: OnProgress = (text, part) => {
    if (!this.core.isBusy) return;
    const bar = element<HTMLProgressElement>("progress");
    element("stage").textContent = typeof text === "string" ? text : say(...text);
    if (part === null) bar.removeAttribute("value");
    else bar.value = part;
  };

  private setBusy(isBusy: boolean): void {
    const leaving = element(isBusy ? "start" : "stop");
    const coming = element(isBusy ? "stop" : "start");
    const hadFocus = document.activeElement === leaving;
    leaving.hidden = true;
    coming.hidden = false;
    if (hadFocus) coming.focus({ preventScroll: true });
    element("progress").hidden = !isBusy;
    element("progress").removeAttribute("value");
    element("stage").textContent = isBusy ? say("starting") : keyHint();
  }
}

/** A phone has no such keys. */
function keyHint(): string {
  return matchMedia("(hover: none)").matches ? "" : say("keys");
}

function refusedOutright({ language, source, site }: Program): Message[] {
  const size = Math.ceil(new Blob([source]).size / 1024);
  if (!site.languages.includes(language)) {
    return [["language-lacking", { language: LANGUAGES[language].name }]];
  }
  const most = site.sourceKb ?? Infinity;
  return size > most ? [["source-too-long", { size, most }]] : [];
}
