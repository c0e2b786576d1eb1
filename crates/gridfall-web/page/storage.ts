// What survives a reload. Each thing has a key of its own, and the format's version is in the keys.
// A browser tab keeps a copy of what it saves, so that another tab cannot change what it reloads.

import type { Language } from "../workers/protocol.ts";
import { element } from "./elements.ts";

const PREFIX = "gridfall/2/";

export type DraftKey = `source/${string}/${Language}` | `input/${string}`;
type ListKey = `failures/${string}` | `earlier/${DraftKey}`;
type Key =
  | "judge"
  | "tab"
  | "locale"
  | "theme"
  | `language/${string}`
  | `source-name/${string}/${Language}`
  | `outputs/${string}`
  | `play/${string}`
  | DraftKey
  | ListKey;

/** What storage would not take, because it is full or switched off. */
const unsaved = new Map<Key, string>();

function read(storage: "localStorage" | "sessionStorage", key: string): string | null {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Version 1 is migrated as it is read, and never written, so a full storage cannot lose it halfway.
 * It had one source for everything, which goes to the puzzle and the language that were chosen.
 */
function fromVersion1(key: Key): string | null {
  const old = (name: string) => read("localStorage", `gridfall/1/${name}`);
  const [kind, judge, language] = key.split("/");
  if (kind === "language") return old(kind);
  if (kind === "source" || kind === "source-name") {
    // These were version 1's defaults, which it did not store.
    const wasChosen = judge === (old("judge") ?? "mineral");
    return wasChosen && language === (old("language") ?? "Python") ? old(kind) : null;
  }
  if (kind !== "failures") return old(key);
  const input = old(`failure/${judge}`);
  return input && JSON.stringify([{ input, state: "fails" }]);
}

/** The latest that any tab has saved. */
export function loadLatest(key: Key): string | null {
  return unsaved.get(key) ?? read("localStorage", PREFIX + key) ?? fromVersion1(key);
}

/** What this tab saved, or else the latest. */
export function load(key: Key): string | null {
  return unsaved.get(key) ?? read("sessionStorage", PREFIX + key) ?? loadLatest(key);
}

function saveLatest(key: Key, value: string): void {
  unsaved.set(key, value);
  // There may be room by now for what did not fit before.
  for (const [waiting, text] of unsaved) {
    try {
      localStorage.setItem(PREFIX + waiting, text);
      unsaved.delete(waiting);
    } catch {
      // It waits for the next try.
    }
  }
  element("unsaved").hidden = !unsaved.size;
}

export function save(key: Key, value: string): void {
  saveLatest(key, value);
  try {
    // If the new copy does not fit, an old one must not be left to hide the latest.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, value);
  } catch {
    // The latest then serves.
  }
}

/** All tabs add to the same lists. */
export function loadList<Item>(key: ListKey): Item[] {
  return JSON.parse(loadLatest(key) ?? "[]");
}

export function saveList(key: ListKey, items: unknown[]): void {
  saveLatest(key, JSON.stringify(items));
}
