import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Compartment } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../workers/protocol.ts";
import { say } from "./words.ts";

const GRAMMARS: Partial<Record<Language, typeof cppLanguage>> = {
  Python: pythonLanguage,
  JavaScript: javascriptLanguage,
};

export interface EditorEvents {
  /** `isNew` if a paste has replaced all of it. */
  onChange(text: string, isNew: boolean): void;
  onSubmit(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly setting = new Compartment();

  constructor(parent: HTMLElement, doc: string, { onChange, onSubmit }: EditorEvents) {
    const submit = () => {
      onSubmit();
      return true;
    };
    const keys = [...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab];
    const extensions = [
      keymap.of([{ key: "Mod-Enter", run: submit }, ...keys]),
      [lineNumbers(), highlightActiveLineGutter(), history(), bracketMatching()],
      [indentOnInput(), indentUnit.of("    "), syntaxHighlighting(classHighlighter)],
      this.setting.of([]),
      // A dropped file is the page's to open, in its own encoding.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions, startState, state }) => {
        const { from, to } = startState.selection.main;
        const isPaste = transactions.some((it) => it.isUserEvent("input.paste"));
        const kept = startState.sliceDoc(0, from) + startState.sliceDoc(to);
        if (docChanged) onChange(state.doc.toString(), isPaste && !kept.trim());
      }),
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** It can be undone. */
  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Takes on a language, and the reader's words. */
  configure(language: Language): void {
    const extensions = [
      GRAMMARS[language] ?? cppLanguage,
      placeholder(say("paste-here")),
      EditorView.contentAttributes.of({ "aria-label": say("source") }),
    ];
    this.view.dispatch({ effects: this.setting.reconfigure(extensions) });
  }
}
