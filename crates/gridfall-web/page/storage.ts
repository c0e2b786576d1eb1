// What survives a reload. Each thing has a key of its own, so that two tabs do not undo each other.
// The format's version is in the keys: a later one must still read these.

import { element } from "./elements.ts";

const PREFIX = "gridfall/1/";

type Key =
  | "judge"
  | "tab"
  | "locale"
  | "theme"
  | "language"
  | "source"
  | "source-name"
  | `input/${string}`
  | `failure/${string}`;

/** What storage would not take, because it is full or switched off. */
const unsaved = new Map<Key, string>();

export function load(key: Key): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function save(key: Key, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  element("unsaved").hidden = !unsaved.size;
}
