// One set of programs gets the same verdicts and refusals from the playground as from `judge`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { TARGET } from "../tools/places.js";
import { runAtHome } from "./at-home.js";
import { checkSource, fixture, pageTest, program } from "./site.js";

const COMMAND = process.env.GRIDFALL ?? path.join(TARGET, "debug/gridfall");

const habit = (name) => program(`habits/${name}`).replaceAll("@HOME@", "/home/student");
const cpp = (headers, code) =>
  `${headers
    .split(" ")
    .map((header) => `#include <${header}>\n`)
    .join("")}using namespace std;\n${code}\n`;
const java = (body, name = "Main") =>
  `import java.io.*;\npublic class ${name} { public static void main(String[] a) throws Exception { ${body} } }`;

/** By language: the judge, the file, its verdict and its source. Most are wrong, to be quick. */
const PROGRAMS = {
  Python: [
    ["puyo", "right.py", "accepted", program("puyo.py")],
    ["puyo", "indented.py", "wrong-answer", `print(end=' ')\n${program("puyo.py")}`],
    [
      "puyo",
      "file.py",
      "refused",
      `import sys\nsys.stdin = open('input.txt')\n${program("puyo.py")}`,
    ],
    ["puyo", "log.py", "accepted", habit("puyo_debug_log.py")],
    ["puyo", "removal.py", "accepted", habit("puyo_remove_old.py")],
    ["puyo", "answer.py", "refused", habit("puyo_pathlib_output.py")],
    ["puyo", "thread.py", "wrong-answer", habit("puyo_thread_crash.py")],
    ["puyo", "copy.py", "wrong-answer", "print(77)\nprint(77, file=open('out.txt', 'w'))"],
    ["puyo", "tried.py", "wrong-answer", "try: import pip\nexcept ImportError: print(77)"],
    ["puyo", "syntax.py", "compile-error", "print(1"],
    ["bricks", "banned.py", "wrong-answer", "import sys\nprint(eval('7'))"],
  ],
  JavaScript: [
    [
      "puyo",
      "buffer.js",
      "accepted",
      `console.assert(Buffer.isBuffer(Buffer.from("a")));\n${fixture("puyo.js")}`,
    ],
    ["puyo", "newer.js", "refused", habit("puyo_newer_node.js")],
    ["puyo", "tried.js", "wrong-answer", "console.log([].findLast ? null.x : 77)"],
    ["puyo", "slip.js", "runtime-error", "(7).map(Number)"],
    ["puyo", "pattern.js", "wrong-answer", "console.log(/a/v.source)"],
    ["puyo", "module.js", "wrong-answer", "import fs from 'fs';\nconsole.log(77)"],
    [
      "puyo",
      "log.js",
      "wrong-answer",
      "const fs = require('fs'); fs.rmSync('a.log'); fs.writeFileSync('a.log', 'x')",
    ],
    ["puyo", "number.js", "runtime-error", "process.stdout.write(0)"],
    [
      "puyo",
      "prompt.js",
      "wrong-answer",
      `require("readline").createInterface({ input: process.stdin, output: process.stdout }).question("?", () => console.log(0))`,
    ],
  ],
  "C++": [
    [
      "puyo",
      "map.cpp",
      "compile-error",
      cpp("bits/stdc++.h", "char map[12][7];\nint main() { cin >> map[0]; }"),
    ],
    [
      "puyo",
      "free.cpp",
      "wrong-answer",
      cpp("iostream", "int map[2], count, y1;\nint main() { cout << map[0] + count + y1 + 77; }"),
    ],
    ["puyo", "y1.cpp", "compile-error", cpp("cmath", "int x1, y1;\nint main() {}")],
    [
      "puyo",
      "size.cpp",
      "wrong-answer",
      cpp("vector", "int size;\nint main() { size = vector<int>().size(); }"),
    ],
    [
      "puyo",
      "memset.cpp",
      "wrong-answer",
      cpp("iostream", "int a[2];\nint main() { memset(a, 0, 8); }"),
    ],
    ["puyo", "queue.cpp", "compile-error", cpp("vector", "queue<int> q;\nint main() {}")],
    ["bricks", "newer.cpp", "wrong-answer", cpp("numeric", "int main() { gcd(4, 6); }")],
  ],
  C: [
    ["puyo", "results.c", "accepted", habit("puyo_results_csv.c")],
    ["puyo", "bool.c", "wrong-answer", "bool seen;\nint main() {}"],
    [
      "bricks",
      "local.c",
      "wrong-answer",
      '#include <stdio.h>\nint main() { int t = 0;\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\nscanf("%d", &t); printf("%d", t); }',
    ],
  ],
  Java: [
    [
      "mineral2",
      "Main.java",
      "refused",
      `package week3;\n${program("Main.java").replace(/void main\(.*\{/, '$& System.setIn(new java.io.FileInputStream("res/input.txt"));')}`,
    ],
    ["puyo", "Main.java", "compile-error", java("int x = ;")],
    ["bricks", "Solution.java", "runtime-error", java("var x = 1 / a.length;", "Mine")],
  ],
};

function ofCommand(judge, name, source) {
  const cwd = fs.mkdtempSync(path.join(tmpdir(), "gridfall-"));
  fs.writeFileSync(path.join(cwd, name), source);
  const options = { cwd, encoding: "utf8" };
  const { stdout, error } = spawnSync(COMMAND, ["judge", judge, name, "--lang", "en"], options);
  fs.rmSync(cwd, { recursive: true });
  assert.ifError(error);
  const verdict = stdout
    .match(/^[A-Z]{2,}( [A-Z]+\b)*/)[0]
    .toLowerCase()
    .replace(" ", "-");
  const paragraphs = stdout.split(/\n(?=\n|To change:|Note:|The slowest)/);
  const sentences = paragraphs.map((text) => text.trim().replace(/\s+/g, " ").replaceAll("`", ""));
  return { verdict, refusals: refusalsAmong(sentences) };
}

function refusalsAmong(sentences) {
  return sentences.flatMap((text) => text.match(/^To change: (.*)/)?.[1] ?? []).sort();
}

async function ofPlayground(tab, judge, name, source) {
  if (name.endsWith(".java")) {
    await tab.drop("gridfall-outputs.txt", await runAtHome(tab, judge, name, source));
    await tab.shows("#result");
  } else {
    await checkSource(tab, judge, name, source);
  }
  const verdict = await tab.run(() => document.querySelector("#result").dataset.verdict);
  const refusals = refusalsAmong(await tab.texts("#result p"));
  // A check goes on from the fixed set to a search.
  return { verdict: verdict.replace("passed", "accepted"), refusals };
}

for (const [language, programs] of Object.entries(PROGRAMS)) {
  pageTest(`${language}: the verdicts are the command's`, async (tab) => {
    const here = [];
    const there = [];
    for (const [judge, name, , source] of programs) {
      here.push({ name, ...(await ofPlayground(tab, judge, name, source)) });
      there.push({ name, ...ofCommand(judge, name, source) });
    }
    assert.deepEqual(here, there);
    assert.deepEqual(
      here.map(({ verdict }) => verdict),
      programs.map(([, , verdict]) => verdict),
    );
  });
}
