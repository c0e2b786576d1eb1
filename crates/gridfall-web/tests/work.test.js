// Work is never lost: sources, inputs, links, counterexamples, and what earlier releases stored.

import assert from "node:assert/strict";
import { checkSource, fixture, pageTest, tryInput } from "./site.js";

const CAVE = "3 3\n...\n...\n...\n1\n1\n";
const PAINTED = "3 3\n...\n.x.\n...\n1\n1\n";
const stored = (tab) => tab.run(() => ({ ...localStorage }));

pageTest("each puzzle and each language keeps a source of its own", async (tab) => {
  await tab.paste("#editor", "print('mineral')");
  await tab.paste("#editor", "console.log('mineral')");
  await tab.choose("judge", "puyo");
  await tab.shows("#editor", "");
  await tab.paste("#editor", "print('puyo')");
  await tab.reload();
  await tab.shows("#editor", "print('puyo')");
  await tab.choose("judge", "mineral");
  await tab.shows("#editor", "console.log('mineral')");
  await tab.choose("language", "Python");
  await tab.shows("#editor", "print('mineral')");

  // Somebody who pasted first, and chose the puzzle afterwards.
  await tab.choose("judge", "shark");
  await tab.click("#bring");
  await tab.shows("#editor", "print('mineral')");
});

pageTest("what another tab or a paste replaces can be had back", async (first, newTab) => {
  const second = await newTab();
  await first.paste("#editor", "print('first')");
  await second.paste("#editor", "print('second')");
  await first.reload();
  await first.shows("#editor", "print('first')");
  await second.paste("#editor", "print('third')");

  const later = await newTab();
  await later.shows("#editor", "print('third')");
  await later.select("#earlier-sources", 2);
  await later.shows("#editor", "print('first')");
  await later.select("#earlier-sources", 2);
  await later.shows("#editor", "print('second')");
});

pageTest("a file of Java's outputs goes to their box, and not over the source", async (tab) => {
  const source = "class Main { public static void main(String[] a) {} }";
  const outputs = "### complaints\nMain.java:1: error: oh\n    ^\n### end\n";
  await tab.openSource("Main.java", source);
  await tab.drop("gridfall-outputs.txt", outputs.replaceAll("\n", "\r\n"));
  await tab.shows("#result pre", "Main.java:1: error: oh\n    ^");
  await tab.reload();
  await tab.shows("#editor", source);
  await tab.shows("#outputs", outputs);
});

pageTest("every change of an input can be undone, and the example is near", async (tab) => {
  await tab.choose("tab", "try");
  const example = await tab.shows("#input");
  await tryInput(tab, "mineral", CAVE);
  await tab.shows("#answer", "...\n...\n...");
  await tab.click("#replay .board");
  await tab.shows("#input", PAINTED);
  await tab.drop("in.txt", "1 1\r\nx\r\n1\r\n1\r\n");
  await tab.shows("#answer", ".");
  await tab.click("#generate");
  await tab.until(async () => !(await tab.text("#input")).startsWith("1 1\n"));

  await tab.press("Control+z");
  await tab.shows("#input", "1 1\nx\n1\n1\n");
  await tab.click("#undo");
  await tab.shows("#input", PAINTED);
  await tab.focus("#input .cm-content");
  await tab.press("Control+z");
  await tab.shows("#input", CAVE);
  await tab.click("#redo");
  await tab.shows("#input", PAINTED);

  await tab.click("#example");
  await tab.shows("#input", example);
  await tab.reload();
  await tab.select("#earlier-inputs", 1);
  await tab.shows("#input", PAINTED);
});

pageTest("a link and its edits live in the address, and change nothing stored", async (tab) => {
  await tryInput(tab, "mineral", CAVE);
  await tab.click("#share");
  const link = await tab.until(() => tab.run(() => location.hash));
  await tab.paste("#input", "1 1\nx\n1\n1\n");
  const before = await stored(tab);

  await tab.visit(link);
  await tab.click("#replay .board");
  await tab.until(async () => (await tab.run(() => location.hash)) !== link);
  await tab.reload();
  await tab.shows("#input", PAINTED);
  assert.deepEqual(await stored(tab), before);
  await tab.click("#own-input");
  await tab.shows("#input", "1 1\nx\n1\n1\n");
  await tab.run(() => history.back());
  await tab.shows("#input", PAINTED);
});

pageTest("counterexamples outlast a slip, are seen to be fixed, and can be edited", async (tab) => {
  const right = fixture("puyo.js");
  await checkSource(tab, "puyo", "a.js", right.replace("group.length >= 4", "group.length > 4"));
  const first = await tab.text("#result .input pre");
  // It is right on the first counterexample, and wrong wherever nothing pops.
  await checkSource(tab, "puyo", "b.js", "console.log(1)");
  const second = await tab.text("#result .input pre");
  assert.deepEqual(await tab.texts("#failures .fails pre"), [second]);
  assert.deepEqual(await tab.texts("#failures .fixed pre"), [first]);
  await checkSource(tab, "puyo", "c.js", "consol.log(1)");
  assert.ok((await tab.texts("#failures .fails pre")).includes(first));

  const slip = await tab.text("#result .input pre");
  await tab.click("#explore");
  await tab.shows("#input", slip);
  await tab.reload();
  await tab.shows("#input", slip);
});

pageTest("a link and storage of version 1 still open, whole, and run nothing", async (tab) => {
  const old = JSON.parse(fixture("storage-1.json"));
  await tab.run((all) => void Object.assign(localStorage, all), old);
  await tab.visit(fixture("link-1.txt").trim());
  await tab.shows("#own-count", /1 \/ 2/);
  assert.equal(await tab.run(() => document.querySelector("#case").value), "케이스 2");
  await tab.shows("#input", "2\n1 2 2\n1 1\n1 1\n2 3 2\n0 1 0\n1 2 1\n");
  assert.deepEqual(await stored(tab), old);
  assert.equal(await tab.run(() => document.querySelector("iframe")), null);

  await tab.visit();
  await tab.shows("#answer", ".\nx");
  assert.equal(await tab.run(() => document.documentElement.style.colorScheme), "dark");
  // The one source of version 1 stays with the puzzle that was chosen then.
  await tab.choose("judge", "puyo");
  await tab.choose("tab", "check");
  await tab.reload();
  await tab.shows("#editor", "");
  await tab.choose("judge", "mineral2");
  await tab.shows("#editor", old["gridfall/1/source"]);
  await tab.shows("#failures pre", old["gridfall/1/failure/mineral2"]);
  assert.match(await tab.check(), /kept\.js · 미네랄 2[\s\S]*(틀렸습니다|오답)/);
  await tab.click("#locale");
  await tab.shows("#result", /WRONG ANSWER on test 1 of/);

  for (const [fragment, words] of [
    ["#v=2", /newer playground/],
    [fixture("link-1.txt").replace(/.{6}&case/, "&case"), /damaged/],
    [fixture("link-1.txt").replace("bricks", "chess"), /does not have/],
  ]) {
    await tab.run((fragment) => void location.assign(fragment), fragment);
    await tab.shows("#trouble", words);
  }
});

pageTest("storage of version 2 opens, whole", async (tab) => {
  await tab.run(
    (all) => void Object.assign(localStorage, all),
    JSON.parse(fixture("storage-2.json")),
  );
  await tab.visit();
  await tab.shows("#own-count", /1 of 2/);
  await tab.shows("#answer", "#1 3\n#2 0");
  await tab.choose("tab", "check");
  await tab.shows("#source-name", "Solution.java");
  await tab.shows("#outputs", "### end");
  await tab.shows("#failures .fixed pre", "1\n1 2 2\n0 0\n1 0\n");
  await tab.shows("#editor", "class Solution {}");
  await tab.select("#earlier-sources", 1);
  await tab.shows("#editor", "class Earlier {}");
});

pageTest("a warning stays for as long as something cannot be stored", async (tab) => {
  await tab.run(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await tab.paste("#editor", "print(77)");
  await tab.choose("judge", "shark");
  await tab.choose("judge", "mineral");
  await tab.shows("#editor", "print(77)");
  await tab.shows("#unsaved", /will not store your work/);

  await tab.run(() => localStorage.clear());
  await tab.choose("tab", "try");
  await tab.shows("#unsaved", "");
  await tab.run(() => sessionStorage.clear());
  await tab.visit();
  await tab.choose("tab", "check");
  await tab.shows("#editor", "print(77)");
});
