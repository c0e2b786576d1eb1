// Try an input: its text, its legality and its answer.
//
// A game is either the user's own, which is stored, or one from a link, which lives in the address.

import type { Game, Judge, Legality, Played, Unreadable } from "../workers/protocol.ts";
import { BoardPanel, type Stroke } from "./board.ts";
import { Core, quickCore, randomSeed, readFile, Stopped } from "./core.ts";
import { Draft } from "./draft.ts";
import { type Change, Editor } from "./editor.ts";
import { element, notice, onClick, onFile, onMenu } from "./elements.ts";
import { toFragment } from "./link.ts";
import { load, save } from "./storage.ts";
import { locale, say } from "./words.ts";

const TYPING_MILLIS = 200;
/** A search that takes longer than this is shown to be going on. */
const SLOW_MILLIS = 400;
const COPIED_MILLIS = 2000;
const MOST_FAULTS = 5;
/** As much as a link may hold. */
const MOST_BYTES = 4 << 20;

export class TryPanel {
  private readonly core = new Core();
  private readonly editor = new Editor(element("input"), {
    onChange: (change) => this.changeInput(change),
  });
  private game: Game = { judge: "", input: "", case: 0, moves: [] };
  readonly board = new BoardPanel(() => this.game, {
    onPlay: (play) => {
      this.change(play);
      this.play();
    },
    onStroke: (stroke) => this.paint(stroke),
  });
  /** A game from a link has none. */
  private draft?: Draft;
  private example = "";
  /** The last input that a button made, which is not worth shelving. */
  private generated = "";
  private typing?: ReturnType<typeof setTimeout>;
  private copied?: ReturnType<typeof setTimeout>;
  /** Clicks take their turns, so that each paints on what the last left. */
  private painting = Promise.resolve();

  constructor() {
    onClick("generate", () => this.generate());
    onClick("example", () => this.editor.replace(this.example));
    onClick("undo", () => this.editor.undo());
    onClick("redo", () => this.editor.redo());
    onClick("stop-search", () => this.core.stop());
    onClick("share", () => this.share());
    onFile("input-file", (file) => this.openFile(file));
    onMenu("earlier-inputs", (text) => this.editor.replace(text));
    addEventListener("keydown", (event) => this.undoByKey(event));
  }

  /** Shows the game of a link, or else the user's own. It leaves what is stored as it is. */
  async open({ name, rules }: Judge, linked?: Game): Promise<void> {
    this.example = rules.match(/```text input\n([^`]*)/)?.[1] ?? "";
    const draft = new Draft(`input/${name}`, this.example);
    const play = JSON.parse(load(`play/${name}`) ?? '{ "case": 0, "moves": [] }');
    this.game = linked ?? { ...play, judge: name, input: draft.text };
    this.draft = this.game.input === draft.text ? draft : undefined;
    this.board.clear();
    element("answer").textContent = "";
    element("legality").replaceChildren();
    await this.draw();
  }

  async draw(): Promise<void> {
    const { judge, input } = this.game;
    this.editor.open(this.draft?.key ?? `link/${judge}`, input);
    this.drawBar();
    this.board.setBrushes((await quickCore.ask("brushes", { judge, locale })) ?? []);
    await this.play();
  }

  async openFile(file: File): Promise<void> {
    if (file.size <= MOST_BYTES) return this.editor.replace(await readFile(file));
    const reason = say("not-an-input", { file: file.name });
    element("legality").replaceChildren(notice("bad", say("not-opened"), [reason]));
  }

  /** Keeps a game from a link in the address, so that a reload finds it with its edits. */
  async updateAddress(): Promise<void> {
    const { game } = this;
    if (this.draft) return;
    const fragment = await toFragment(game);
    if (game === this.game && !element("try").hidden) history.replaceState(null, "", fragment);
  }

  private drawBar(): void {
    element("borrowed").hidden = Boolean(this.draft);
    element<HTMLButtonElement>("undo").disabled = !this.editor.canUndo;
    element<HTMLButtonElement>("redo").disabled = !this.editor.canRedo;
    element("share").textContent = say("copy-link");
    element("earlier-inputs").hidden = true;
    this.draft?.offerEarlier(element("earlier-inputs"));
  }

  /** The editor has its own keys for this. These serve the board and the buttons. */
  private undoByKey(event: KeyboardEvent): void {
    const isOurs = !element("try").hidden && !event.defaultPrevented;
    const isElsewhere = event.target instanceof Element && event.target.closest(".cm-editor");
    if (!isOurs || isElsewhere || !(event.ctrlKey || event.metaKey)) return;
    if (event.code === "KeyZ" && !event.shiftKey) this.editor.undo();
    else if (event.code === "KeyZ" || event.code === "KeyY") this.editor.redo();
    else return;
    event.preventDefault();
  }

  private changeInput({ text, replaced, isTyped }: Change): void {
    const isOwnWork = replaced && ![this.example, this.generated].includes(replaced);
    if (isOwnWork) this.draft?.shelve(replaced);
    this.draft?.save(text);
    this.change({ input: text, moves: [] });
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.play(), isTyped ? TYPING_MILLIS : 0);
  }

  private change(changes: Partial<Game>): void {
    this.game = { ...this.game, ...changes };
    this.drawBar();
    if (!this.draft) return void this.updateAddress();
    const { judge, moves } = this.game;
    save(`play/${judge}`, JSON.stringify({ case: this.game.case, moves }));
    // The address must not hold a game other than the one on show.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  private async generate(): Promise<void> {
    const { judge } = this.game;
    const size = Number(element<HTMLSelectElement>("size").value);
    const input = await quickCore.ask("generate", { judge, seed: randomSeed(), size });
    if (judge !== this.game.judge) return;
    this.editor.replace(input);
    this.generated = input;
  }

  private paint(stroke: Stroke): void {
    const paint = async () => {
      const { game } = this;
      const input = await quickCore.ask("paint", { ...game, ...stroke });
      if (input !== null && game === this.game) this.editor.amend(input);
    };
    this.painting = this.painting.then(paint, paint);
  }

  private async share(): Promise<void> {
    history.replaceState(null, "", await toFragment(this.game));
    try {
      await navigator.clipboard.writeText(location.href);
      element("share").textContent = say("link-copied");
      clearTimeout(this.copied);
      this.copied = setTimeout(() => this.drawBar(), COPIED_MILLIS);
    } catch {
      element("share").textContent = say("link-in-address");
    }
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
      const found = await this.core.ask("examine", asked);
      if (game !== this.game) return;
      element("legality").replaceChildren(legality(found, game));
      if ("unreadable" in found) this.editor.mark(found.unreadable);
      const played = await this.core.ask("play", asked);
      if (game !== this.game) return;
      if ("unreadable" in played) return this.show(undefined);
      if (game.case < played.cases) return this.show(played);
      this.change({ case: 0, moves: [] });
      this.play();
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    } finally {
      clearTimeout(slow);
      element("searching").hidden = true;
    }
  }

  private show(played: Played | undefined): void {
    element("answer").textContent = played?.answer ?? "";
    this.board.show(played);
  }
}

function legality(found: Legality | Unreadable, { judge }: Game): HTMLElement {
  const name = say("input");
  if ("unreadable" in found) {
    const { hint, ...fault } = found.unreadable;
    return notice("bad", say("input-column", { ...fault, name }), hint ? [hint] : []);
  }
  const lines = found.faults.slice(0, MOST_FAULTS);
  const count = found.faults.length - lines.length + found.omitted;
  if (count) lines.push(say("more-faults", { count }));
  if (found.remark) lines.push(found.remark);
  lines.push(...found.notes.map((note) => say("input-line", { ...note, name })));
  if (found.faults.length) return notice("bad", say("not-legal", { judge }), lines);
  return notice("good", say("legal", { judge }), lines);
}
