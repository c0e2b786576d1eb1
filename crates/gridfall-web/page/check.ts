// Check a program: the source, the buttons and the progress.

import type { OnProgress } from "../workers/checker.ts";
import type { Judge, Language, Message, Program } from "../workers/protocol.ts";
import { Core, quickCore, randomSeed, Stopped } from "./core.ts";
import { Editor } from "./editor.ts";
import { element, onClick, onPick, pick } from "./elements.ts";
import { LANGUAGES, languageNamed, languageOfFile, languageOfText } from "./languages.ts";
import { plainResult, resultOf, showResult } from "./result.ts";
import { load, save } from "./storage.ts";
import { say } from "./words.ts";

/** As long as `stress` searches. */
const SEARCH_SECONDS = 10;
const MOST_SOURCE_BYTES = 1 << 20;

export class CheckPanel {
  private readonly core = new Core();
  private readonly editor: Editor;
  private language = languageNamed(load("language")) ?? "Python";
  /** The name of the file that the source came from, if it did. */
  private file = load("source-name") ?? "";

  constructor(private readonly judge: () => Judge) {
    this.editor = new Editor(element("editor"), load("source") ?? "", {
      onChange: (text, isNew) => {
        save("source", text);
        if (isNew) this.setLanguage(languageOfText(text, this.language), "");
      },
      onSubmit: () => this.start(),
    });
    onPick("languages", (name) => this.setLanguage(name as Language, ""));
    onClick("start", () => this.start());
    onClick("stop", () => this.stop());
    const chooser = element<HTMLInputElement>("source-file");
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.open(chooser.files[0]);
      chooser.value = "";
    });
  }

  draw(): void {
    const isJava = this.language === "Java";
    pick("languages", this.language);
    this.editor.configure(this.language);
    element("source-name").textContent = this.file;
    element("at-home").hidden = !isJava;
    element("editor").hidden = element("in-browser").hidden = isJava;
    if (!this.core.isBusy) element("stage").textContent = say("keys");
  }

  stop(): void {
    if (this.core.isBusy) this.core.stop();
  }

  async open(file: File): Promise<void> {
    const language = languageOfFile(file.name);
    const isText = language || /\.txt$/i.test(file.name);
    if (!isText || file.size > MOST_SOURCE_BYTES) {
      return showResult(plainResult("bad", "not-opened", [["not-a-source", { file: file.name }]]));
    }
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    const text = await quickCore.ask("decode", { bytes });
    this.editor.text = text;
    this.setLanguage(language ?? languageOfText(text, this.language), file.name);
  }

  private setLanguage(language: Language, file: string): void {
    [this.language, this.file] = [language, file];
    save("language", language);
    save("source-name", file);
    if (language === "Java") this.stop();
    // The editor cannot be changed while it tells of a change.
    queueMicrotask(() => this.draw());
  }

  private async start(): Promise<void> {
    if (this.core.isBusy) return;
    const { language } = this;
    const { name: judge, site } = this.judge();
    const source = this.editor.text;
    if (!source.trim()) return showResult(plainResult("plain", "paste-here"));
    const name = this.file || `main.${LANGUAGES[language].endings[0]}`;
    const program = { name, language, source, site };
    const order = {
      judge,
      program: name,
      language,
      remembered: [load(`failure/${judge}`) ?? []].flat(),
      seed: randomSeed(),
      searchSeconds: SEARCH_SECONDS,
    };
    element("trouble").replaceChildren();
    showResult(undefined);
    this.setBusy(true);
    try {
      const checked = await this.core.check(program, order, this.showProgress);
      if ("outcome" in checked) {
        const { failure } = checked.outcome.views.en;
        if (failure) save(`failure/${judge}`, failure.input);
        checked.refusals.unshift(...refusedOutright(program));
        for (const [, gaps] of checked.refusals) Object.assign(gaps ?? {}, { site: site.name });
      }
      showResult(resultOf(checked, name));
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      if (judge === this.judge().name) showResult(plainResult("plain", "stopped"));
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
    const [leaving, coming] = (isBusy ? ["start", "stop"] : ["stop", "start"]).map(element);
    const hadFocus = document.activeElement === leaving;
    [leaving.hidden, coming.hidden, element("progress").hidden] = [true, false, !isBusy];
    if (hadFocus) coming.focus({ preventScroll: true });
    element("progress").removeAttribute("value");
    element("stage").textContent = say(isBusy ? "starting" : "keys");
  }
}

function refusedOutright({ language, source, site }: Program): Message[] {
  const size = Math.ceil(new Blob([source]).size / 1024);
  if (!site.languages.includes(language)) {
    return [["language-lacking", { language: LANGUAGES[language].name }]];
  }
  const most = site.sourceKb ?? Infinity;
  return size > most ? [["source-too-long", { size, most }]] : [];
}
