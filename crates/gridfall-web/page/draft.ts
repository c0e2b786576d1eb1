// A stored text that the user works on. What a paste, a file or another tab replaces is shelved.

import { type DraftKey, load, loadLatest, loadList, save, saveList } from "./storage.ts";
import { locale, say } from "./words.ts";

interface Shelved {
  text: string;
  /** When it was replaced, in milliseconds since 1970. */
  time: number;
}

const MOST_SHELVED = 8;
/** Browsers store about five million characters in all, and the drafts themselves come first. */
const MOST_SHELVED_CHARACTERS = 100_000;
/** Less than this is what is left of deleting by hand. */
const LEAST_WORTH_SHELVING = 8;

export class Draft {
  /** As this tab last saw it. */
  text: string;

  constructor(
    readonly key: DraftKey,
    atFirst = "",
  ) {
    this.text = load(key) ?? atFirst;
  }

  save(text: string): void {
    const latest = loadLatest(this.key);
    if (latest && latest !== this.text) this.shelve(latest);
    this.text = text;
    save(this.key, text);
  }

  shelve(text: string): void {
    if (text.trim().length < LEAST_WORTH_SHELVING) return;
    const shelf = [{ text, time: Date.now() }];
    let size = text.length;
    for (const older of this.shelf().filter((older) => older.text !== text)) {
      size += older.text.length;
      if (size <= MOST_SHELVED_CHARACTERS && shelf.length < MOST_SHELVED) shelf.push(older);
    }
    saveList(`earlier/${this.key}`, shelf);
  }

  /** Fills a menu with the shelved texts, each as its option's value. */
  offerEarlier(menu: HTMLSelectElement): void {
    const others = this.shelf().filter(({ text }) => text !== this.text);
    const options = others.map(({ text, time }) => {
      const when = new Date(time).toLocaleString(locale, {
        dateStyle: "short",
        timeStyle: "short",
      });
      const lines = text.trimEnd().split("\n").length;
      return new Option(say("earlier-version", { when, lines }), text);
    });
    menu.replaceChildren(new Option(say("earlier"), ""), ...options);
    menu.hidden = !options.length;
  }

  private shelf(): Shelved[] {
    return loadList(`earlier/${this.key}`);
  }
}
