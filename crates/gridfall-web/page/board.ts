// The replay of the game that is being tried, and the tools around it: cells, cases and own moves.

import { type Mounted, mount } from "../../gridfall-replay/page/mount.js";
import type { Outlook } from "../../gridfall-replay/page/player.js";
import type { Brush, Game, Played } from "../workers/protocol.ts";
import { element, html, notice, onClick, onPick, pick, radio } from "./elements.ts";
import { say } from "./words.ts";

export interface Stroke {
  row: number;
  column: number;
  value: number;
}

interface BoardEvents {
  onPlay(play: Pick<Game, "case" | "moves">): void;
  onStroke(stroke: Stroke): void;
}

type Menu = NonNullable<Played["replay"]>["menu"];

const ARROWS: Record<string, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export class BoardPanel {
  private readonly cases = element<HTMLSelectElement>("case");
  private brushes: Brush[] = [];
  private brush = 1;
  private mounted?: Mounted;
  private outlook?: Outlook;

  constructor(
    private readonly game: () => Game,
    private readonly events: BoardEvents,
  ) {
    this.cases.addEventListener("change", () =>
      events.onPlay({ case: this.cases.selectedIndex, moves: [] }),
    );
    onPick("brushes", (value) => {
      this.brush = Number(value);
    });
    onClick("take-back", () => this.setMoves(game().moves.slice(0, -1)));
  }

  get player() {
    return this.mounted?.player();
  }

  /** For another game. */
  clear(): void {
    this.show(undefined);
    this.outlook = undefined;
  }

  /** A puzzle whose input is no board has none. */
  setBrushes(brushes: Brush[]): void {
    this.brushes = brushes;
    if (!brushes.some(({ value }) => value === this.brush)) this.brush = 1;
    element("brush-bar").hidden = !brushes.length;
    element("brushes").replaceChildren(...brushes.map(swatch));
    pick("brushes", String(this.brush));
  }

  show(played: Played | undefined): void {
    this.showReplay(played);
    const count = played?.cases ?? 0;
    const option = (_: unknown, index: number) => new Option(`${say("case")} ${index + 1}`);
    this.cases.replaceChildren(...Array.from({ length: count }, option));
    this.cases.selectedIndex = this.game().case;
    this.cases.hidden = count < 2;
    this.showMenu(played?.replay?.menu ?? null);
  }

  private showReplay(played: Played | undefined): void {
    this.outlook = this.player?.outlook() ?? this.outlook;
    this.mounted?.destroy();
    this.mounted = undefined;
    element("replay").replaceChildren();
    const replay = played?.replay;
    if (!replay) {
      if (played)
        element("replay").append(notice("plain", played.refusal ?? say("too-large-to-draw")));
      return;
    }
    // After a slow search, the focus may have gone elsewhere.
    if (this.outlook && document.activeElement !== document.body) this.outlook.hasFocus = false;
    const takesClicks = this.brushes.length > 0 || replay.menu?.are_columns;
    this.mounted = mount(element("replay"), replay, {
      position: { frame: this.game().moves.length ? Infinity : 0 },
      outlook: this.outlook,
      onCell: takesClicks ? (cell) => this.click(cell, replay.menu) : undefined,
    });
  }

  private showMenu(menu: Menu): void {
    const made = this.game().moves.length;
    const most = menu?.most ?? 0;
    const focused = [...element("moves").children].indexOf(document.activeElement as Element);
    const buttons = (menu?.names ?? []).map((name) => {
      const button = html("button", { type: "button" }, [ARROWS[name] ?? name]);
      button.disabled = made >= most;
      button.addEventListener("click", () => this.move(name, most));
      return button;
    });
    element("moves").replaceChildren(...buttons);
    buttons[focused]?.focus();
    // Moves from a link that cannot be played can still be taken back.
    element("own").hidden = !menu && !made;
    element("own-count").textContent = menu ? say("own-moves", { made, most }) : "";
    element<HTMLButtonElement>("take-back").disabled = !made;
  }

  private setMoves(moves: string[]): void {
    this.events.onPlay({ case: this.game().case, moves });
  }

  private move(name: string, most: number): void {
    const { moves } = this.game();
    if (moves.length < most) this.setMoves([...moves, name]);
  }

  private click(cell: Omit<Stroke, "value">, menu: Menu): void {
    const isPlaying = this.game().moves.length > 0 || !this.brushes.length;
    if (menu?.are_columns && isPlaying) {
      this.move(menu.names[cell.column], menu.most);
    } else if (this.player?.index) {
      // Only the first frame shows the cells that the input has.
      this.mounted?.go({ frame: 0 });
    } else {
      this.events.onStroke({ ...cell, value: this.brush });
    }
  }
}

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
