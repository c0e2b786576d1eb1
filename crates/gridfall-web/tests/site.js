// One browser for a file of tests, and a visitor with storage of their own for each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { ENGINE, launch } from "../tools/browser.js";
import { Tab } from "../tools/tab.js";

export const { driver, address, served, close } = await launch();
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

export async function checkSource(tab, judge, name, source) {
  await tab.choose("judge", judge);
  await tab.openSource(name, source);
  return tab.check();
}

/** Opens the second tab of the page on an input. */
export async function tryInput(tab, judge, input) {
  await tab.choose("judge", judge);
  await tab.choose("tab", "try");
  await tab.shows("#answer");
  await tab.paste("#input", input);
}

/**
 * The body is given a tab, and a function that opens another. Every test also shows that the page
 * never throws, and in Chromium that it asks for nothing outside its own folder.
 */
export function pageTest(name, body, device) {
  const skip = device && ENGINE !== "chromium" && "only Chromium can act as another device";
  test(name, { skip }, async () => {
    const visitor = await driver.newVisitor(device);
    const newTab = async () => {
      const tab = new Tab(await visitor.newWindow(), address);
      await tab.visit();
      return tab;
    };
    try {
      const tab = await newTab();
      await body(tab, newTab);
      assert.deepEqual(await tab.run(() => window.troubles), []);
      const isOutside = (url) => !url.startsWith(address) && !url.startsWith("blob:");
      assert.deepEqual(visitor.requests.filter(isOutside), []);
    } finally {
      await visitor.leave();
    }
  });
}
