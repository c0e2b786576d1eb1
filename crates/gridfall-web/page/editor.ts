// An editor of several documents, each with a history of its own in which every change can be undone.

import * as commands from "@codemirror/commands";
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
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../workers/protocol.ts";
import { faultMarker, markFault, offsetOf, type Place } from "./marker.ts";
import { say } from "./words.ts";

const GRAMMARS: Partial<Record<Language, typeof cppLanguage>> = {
  Python: pythonLanguage,
  JavaScript: javascriptLanguage,
};

export interface Change {
  text: string;
  /** The text before, if nothing is left of it. */
  replaced?: string;
  isTyped: boolean;
}

export interface EditorEvents {
  onChange(change: Change): void;
  /** Takes over a paste that would replace everything. */
  onPasteAll?(text: string): void;
  onSubmit?(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly setting = new Compartment();
  private readonly extensions: Extension;
  private readonly documents = new Map<string, EditorState>();
  private name = "";

  constructor(parent: HTMLElement, { onChange, onPasteAll, onSubmit }: EditorEvents) {
    const submit = () => {
      onSubmit?.();
      return true;
    };
    const paste = (event: ClipboardEvent, { state }: EditorView) => {
      const { from, to } = state.selection.main;
      const text = event.clipboardData?.getData("text/plain");
      if (!onPasteAll || !text || !coversAll(state, from, to)) return false;
      onPasteAll(text);
      return true;
    };
    // A dropped file is the page's to open, in its own encoding.
    const drop = (event: DragEvent) => Boolean(event.dataTransfer?.files.length);
    this.extensions = [
      keymap.of([{ key: "Mod-Enter", run: submit }]),
      keymap.of([...commands.defaultKeymap, ...commands.historyKeymap, ...searchKeymap]),
      [lineNumbers(), highlightActiveLineGutter(), commands.history(), faultMarker],
      this.setting.of([]),
      EditorView.domEventHandlers({ paste, drop }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(changeIn(update))),
    ];
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return commands.undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return commands.redoDepth(this.view.state) > 0;
  }

  /** Shows a document, which is a source if it has a language. This is no change. */
  open(name: string, doc: string, language?: Language): void {
    this.documents.set(this.name, this.view.state);
    this.name = name;
    const kept = this.documents.get(name);
    const isKept = kept && kept.doc.toString() === doc;
    this.view.setState(isKept ? kept : EditorState.create({ doc, extensions: this.extensions }));
    const label = { "aria-label": say(language ? "source" : "input") };
    const setting = [EditorView.contentAttributes.of(label), language ? forSource(language) : []];
    this.view.dispatch({ effects: this.setting.reconfigure(setting) });
  }

  /** Replaces the text from an offset on, in one step of the history. */
  replace(insert: string, from = 0): void {
    this.view.dispatch({
      changes: { from, to: this.view.state.doc.length, insert },
      // What stayed selected would be wiped by the next key.
      selection: { anchor: from },
      annotations: commands.isolateHistory.of("full"),
    });
  }

  /** The same for a text that is only a little different, which does not count as replaced. */
  amend(text: string): void {
    const old = this.text;
    let same = 0;
    while (same < old.length && old[same] === text[same]) same++;
    this.replace(text.slice(same), same);
  }

  undo(): void {
    commands.undo(this.view);
  }

  redo(): void {
    commands.redo(this.view);
  }

  /** Marks a place, and scrolls the editor to it unless the user is typing. */
  mark(place: Place): void {
    const { view } = this;
    view.dispatch({ effects: markFault.of(place) });
    if (view.hasFocus) return;
    const { top } = view.lineBlockAt(offsetOf(view.state.doc, place));
    const left = place.column * view.defaultCharacterWidth;
    const { clientWidth, clientHeight } = view.scrollDOM;
    view.scrollDOM.scrollTo(left - clientWidth / 2, top - clientHeight / 2);
  }
}

function forSource(language: Language): Extension {
  return [
    GRAMMARS[language] ?? cppLanguage,
    [bracketMatching(), indentOnInput(), indentUnit.of("    ")],
    syntaxHighlighting(classHighlighter),
    keymap.of([commands.indentWithTab]),
    placeholder(say("paste-here")),
  ];
}

function coversAll(state: EditorState, from: number, to: number): boolean {
  return !(state.sliceDoc(0, from) + state.sliceDoc(to)).trim();
}

function changeIn({ changes, transactions, startState, state }: ViewUpdate): Change {
  let replaced: string | undefined;
  changes.iterChangedRanges((from, to) => {
    if (coversAll(startState, from, to)) replaced = startState.doc.toString();
  });
  const isTyped = transactions.some(
    (step) => step.isUserEvent("input") || step.isUserEvent("delete"),
  );
  return { text: state.doc.toString(), replaced, isTyped };
}
