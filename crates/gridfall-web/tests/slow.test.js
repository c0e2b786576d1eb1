// What takes too long for the gate: Java at home, a second visit, and a program that is slow here.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { TARGET } from "../tools/places.js";
import { runAtHome } from "./at-home.js";
import { checkSource, fixture, pageTest, program } from "./site.js";

pageTest("Java runs at home, on the same fixed set as the native one", async (tab) => {
  const outputs = await runAtHome(tab, "mineral2", "src/week3/Main.java", program("Main.java"));
  const request = { input: '{"op": "inputs", "judge": "mineral2"}' };
  const native = JSON.parse(execFileSync(`${TARGET}/debug/examples/respond`, request));
  assert.ok(outputs.includes(`### mineral2 ${native.digest} 1 `));

  for (const [text, words] of [
    [outputs.replaceAll("\n", "\r\n"), /Every output is right/],
    [outputs.replace(/^([.x]*)x([.x]*)$/m, "$1.$2"), /WRONG ANSWER/],
    [outputs.slice(0, 900), /is missing/],
    [outputs.replace(/^[.x]+$/m, " $&"), /WRONG ANSWER/],
    [outputs.replaceAll("mineral2", "mineral"), /another puzzle/],
  ]) {
    await tab.drop("gridfall-outputs.txt", text);
    await tab.shows("#result", words);
  }
});

pageTest("Python: a later visit starts from the image that the first left", async (tab) => {
  const entries = () =>
    tab.run(async () => (await (await caches.open("gridfall/python")).keys()).length);
  await checkSource(tab, "puyo", "first.py", "import sys; sys.left_behind = 1");
  await tab.until(entries);
  // A start without the image would make another, and clear this out.
  await tab.run(async () => (await caches.open("gridfall/python")).put("marker", new Response()));
  await tab.reload();
  const source = 'import sys; print("clean", not hasattr(sys, "left_behind"), len(input()))';
  assert.match(await checkSource(tab, "puyo", "second.py", source), /clean True 6/);
  assert.equal(await entries(), 2);
});

pageTest("where runs are slow, the cause is named or said to be missing", async (tab) => {
  const wrong = fixture("puyo.js").replace("group.length >= 4", "group.length > 4");
  const slowed = (millis) =>
    `for (const end = Date.now() + ${millis}; Date.now() < end; );\n${wrong}`;
  assert.match(await checkSource(tab, "puyo", "slow.js", slowed(250)), /Likely mistake/);
  const slower = await checkSource(tab, "puyo", "slower.js", slowed(1200));
  assert.match(slower, /Likely mistake|time to look for the cause ran out/);
});
