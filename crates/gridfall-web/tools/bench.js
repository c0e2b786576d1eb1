// Measures what the page costs before any runtime loads, and how long a wrong program takes to catch.
//
// Usage: node tools/bench.js JUDGE SOURCE

import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { launch } from "./browser.js";
import { SITE } from "./places.js";
import { Tab } from "./tab.js";

const ROUNDS = 5;
const [judge, source] = process.argv.slice(2);
const { driver, served, address, close } = await launch();
const tab = new Tab(await (await driver.newVisitor()).newWindow(), address);
await tab.visit();
const asked = new Set(served.map((file) => path.basename(file) || "index.html"));
asked.delete("licences.txt");
const sizes = [...asked].map((name) => gzipSync(readFileSync(path.join(SITE, name))).length);
console.log(
  `before any runtime: ${sizes.reduce((a, b) => a + b)} bytes gzipped, ${asked.size} files`,
);

for (let round = 0; round <= ROUNDS; round++) {
  // Only the browser's cache is kept: the runtime starts anew, and no failure is remembered.
  await tab.run(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await tab.reload();
  await tab.choose("judge", judge);
  await tab.openSource(path.basename(source), readFileSync(source));
  const started = performance.now();
  const seconds = () => `${((performance.now() - started) / 1000).toFixed(2)} s`;
  await tab.click("#start");
  await tab.shows("#stage, #result h2", /cause|[A-Z]{4}|Passed/);
  const shrunk = seconds();
  const headline = await tab.shows("#result h2");
  console.log(`${round ? "cached" : "first"}: ${seconds()}, shrunk after ${shrunk} (${headline})`);
}
await close();
