// Python and JavaScript, from the file to the report.

import assert from "node:assert/strict";
import { choose, openSource } from "../tools/browser.js";
import { address, checkSource, fixture, pageTest, program } from "./site.js";

pageTest("Python: a mistake is shrunk and named, and its input is tried first", async (page) => {
  const report = await checkSource(page, "mineral2", "ledge.py", program("ledge.py"));
  assert.match(report, /WRONG ANSWER on test \d\d/);
  assert.match(report, /Likely mistake.*ledge/i);
  const input = await page.locator("#result .input pre").textContent();
  const [rows, columns] = input.split(/\s/).map(Number);
  assert.ok(rows * columns <= 48, input);
  assert.equal(await page.locator("#result .player").count(), 1);

  const again = await checkSource(page, "mineral2", "again.py", program("ledge.py"));
  assert.match(again, /WRONG ANSWER on test 1 of/);
  await page.locator("#explore").click();
  await page.locator("#legality .good").waitFor();
  assert.equal(
    await page.locator("#input").inputValue(),
    await page.locator("#result .input pre").textContent(),
  );
});

pageTest("Python: each way to go wrong is named, and the page goes on", async (page) => {
  const sources = [
    ["print(1", /Compile error[\s\S]*line 1[\s\S]*SyntaxError/],
    ["import numpy", /needs the module `numpy`/],
    ["x = []\nx[1]", /RUNTIME ERROR[\s\S]*line 2[\s\S]*IndexError/],
    ["def f(): f()\nf()", /deep-recursion/],
    ["raise SystemExit(3)", /exit status 3/],
    ["while True: pass", /TIME LIMIT[\s\S]*stopped after [\d.]+ s\./],
    ["n = len(open('in.txt').read())\nprint(n, file=open('out.txt', 'w'))", /in\.txt[\s\S]*writes/],
    ["while True: print('x' * 9999)", /OUTPUT LIMIT/],
  ];
  for (const [index, [source, expected]] of sources.entries()) {
    assert.match(await checkSource(page, "puyo", `${index}.py`, source), expected);
  }
});

pageTest(
  "Python: a source works as it is kept, and what the judge refuses is said",
  async (page) => {
    const source = Buffer.concat([
      Buffer.from("# coding: cp949\r\n# "),
      Buffer.from([0xc7, 0xd1, 0xb1, 0xdb]),
      Buffer.from("\r\nimport sys, threading\r\nsys.stdin = open('sample_input.txt')\r\n"),
      Buffer.from("threading.Thread(target=lambda: print('cases:', input())).start()\r\n"),
    ]);
    const report = await checkSource(page, "bricks", "풀이.py", source);
    assert.match(await page.locator(".cm-content").innerText(), /한글/);
    assert.match(report, /cases: 1/);
    assert.match(report, /SWEA rejects `import sys`/);
    assert.match(report, /reads the file sample_input\.txt/);
  },
);

pageTest("JavaScript: after a fix, a pass is the fixed set and then a search", async (page) => {
  const right = fixture("puyo.js");
  const wrong = right.replace("group.length >= 4", "group.length > 4");
  assert.match(await checkSource(page, "puyo", "wrong.js", wrong), /WRONG ANSWER/);
  const report = await checkSource(page, "puyo", "right.js", right);
  assert.match(report, /Passed: no failure in \d+ legal puyo inputs/);
  assert.match(report, /all [\d,]{3,} tests of the fixed set/);
  assert.match(report, /failed before is fixed/);
});

pageTest("JavaScript: each way to read works, and each way to go wrong is named", async (page) => {
  const lines = "require('readline').createInterface({ input: process.stdin })";
  const sources = [
    [`let n = 0; ${lines}.on('line', () => n++).on('close', () => console.log('n', n))`, /n 12/],
    [`(async () => { let n = 0; for await (_ of ${lines}) n++; console.log('n', n) })()`, /n 12/],
    ["process.stdin.on('data', (it) => process.stdout.write('n ' + it.length))", /n 84/],
    ["import fs from 'node:fs'\nconsole.log('n', fs.readFileSync(0).length)", /n 84/],
    ["console.log(require('fs').readFileSync('in.txt').length)", /reads the file in\.txt/],
    ["\nlet let = ;", /Compile error[\s\S]*\.js:2/],
    ["require('lodash')", /needs the module `lodash`/],
    ["\n\n(async () => null.x)()", /RUNTIME ERROR[\s\S]*TypeError[\s\S]*\.js:3/],
    ["for (;;) try { for (;;); } catch {}", /TIME LIMIT/],
    ["for (;;) console.log('x'.repeat(9999))", /OUTPUT LIMIT/],
  ];
  for (const [index, [source, expected]] of sources.entries()) {
    assert.match(await checkSource(page, "puyo", `${index}.js`, source), expected);
  }
});

pageTest("Stop ends a check, and the next one works", async (page) => {
  await choose(page, "puyo");
  await openSource(page, "stuck.js", "/(a+)+b/.test('a'.repeat(99))");
  await page.locator("#start").click();
  await page.locator("iframe").waitFor({ state: "attached" });
  await page.locator("#stop").click();
  assert.match(await page.locator("#result .notice").innerText(), /Stopped/);
  assert.equal(await page.locator("iframe").count(), 0);
  assert.match(await checkSource(page, "puyo", "next.js", "console.log(99)"), /WRONG ANSWER/);
});

pageTest("a program has no origin, storage or network, and its text stays text", async (page) => {
  const markup = "<img src=x class=planted>";
  const source = `
    const refused = (attempt) => { try { attempt(); return "allowed" } catch { return "refused" } };
    const ask = () => { const it = new XMLHttpRequest(); it.open("GET", "${address}", false); it.send() };
    console.log(origin, typeof parent, typeof localStorage, refused(() => indexedDB.open("a")));
    console.log("request", refused(ask), "${markup}");`;
  const asked = [];
  page.context().on("response", (response) => asked.push(response.url()));
  const report = await checkSource(page, "puyo", `${markup}.js`, source);
  assert.match(report, /null undefined undefined refused/);
  assert.match(report, /request refused <img src=x/);
  assert.ok(!asked.includes(address));
  assert.equal(await page.locator(".planted").count(), 0);
});

// The rest of C and C++ is slow, and in compiled.test.js.
pageTest("C: the compiler starts, and its program runs", async (page) => {
  const source = '#include <stdio.h>\nint main() { printf("got %d", 6 * 7); }';
  assert.match(await checkSource(page, "puyo", "main.c", source), /WRONG ANSWER[\s\S]*got 42/);
});

pageTest("Python: a later visit starts from the image that the first left", async (page) => {
  const cache = () => page.evaluateHandle(() => caches.open("gridfall/python"));
  const entries = async () => (await cache()).evaluate(async (it) => (await it.keys()).length);
  await checkSource(page, "puyo", "first.py", "import sys; sys.left_behind = 1");
  assert.equal(await entries(), 1);
  // A start without the image would make another, and clear this out.
  await (await cache()).evaluate((it) => it.put("marker", new Response()));
  await page.reload();
  const source = 'import sys; print("clean", not hasattr(sys, "left_behind"), len(input()))';
  assert.match(await checkSource(page, "puyo", "second.py", source), /clean True 6/);
  assert.equal(await entries(), 2);
});
