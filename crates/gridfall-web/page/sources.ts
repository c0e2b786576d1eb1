// The editor of the first tab, and the source that it keeps for each puzzle and language.

import type { Language } from "../workers/protocol.ts";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { element, onClick, onMenu, onPick, pick } from "./elements.ts";
import { LANGUAGES, languageNamed, languageOfText } from "./languages.ts";
import { load, save } from "./storage.ts";
import { say } from "./words.ts";

export interface Source {
  text: string;
  language: Language;
  /** The name of the file that it came from, if it did. */
  file: string;
}

interface SourceEvents {
  onEdit(): void;
  /** Another puzzle's source, or another language's, is on show. */
  onSwitch(): void;
  onSubmit(): void;
}

export class Sources {
  private readonly editor: Editor;
  private judge = "";
  private language: Language = "Python";
  private draft?: Draft;
  /** The last source on show. People often paste first, and choose the puzzle afterwards. */
  private previous?: Source & { judge: string };

  constructor(private readonly events: SourceEvents) {
    this.editor = new Editor(element("editor"), {
      onChange: ({ text, replaced }) => {
        if (replaced) this.draft?.shelve(replaced);
        this.draft?.save(text);
        this.drawBar();
        events.onEdit();
      },
      onPasteAll: (text) =>
        this.take({ text, language: languageOfText(text, this.language), file: "" }),
      onSubmit: events.onSubmit,
    });
    onPick("languages", (name) => this.chooseLanguage(name as Language));
    onClick("bring", () => this.bring());
    onMenu("earlier-sources", (text) => this.take({ text, language: this.language, file: "" }));
  }

  get source(): Source {
    const file = load(`source-name/${this.judge}/${this.language}`) ?? "";
    return { text: this.editor.text, language: this.language, file };
  }

  chooseJudge(judge: string): void {
    this.show(judge, languageNamed(load(`language/${judge}`)) ?? this.language);
  }

  chooseLanguage(language: Language): void {
    save(`language/${this.judge}`, language);
    this.show(this.judge, language);
  }

  /** Puts a whole source in the place for its language. */
  take({ text, language, file }: Source): void {
    this.chooseLanguage(language);
    save(`source-name/${this.judge}/${language}`, file);
    this.editor.replace(text);
    this.drawBar();
  }

  draw(): void {
    if (this.draft) this.editor.open(this.draft.key, this.draft.text, this.language);
    pick("languages", this.language);
    this.drawBar();
  }

  private bring(): void {
    if (!this.previous) return;
    const { text, language, file } = this.previous;
    // Within one puzzle, the user has just said that it is in another language.
    const isRetagged = this.previous.judge === this.judge;
    this.take(isRetagged ? { text, language: this.language, file: "" } : { text, language, file });
  }

  private show(judge: string, language: Language): void {
    if (judge === this.judge && language === this.language) return;
    if (this.editor.text.trim()) this.previous = { ...this.source, judge: this.judge };
    this.judge = judge;
    this.language = language;
    this.draft = new Draft(`source/${judge}/${language}`);
    this.draw();
    this.events.onSwitch();
  }

  private drawBar(): void {
    const { text, language, file } = this.source;
    const isEmpty = !text.trim();
    const isJava = language === "Java";
    element("source-name").textContent = isEmpty ? "" : file;
    element("at-home").hidden = !isJava;
    element("in-browser").hidden = isJava;
    // Java is run from its file, so only a source that is there already is shown.
    element("editor").hidden = isJava && isEmpty && !this.editor.canUndo;
    element("bring").hidden = !isEmpty || isJava || !this.previous;
    const name = this.previous?.file || LANGUAGES[this.previous?.language ?? language].name;
    element("bring").textContent = say("bring", { name });
    this.draft?.offerEarlier(element("earlier-sources"));
  }
}
