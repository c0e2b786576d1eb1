// Python and JavaScript, from the file to the report.

import assert from "node:assert/strict";
import { ENGINE } from "../tools/browser.js";
import { address, checkSource, fixture, pageTest, program, served } from "./site.js";

pageTest("Python: a mistake is shrunk and named", async (tab) => {
  const report = await checkSource(tab, "mineral2", "ledge.py", program("ledge.py"));
  assert.match(report, /WRONG ANSWER on test \d\d/);
  assert.match(report, /Likely mistake.*ledge/i);
  const input = await tab.text("#result .input pre");
  const [rows, columns] = input.split(/\s/).map(Number);
  assert.ok(rows * columns <= 48, input);
  assert.equal(await tab.count("#result .player"), 1);
});

pageTest("Python: each way to go wrong is named, and the page goes on", async (tab) => {
  const sources = [
    ["print(1", /Compile error[\s\S]*line 1[\s\S]*SyntaxError/],
    ["import numpy", /REFUSED[\s\S]*needs the module numpy/],
    ["import resource", /^No verdict[\s\S]*resource/],
    ["import pypyjit\npypyjit.set_param('x')\nprint(77)", /WRONG ANSWER[\s\S]*77/],
    ["if 1:\n\u00a0 pass", /Compile error[\s\S]*Line 2 has a no-break space/],
    [
      "import threading\nthreading.Thread(target=lambda: 1 // 0).start()\nprint(77)",
      /WRONG ANSWER[\s\S]*A thread of the program ended[\s\S]*ZeroDivisionError/,
    ],
    ["x = []\nx[1]", /RUNTIME ERROR[\s\S]*line 2[\s\S]*IndexError/],
    ["def f(): f()\nf()", /deep-recursion/],
    ["raise SystemExit(3)", /exit status 3/],
    ["while True: pass", /TIME LIMIT[\s\S]*stopped after [\d.]+ s\./],
    ["n = len(open('in.txt').read())\nprint(n, file=open('out.txt', 'w'))", /in\.txt[\s\S]*writes/],
    ["while True: print('x' * 9999)", /OUTPUT LIMIT/],
  ];
  for (const [index, [source, expected]] of sources.entries()) {
    assert.match(await checkSource(tab, "puyo", `${index}.py`, source), expected);
  }
});

pageTest(
  "Python: a source works as it is kept, and what the judge refuses is said",
  async (tab) => {
    const source = Buffer.concat([
      Buffer.from("# coding: cp949\r\n# "),
      Buffer.from([0xc7, 0xd1, 0xb1, 0xdb]),
      Buffer.from("\r\nimport sys, threading\r\nsys.stdin = open('sample_input.txt')\r\n"),
      Buffer.from("threading.Thread(target=lambda: print('cases:', input())).start()\r\n"),
    ]);
    const report = await checkSource(tab, "bricks", "풀이.py", source);
    assert.match(await tab.text("#editor"), /한글/);
    assert.match(report, /cases: 1/);
    assert.match(report, /SWEA rejects import sys/);
    assert.match(report, /reads the file sample_input\.txt/);
  },
);

pageTest("JavaScript: after a fix, a pass is the fixed set and then a search", async (tab) => {
  const right = fixture("puyo.js");
  const wrong = right.replace("group.length >= 4", "group.length > 4");
  assert.match(await checkSource(tab, "puyo", "wrong.js", wrong), /WRONG ANSWER/);
  const report = await checkSource(tab, "puyo", "right.js", right);
  assert.match(report, /Passed: no failure in \d+ legal puyo inputs/);
  assert.match(report, /all [\d,]{3,} tests of the fixed set/);
  assert.equal(await tab.count("#failures .fixed"), 1);
});

pageTest("JavaScript: each way to read works, and each way to go wrong is named", async (tab) => {
  const lines = "require('readline').createInterface({ input: process.stdin })";
  // WebKit's traces have no line for code that was given to `eval`.
  const place = ENGINE === "webkit" ? "" : "\\.js:3";
  const sources = [
    [`let n = 0; ${lines}.on('line', () => n++).on('close', () => console.log('n', n))`, /n 12/],
    [`(async () => { let n = 0; for await (_ of ${lines}) n++; console.log('n', n) })()`, /n 12/],
    ["process.stdin.on('data', (it) => process.stdout.write('n ' + it.length))", /n 84/],
    ["import fs from 'node:fs'\nconsole.log('n', fs.readFileSync(0).length)", /no ES modules/],
    ["console.log('n', structuredClone([3, 1]).toSorted()[0])", /n 1[\s\S]*16\.13\.1.*structuredC/],
    ["console.log('n', typeof [].findLast)", /n undefined/],
    ["console.log(require('fs').readFileSync('in.txt').length)", /reads the file in\.txt/],
    ["console.assert(false); console.log('n', Buffer.from('ab').toString('hex'))", /n 6162/],
    ["setTimeout(() => console.log('b'), 9); setTimeout(() => process.stdout.write('a'))", /ab/],
    ["try { require('fs').statSync(0) } catch {}", /^No verdict[\s\S]*fs\.statSync/],
    ["require('zlib')", /^No verdict[\s\S]*zlib/],
    ["require('fs').readFilesync(0)", /RUNTIME ERROR[\s\S]*TypeError/],
    ["\nlet let = ;", /Compile error[\s\S]*\.js:2/],
    ["require('lodash')", /needs the module lodash/],
    ["\n\n(async () => null.x)()", new RegExp(`RUNTIME ERROR.*TypeError.*${place}`, "s")],
    ["for (;;) try { for (;;); } catch {}", /TIME LIMIT/],
    ["for (;;) console.log('x'.repeat(9999))", /OUTPUT LIMIT/],
  ];
  for (const [index, [source, expected]] of sources.entries()) {
    assert.match(await checkSource(tab, "puyo", `${index}.js`, source), expected);
  }
});

pageTest("Stop ends a check, and the next one works", async (tab) => {
  const frames = () => tab.run(() => document.querySelectorAll("iframe").length);
  await tab.choose("judge", "puyo");
  await tab.openSource("stuck.js", "/(a+)+b/.test('a'.repeat(99))");
  await tab.click("#start");
  await tab.until(frames);
  await tab.click("#stop");
  await tab.shows("#result .notice", /Stopped/);
  assert.equal(await frames(), 0);
  assert.match(await checkSource(tab, "puyo", "next.js", "console.log(99)"), /WRONG ANSWER/);
});

pageTest("a program has no origin, storage or network, and its text stays text", async (tab) => {
  const markup = "<img src=x class=planted>";
  const source = `
    const refused = (attempt) => { try { attempt(); return "allowed" } catch { return "refused" } };
    const ask = () => { const it = new XMLHttpRequest(); it.open("GET", "${address}planted", false); it.send() };
    console.log(origin, typeof parent, typeof localStorage, refused(() => indexedDB.open("a")));
    console.log("request", refused(ask), "${markup}");`;
  const report = await checkSource(tab, "puyo", `${markup}.js`, source);
  assert.match(report, /null undefined undefined refused/);
  assert.match(report, /request refused <img src=x/);
  assert.ok(!served.includes("/planted"));
  assert.equal(await tab.count(".planted"), 0);
});

// The rest of C and C++ is slow, and in compiled.test.js.
pageTest("C: the compiler starts, and its program runs", async (tab) => {
  const source = '#include <stdio.h>\nint main() { printf("got %d", 6 * 7); }';
  assert.match(await checkSource(tab, "puyo", "main.c", source), /WRONG ANSWER[\s\S]*got 42/);
});
