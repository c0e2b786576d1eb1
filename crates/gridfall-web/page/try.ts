// Try an input: its text, its legality, its answer and its replay.

import { type Mounted, mount } from "../../gridfall-replay/page/mount.js";
import type { Brush, Game, Legality, Played, Unreadable } from "../workers/protocol.ts";
import { Core, quickCore, randomSeed, Stopped } from "./core.ts";
import { element, html, notice, onClick, onPick, pick, radio } from "./elements.ts";
import { toFragment } from "./link.ts";
import { save } from "./storage.ts";
import { locale, say } from "./words.ts";

const TYPING_MILLIS = 200;
/** A search that takes longer than this is shown to be going on. */
const SLOW_MILLIS = 400;
const MOST_FAULTS = 5;

export class TryPanel {
  private readonly core = new Core();
  private readonly text = element<HTMLTextAreaElement>("input");
  private readonly cases = element<HTMLSelectElement>("case");
  private game: Game = { judge: "", input: "", case: 0, moves: [] };
  private brush = 1;
  private mounted?: Mounted;
  private typing?: ReturnType<typeof setTimeout>;
  /** Clicks take their turns, so that each paints on what the last left. */
  private painting = Promise.resolve();

  constructor() {
    this.text.addEventListener("input", () => {
      this.change({ input: this.text.value, case: 0, moves: [] });
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.play(), TYPING_MILLIS);
    });
    this.cases.addEventListener("change", () =>
      this.edit({ case: this.cases.selectedIndex, moves: [] }),
    );
    onPick("brushes", (value) => {
      this.brush = Number(value);
    });
    onClick("generate", () => this.generate());
    onClick("undo", () => this.edit({ moves: this.game.moves.slice(0, -1) }));
    onClick("stop-search", () => this.core.stop());
    onClick("share", () => this.share());
  }

  /** Shows a game, and leaves what is stored as it is. */
  async open(game: Game): Promise<void> {
    this.game = game;
    this.text.value = game.input;
    await this.draw();
  }

  async draw(): Promise<void> {
    const brushes = await quickCore.ask("brushes", { judge: this.game.judge, locale });
    if (!brushes.some((it) => it.value === this.brush)) this.brush = 1;
    element("brushes").replaceChildren(...brushes.map(swatch));
    pick("brushes", String(this.brush));
    await this.play();
  }

  async openFile(file: File): Promise<void> {
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    const text = await quickCore.ask("decode", { bytes });
    await this.edit({ input: text, case: 0, moves: [] });
  }

  private change(changes: Partial<Game>): void {
    this.game = { ...this.game, ...changes };
    if (changes.input !== undefined) save(`input/${this.game.judge}`, changes.input);
    // The address must not hold a game other than the one on show.
    history.replaceState(null, "", location.pathname + location.search);
    element("share").textContent = say("copy-link");
  }

  private edit(changes: Partial<Game>): Promise<void> {
    this.change(changes);
    this.text.value = this.game.input;
    return this.play();
  }

  private async generate(): Promise<void> {
    const size = Number(element<HTMLSelectElement>("size").value);
    const input = await quickCore.ask("generate", {
      judge: this.game.judge,
      seed: randomSeed(),
      size,
    });
    await this.edit({ input, case: 0, moves: [] });
  }

  private async share(): Promise<void> {
    history.replaceState(null, "", await toFragment(this.game));
    const copy = async () => navigator.clipboard.writeText(location.href);
    element("share").textContent = say(
      await copy().then(
        () => "link-copied",
        () => "link-in-address",
      ),
    );
  }

  private async play(): Promise<void> {
    const { game } = this;
    if (this.core.isBusy) this.core.stop();
    const slow = setTimeout(() => {
      this.show(undefined);
      element("searching").hidden = false;
    }, SLOW_MILLIS);
    try {
      // One after the other, or a long search could hold back the answer on legality.
      const asked = { ...game, locale };
      element("legality").replaceChildren(legality(await this.core.ask("examine", asked), game));
      const played = await this.core.ask("play", asked);
      this.show("unreadable" in played ? undefined : played);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      clearTimeout(slow);
      element("searching").hidden = true;
    }
  }

  private show(played: Played | undefined): void {
    const { moves } = this.game;
    const [replay, count] = [played?.replay, played?.cases ?? 0];
    element("answer").textContent = played?.answer ?? "";
    this.mounted?.destroy();
    this.mounted = undefined;
    element("replay").replaceChildren();
    if (replay) {
      const position = { frame: moves.length ? Infinity : 0 };
      this.mounted = mount(element("replay"), replay, {
        position,
        onCell: (it) => this.click(it, played),
      });
    } else if (played) {
      element("replay").append(notice("plain", played.refusal ?? say("too-large-to-draw")));
    }

    const option = (_: unknown, index: number) => new Option(`${say("case")} ${index + 1}`);
    this.cases.replaceChildren(...Array.from({ length: count }, option));
    this.cases.selectedIndex = this.game.case;
    this.cases.hidden = count < 2;
    if (played) this.showMenu(replay?.menu ?? null);
  }

  private showMenu(menu: NonNullable<Played["replay"]>["menu"]): void {
    const { moves } = this.game;
    const focused = [...element("moves").children].indexOf(document.activeElement as Element);
    const buttons = (menu?.names ?? []).map((name) => {
      const button = html("button", { type: "button" }, [ARROWS[name] ?? name]);
      button.disabled = moves.length >= (menu?.most ?? 0);
      button.addEventListener("click", () => this.move(name, menu?.most ?? 0));
      return button;
    });
    element("moves").replaceChildren(...buttons);
    buttons[focused]?.focus();
    element("own").hidden = !menu && !moves.length;
    element("own-count").textContent = say("own-moves", {
      made: moves.length,
      most: menu?.most ?? 0,
    });
    element<HTMLButtonElement>("undo").disabled = !moves.length;
  }

  private move(name: string, most: number): void {
    if (this.game.moves.length < most) this.edit({ moves: [...this.game.moves, name] });
  }

  private click(cell: { row: number; column: number }, played: Played | undefined): void {
    const menu = played?.replay?.menu;
    if (menu?.are_columns && this.game.moves.length) {
      this.move(menu.names[cell.column], menu.most);
    } else if (this.mounted?.player()?.index) {
      // Only the first frame shows the cells that the input has.
      this.mounted.go({ frame: 0 });
    } else {
      const paint = async () => {
        const input = await quickCore.ask("paint", { ...this.game, ...cell, value: this.brush });
        if (input !== null) this.edit({ input, moves: [] });
      };
      this.painting = this.painting.then(paint, paint);
    }
  }
}

const ARROWS: Record<string, string> = { left: "←", right: "→", up: "↑", down: "↓" };

function swatch({ value, piece }: Brush): HTMLElement {
  const colours = piece
    ? `background: ${piece.colour}; color: ${piece.isDark ? "#fff" : "#111"}`
    : "";
  const title = piece ? (piece.name ?? piece.glyph) : say("empty-cell");
  const label = radio(
    "brush",
    String(value),
    html("span", { style: colours, title }, [piece?.glyph ?? ""]),
  );
  label.querySelector("input")?.setAttribute("aria-label", title);
  return label;
}

function legality(found: Legality | Unreadable, { judge }: Game): HTMLElement {
  const placed = (it: { line: number; what: string }) =>
    say("input-line", { ...it, name: say("input") });
  if ("unreadable" in found) {
    const { line, what, hint } = found.unreadable;
    return notice("bad", placed({ line, what }), hint ? [hint] : []);
  }
  const lines = found.faults.slice(0, MOST_FAULTS);
  const count = found.faults.length - lines.length + found.omitted;
  if (count) lines.push(say("more-faults", { count }));
  if (found.remark) lines.push(found.remark);
  lines.push(...found.notes.map(placed));
  const [tone, heading] = found.faults.length
    ? (["bad", "not-legal"] as const)
    : (["good", "legal"] as const);
  return notice(tone, say(heading, { judge }), lines);
}
