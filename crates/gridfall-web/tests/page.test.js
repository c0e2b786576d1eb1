// The page itself: trying an input, keys, what goes stale, Korean and a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SITE } from "../tools/places.js";
import { checkSource, pageTest, tryInput } from "./site.js";

const frame = (tab) => tab.run(() => Number(document.querySelector(".controls input").value));

pageTest("every judge has rules, an example and inputs with a replay", async (tab) => {
  const names = await tab.run(() =>
    [...document.querySelectorAll("[name=judge]")].map((radio) => radio.value),
  );
  assert.ok(names.length >= 11);
  await tab.choose("tab", "try");
  for (const name of names) {
    await tab.choose("judge", name);
    await tab.shows("#legality .good", new RegExp(`the ${name} judge`));
    const quoted = await tab.run(() =>
      [...document.querySelectorAll("#rules pre")].map((pre) => pre.textContent.trim()),
    );
    assert.ok(quoted.includes((await tab.shows("#answer")).trim()), name);
    const example = await tab.text("#input");
    await tab.click("#generate");
    await tab.until(async () => (await tab.text("#input")) !== example);
    await tab.shows("#replay .player");
  }
});

pageTest("a browser that lacks the page's CSS is told so, and shown nothing else", async (tab) => {
  assert.equal(await tab.count("#too-old"), 0);
  await tab.run(async () => {
    const link = document.querySelector("[rel=stylesheet]");
    const style = document.createElement("style");
    const rules = await (await fetch(link.href)).text();
    style.textContent = rules.replaceAll("light-dark(", "unknown(");
    link.replaceWith(style);
  });
  assert.match(await tab.text("#too-old"), /too old[\s\S]*오래되어/);
  assert.equal(await tab.count("header, main"), 0);
});

pageTest("a bad input is explained, and marked at its line and column", async (tab) => {
  await tryInput(tab, "mineral", "3 3\n...\n.<b\n...\n1\n1\n");
  await tab.shows("#legality .bad", /line 3, column 2/);
  assert.deepEqual(await tab.texts(".cm-fault-line, .cm-fault"), [".<b", "<"]);
  await tab.shows("#replay", "");
  await tab.paste("#input", "2 2\n..\n");
  await tab.until(() => tab.count(".cm-fault-at-end"));
  await tab.paste("#input", "2 1\nx\n.\n1\n1\n");
  await tab.shows("#legality .bad", /not legal/i);
  assert.equal(await tab.count(".cm-fault-line"), 0);
});

pageTest("keys alone edit a board, and an edit keeps the zoom", async (tab) => {
  const rows = Array.from({ length: 60 }, () => ".".repeat(60));
  await tryInput(tab, "mineral", `60 60\n${rows.join("\n")}\n1\n1\n`);
  await tab.shows("#answer", rows.join("\n"));
  await tab.click(".zoom");
  await tab.press("Tab", "ArrowDown", "ArrowRight", "ArrowRight");
  await tab.shows(".cursor", /row 59, column 3/);
  const view = () => tab.run(() => document.querySelector(".board .cells").getAttribute("viewBox"));
  const before = await view();
  await tab.press("Enter");
  await tab.shows("#answer", /x/);
  assert.match(await tab.text("#input"), /^60 60\n\.+\n\.\.x\.+\n/);
  assert.equal(await tab.count(".zoom[aria-pressed=true]"), 1);
  assert.equal(await view(), before);
  await tab.press("ArrowLeft", "Enter");
  await tab.shows("#input", /^60 60\n\.+\n\.xx\.+\n/);
});

pageTest("own moves are in a link, and neither they nor Copied go stale", async (tab) => {
  await tryInput(tab, "bricks", "1\n2 3 2\n0 1 0\n1 2 1\n");
  await tab.shows("#own-count", /0 of 2/);
  await tab.click("#moves button:nth-child(3)");
  await tab.shows("#own-count", /1 of 2/);
  assert.equal(await tab.count("#replay .board"), 2);
  await tab.click("#share");
  await tab.shows("#share", /Copied|address bar/);
  const link = await tab.run(() => location.hash);
  await tab.choose("judge", "puyo");
  assert.equal(await tab.text("#share, #own"), "Copy link");

  await tab.run(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await tab.visit(link);
  await tab.shows("#own-count", /1 of 2/);
  await tab.paste("#input", "1\n2 3");
  await tab.shows("#legality .bad");
  await tab.shows("#own", "");
});

pageTest("the replay's keys work after a click on any button", async (tab) => {
  await tab.choose("tab", "try");
  await tab.shows("#replay .player");
  for (const [index, button] of ["#theme", "#share"].entries()) {
    await tab.click(button);
    await tab.press("ArrowRight");
    assert.equal(await frame(tab), index + 1);
  }
});

pageTest("a puzzle with no cells to edit has a replay and no brushes", async (tab) => {
  await tab.choose("judge", "monomino");
  await tab.choose("tab", "try");
  await tab.shows("#replay .player");
  assert.equal(await tab.count("#tools, .clickable, .stage[tabindex]"), 0);
  await tab.click(".forward");
  assert.equal(await frame(tab), 1);
});

pageTest("a slow search can be stopped, and the page goes on", async (tab) => {
  const cell = (x, y) => 1 + Number((x * x * 7 + y * y * 13 + x * y * 5) % 11 < 3);
  const wall = Array.from({ length: 40 }, (_, y) =>
    Array.from({ length: 40 }, (_, x) => cell(x, y)).join(" "),
  );
  await tryInput(tab, "bricks", `1\n30 40 40\n${wall.join("\n")}\n`);
  await tab.shows("#legality .bad", /not legal/i);
  // Now the core has to start first.
  await tab.reload();
  await tab.shows("#legality .bad", /not legal/i);
  await tab.click("#stop-search");
  await tab.paste("#input", "1\n1 2 2\n1 1\n1 1\n");
  await tab.shows("#answer", "#1 3");
});

pageTest("keys alone check what is typed, and an edit withdraws the verdict", async (tab) => {
  await tab.choose("judge", "puyo");
  await tab.choose("language", "JavaScript");
  await tab.paste("#editor", "console.log(7)");
  await tab.press("End", "ArrowLeft", "7");
  await tab.reload();
  await tab.focus("#editor .cm-content");
  await tab.press("Control+Enter");
  await tab.shows("#result", /main\.js · Puyo[\s\S]*77/);
  assert.equal(await tab.count("#stale"), 0);
  await tab.press("x");
  await tab.shows("#stale", /no longer counts/);
  await tab.press("Control+z");
  await tab.shows("#stale", "");
  await tab.choose("language", "Python");
  await tab.shows("#result", "");
});

pageTest(
  "a small Korean phone gets Korean, the rules in sight and the controls in reach",
  async (tab) => {
    const overflow = () => tab.run(() => document.documentElement.scrollWidth - 375);
    const bottom = await tab.run(
      () => document.querySelector("#rules").getBoundingClientRect().bottom,
    );
    assert.ok(bottom < 553);
    await tab.click("#rules summary");
    await tab.shows("#rules-text", /미네랄/);
    await tab.click("#rules summary");
    assert.match(await checkSource(tab, "bricks", "a.js", "console.log('#1 777')"), /벽돌 깨기/);
    assert.doesNotMatch(await tab.text("main"), /`/);
    await tab.click("#result .forward");
    assert.equal(await frame(tab), 1);
    assert.equal(await overflow(), 0);
    await tab.choose("tab", "try");
    await tab.shows("#replay .player");
    assert.equal(await overflow(), 0);
  },
  { locale: "ko-KR", viewport: { width: 375, height: 553 }, isMobile: true, hasTouch: true },
);

test("the site has the licence of every package that it ships", () => {
  const notices = readFileSync(`${SITE}/licences.txt`, "utf8");
  const { dependencies } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
  for (const [name, version] of Object.entries(dependencies)) {
    assert.ok(notices.includes(`${name} ${version}`), name);
  }
  assert.match(notices, /^serde_json \d/m);
});
