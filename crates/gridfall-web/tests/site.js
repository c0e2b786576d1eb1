// One browser for a file of tests, and a page with storage of its own for each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { check, choose, launch, openSource } from "../tools/browser.js";

export const { browser, address, close } = await launch();
after(close);

export function program(name) {
  return readFileSync(
    new URL(`../../gridfall/tests/stress/programs/${name}`, import.meta.url),
    "utf8",
  );
}

export function fixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
}

export async function visit(page, fragment = "") {
  await page.goto("about:blank");
  await page.goto(address + fragment);
  await page.locator("body.ready").waitFor();
}

export async function checkSource(page, judge, name, source) {
  await choose(page, judge);
  await openSource(page, name, source);
  return check(page);
}

/** Every test also shows that the page asks for nothing outside its own folder, and never throws. */
export function pageTest(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en-US", ...options });
    context.setDefaultTimeout(300_000);
    const problems = [];
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !url.startsWith("blob:")) problems.push(url);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => problems.push(error.stack));
    try {
      await visit(page);
      await body(page);
      assert.deepEqual(problems, []);
    } finally {
      await context.close();
    }
  });
}
