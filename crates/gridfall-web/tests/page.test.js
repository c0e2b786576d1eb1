// The page itself: trying an input, what is kept, links, Java, Korean and a phone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { choose } from "../tools/browser.js";
import { CRATE } from "../tools/places.js";
import { checkSource, fixture, pageTest, program, visit } from "./site.js";

const openTab = (page, tab) => page.locator(`input[name=tab][value=${tab}]`).check();
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const input = (page) => page.locator("#input").inputValue();

async function inputChanges(page, action) {
  const before = await input(page);
  await action();
  await page.waitForFunction((it) => document.querySelector("#input").value !== it, before);
}

pageTest("every judge has rules, an example and inputs with a replay", async (page) => {
  const names = await page.locator("[name=judge]").evaluateAll((all) => all.map((it) => it.value));
  assert.ok(names.length >= 4);
  await openTab(page, "try");
  for (const name of names) {
    await choose(page, name);
    await shows(page, "#legality .good", `the ${name} judge`);
    const answer = await page
      .locator("#rules pre", { has: page.locator("code") })
      .allTextContents();
    await page.waitForFunction(
      (it) => it.includes(document.querySelector("#answer").textContent),
      answer,
    );
    await inputChanges(page, () => page.locator("#generate").click());
    await page.locator("#replay .player").waitFor();
  }
});

pageTest("a click changes a cell, and a bad input is explained", async (page) => {
  await choose(page, "mineral");
  await openTab(page, "try");
  await page.locator("#input").fill("3 3\n...\n...\n...\n1\n1\n");
  await shows(page, "#answer", /^(\.\.\.\n){3}$/);
  await inputChanges(page, () => page.locator("#replay .board").click());
  assert.equal(await input(page), "3 3\n...\n.x.\n...\n1\n1\n");
  await shows(page, "#legality .bad", "not legal");
  await page.locator("#input").fill("3 3\n...\n<b>\n...\n1\n1\n");
  await shows(page, "#legality .bad", "line 3");
  assert.equal(await page.locator("#legality b, #replay .player").count(), 0);
});

pageTest("own moves stand beside the best, and a link holds them", async (page) => {
  await choose(page, "bricks");
  await openTab(page, "try");
  await page.locator("#input").fill("1\n2 3 2\n0 1 0\n1 2 1\n");
  await shows(page, "#own-count", "0 of 2");
  await page.locator("#moves button", { hasText: "3" }).click();
  await shows(page, "#own-count", "1 of 2");
  assert.equal(await page.locator("#replay .board").count(), 2);
  await page.locator("#share").click();
  await page.waitForURL(/#v=1/);
  const { hash } = new URL(page.url());
  await page.evaluate(() => localStorage.clear());
  await visit(page, hash);
  await shows(page, "#own-count", "1 of 2");
  assert.equal(await input(page), "1\n2 3 2\n0 1 0\n1 2 1\n");
});

pageTest("a slow search can be stopped, and the page goes on", async (page) => {
  await choose(page, "bricks");
  await openTab(page, "try");
  const cell = (x, y) => 1 + Number((x * x * 7 + y * y * 13 + x * y * 5) % 11 < 3);
  const wall = Array.from({ length: 40 }, (_, y) =>
    Array.from({ length: 40 }, (_, x) => cell(x, y)),
  );
  await page.locator("#input").fill(`1\n30 40 40\n${wall.map((it) => it.join(" ")).join("\n")}\n`);
  await shows(page, "#legality .bad", "not legal");
  // Now the core has to start first.
  await page.reload();
  await shows(page, "#legality .bad", "not legal");
  await page.locator("#stop-search").click();
  await page.locator("#input").fill("1\n1 2 2\n1 1\n1 1\n");
  await shows(page, "#answer", "#1 3");
});

pageTest("a link and storage of version 1 still open, and run nothing", async (page) => {
  const stored = JSON.parse(fixture("storage-1.json"));
  await page.evaluate((all) => Object.assign(localStorage, all), stored);
  await visit(page, fixture("link-1.txt").trim());
  await shows(page, "#own-count", "1 / 2");
  assert.equal(await page.locator("#case").inputValue(), "케이스 2");
  assert.equal(await input(page), "2\n1 2 2\n1 1\n1 1\n2 3 2\n0 1 0\n1 2 1\n");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), stored);
  assert.equal(await page.locator("iframe").count(), 0);

  await visit(page);
  await shows(page, "#answer", /^\.\nx\n$/);
  assert.equal(await page.locator("html").evaluate((it) => it.style.colorScheme), "dark");
  await openTab(page, "check");
  await page.locator("#start").click();
  await shows(page, "#result .subject", "kept.js · 미네랄 2");
  assert.match(await page.locator("#result").innerText(), /틀렸습니다|오답/);

  await page.locator("#locale").click();
  await shows(page, "#result", "WRONG ANSWER on test 1 of");
  for (const [fragment, words] of [
    ["#v=2", "newer playground"],
    [fixture("link-1.txt").replace(/.{6}&case/, "&case"), "damaged"],
    [fixture("link-1.txt").replace("bricks", "chess"), "does not have"],
  ]) {
    await visit(page, fragment);
    await shows(page, "#trouble", words);
  }
});

pageTest("what is typed survives a reload, and keys alone check it", async (page) => {
  await choose(page, "puyo");
  await page.locator("[name=language][value=JavaScript]").check();
  await page.locator(".cm-content").focus();
  await page.keyboard.type("console.log(77)");
  await visit(page);
  await page.locator(".cm-content").press("ControlOrMeta+Enter");
  await shows(page, "#result", /main\.js · Puyo[\s\S]*77/);
});

pageTest("a warning stays for as long as something cannot be stored", async (page) => {
  await page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await checkSource(page, "puyo", "a.js", "console.log(77)");
  await choose(page, "shark");
  assert.ok(await page.getByText("will not store your work").isVisible());

  await page.evaluate(() => localStorage.clear());
  await checkSource(page, "puyo", "b.js", "console.log(78)");
  assert.ok(await page.getByText("will not store your work").isHidden());
});

pageTest(
  "a Korean phone gets Korean, and nothing is wider than it",
  async (page) => {
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - 360);
    await shows(page, "#rules", "미네랄");
    assert.match(await checkSource(page, "bricks", "a.js", "console.log('#1 777')"), /벽돌 깨기/);
    assert.equal(await overflow(), 0);
    await openTab(page, "try");
    await page.locator("#replay .player").waitFor();
    assert.equal(await overflow(), 0);
  },
  { locale: "ko-KR", viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
);

pageTest("Java runs at home, on the same fixed set as the native one", async (page) => {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "gridfall-"));
  await choose(page, "mineral2");
  await page.locator("[name=language][value=Java]").check();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  await download.saveAs(path.join(folder, "RunAll.java"));
  fs.writeFileSync(path.join(folder, "Main.java"), program("Main.java"));
  execFileSync("sh", ["-ec", await page.locator("#java-command").textContent()], { cwd: folder });
  const outputs = fs.readFileSync(path.join(folder, "gridfall-outputs.txt"), "utf8");
  fs.rmSync(folder, { recursive: true });

  const request = { input: '{"op": "inputs", "judge": "mineral2"}', cwd: CRATE };
  const native = JSON.parse(execFileSync("cargo", ["run", "-q", "--example=respond"], request));
  assert.equal(outputs.split(" ")[2], native.digest);

  for (const [text, words] of [
    [outputs.replaceAll("\n", "\r\n"), "Every output is right"],
    [outputs.replace(/^([.x]*)x([.x]*)$/m, "$1.$2"), "WRONG ANSWER"],
    [outputs.slice(0, 900), "is missing"],
    [outputs.replaceAll("mineral2", "mineral"), "another puzzle"],
  ]) {
    await page.locator("#outputs").fill(text);
    await page.locator("#mark").click();
    await shows(page, "#result", words);
  }
});
