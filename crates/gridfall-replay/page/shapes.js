// Paths for a board, in which one unit is one cell. Each shape starts at a cell's top left corner.

export const SHAPES = {
  cell: "m.14 .14h.72v.72h-.72z",
  solid: "h1v1h-1z",
  core: "m.27 .27h.46v.46h-.46z",
  dot: "m.47 .47h.06v.06h-.06z",
  burst:
    "m.5-.04l.13 .2l.3-.09l-.09 .3l.2 .13l-.2 .13l.09 .3l-.3-.09l-.13 .2l-.13-.2l-.3 .09l.09-.3l-.2-.13l.2-.13l-.09-.3l.3 .09z",
  wedge: "m.5 .26l.24 .42h-.48z",
  ring: "m.07 .07h.86v.86h-.86z",
  crossed: "m.07 .07h.86v.86h-.86zm.28 .28l.3 .3m0-.3l-.3 .3",
};

/** @type {Record<string, string | undefined>} */
export const SIGNS = {
  circle: "m.29 .5a.21 .21 0 1 0 .42 0a.21 .21 0 1 0-.42 0z",
  triangle: "m.5 .25l.25 .45h-.5z",
  square: "m.31 .31h.38v.38h-.38z",
  diamond: "m.5 .23l.27 .27l-.27 .27l-.27-.27z",
  star: "m.5 .21l.08 .19l.21 .02l-.16 .14l.05 .2l-.18-.11l-.18 .11l.05-.2l-.16-.14l.21-.02z",
  cross: "m.42 .25h.16v.17h.17v.16h-.17v.17h-.16v-.17h-.17v-.16h.17z",
};

/** The bands of a rainbow, from the outermost. */
export const BANDS = [0.31, 0.21, 0.11].map((r) => `m${0.5 - r} .66a${r} ${r} 0 0 1 ${2 * r} 0`);

/** Above, to the right, below and to the left, as steps in x and y. */
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @typedef {{x: number, y: number}} Point */

/**
 * A small arrowhead on the side of a cell towards which it is going.
 * @param {number} right
 * @param {number} up
 */
export function leadingEdge(right, up) {
  const [x, y] = [Math.sign(right), -Math.sign(up)];
  const tip = `m${0.5 + 0.58 * x} ${0.5 + 0.58 * y}`;
  return `${tip}l${0.2 * (y - x)} ${0.2 * (-x - y)}l${-0.4 * y} ${0.4 * x}z`;
}

/**
 * The border of some cells, drawn `inset` inside them so that two borders can share a cell.
 * @param {Point[]} corners
 * @param {number} inset
 */
export function outline(corners, inset) {
  const inside = new Set(corners.map(({ x, y }) => `${x} ${y}`));
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => inside.has(`${x} ${y}`);
  const edges = corners.flatMap(({ x, y }) =>
    SIDES.filter(([dx, dy]) => !has(x + dx, y + dy)).map(([dx, dy]) => {
      const ends = [1, -1].map((way) => {
        const [ax, ay] = [dy * way, dx * way];
        // An edge stops short at an outer corner, and runs on into an inner one.
        const past = has(x + ax, y + ay) ? Number(has(x + ax + dx, y + ay + dy)) : -1;
        const [out, along] = [0.5 - inset, 0.5 + past * inset];
        return `${x + 0.5 + dx * out + ax * along} ${y + 0.5 + dy * out + ay * along}`;
      });
      return `M${ends.join("L")}`;
    }),
  );
  return edges.join("");
}

/**
 * An arrow from one cell to another. It bends, so that several along one line can be told apart.
 * @param {Point} from
 * @param {Point} to
 */
export function arrow(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [start, end, bend] = [0.26, length - 0.24, length > 1 ? 0.5 + length / 14 : 0];
  const side = length > 1 ? 0.2 : 0;
  const slope = Math.atan2(bend - side, (end - start) / 2);
  const barbs = [-0.55, 0.55].map(
    (turn) => `M${end} ${-side}l${-0.2 * Math.cos(slope + turn)} ${-0.2 * Math.sin(slope + turn)}`,
  );
  return {
    d: `M${start} ${-side}Q${length / 2} ${-bend} ${end} ${-side}${barbs.join("")}`,
    transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${angle})`,
  };
}
