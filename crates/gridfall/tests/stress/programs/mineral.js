function solve(text) {
  const words = text.trim().split(/\s+/);
  const rows = Number(words[0]);
  const cave = words.slice(2, 2 + rows).map((line) => [...line]);
  words.slice(3 + rows).forEach((height, turn) => {
    const line = cave[rows - height];
    const hit = turn % 2 ? line.lastIndexOf("x") : line.indexOf("x");
    if (hit < 0) return;
    line[hit] = ".";
    const todo = line.map((_, c) => [rows - 1, c]);
    for (const [r, c] of todo) {
      if (cave[r]?.[c] !== "x") continue;
      cave[r][c] = "g";
      todo.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
    }
    const loose = cave.flatMap((row, r) => row.flatMap((v, c) => (v === "x" ? [[r, c]] : [])));
    let drop = 0;
    const canFall = ([r, c]) => r + drop + 1 < rows && cave[r + drop + 1][c] !== "g";
    while (loose.length && loose.every(canFall)) drop++;
    for (const [r, c] of loose) cave[r][c] = ".";
    for (const [r, c] of loose) cave[r + drop][c] = "g";
    for (const row of cave) row.forEach((v, c) => (row[c] = v === "." ? v : "x"));
  });
  return cave.map((row) => row.join("")).join("\n");
}

console.log(solve(require("fs").readFileSync("/dev/stdin", "utf8")));
