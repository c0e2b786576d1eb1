// Marks the place of a fault in an editor, until the text changes.

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Both are from 1, and a column counts characters. */
export interface Place {
  line: number;
  column: number;
}

export const markFault = StateEffect.define<Place>();

export function offsetOf(doc: Text, { line, column }: Place): number {
  if (line > doc.lines) return doc.length;
  const { from, text } = doc.line(line);
  return from + [...text].slice(0, column - 1).join("").length;
}

function decorations(doc: Text, place: Place): DecorationSet {
  const at = offsetOf(doc, place);
  const line = doc.lineAt(at);
  const [character] = doc.sliceString(at, line.to);
  // Where something is missing, there is no character to mark.
  const lineClass = character ? "cm-fault-line" : "cm-fault-line cm-fault-at-end";
  const marks = [Decoration.line({ class: lineClass }).range(line.from)];
  if (character)
    marks.push(Decoration.mark({ class: "cm-fault" }).range(at, at + character.length));
  return Decoration.set(marks);
}

export const faultMarker = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const marking = effects.find((effect) => effect.is(markFault));
    if (marking) return decorations(newDoc, marking.value);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
