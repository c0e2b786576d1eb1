// Measures what the page costs before any runtime loads, and how long a wrong program takes to catch.
//
// Usage: node tools/bench.js JUDGE SOURCE

import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { check, choose, launch, openSource } from "./browser.js";
import { SITE } from "./places.js";

const ROUNDS = 5;
const [judge, source] = process.argv.slice(2);
const { browser, server, address, close } = await launch();
const asked = new Set();
server.on("request", (request) => asked.add(path.basename(request.url ?? "") || "index.html"));
const page = await browser.newPage({ locale: "en" });
page.setDefaultTimeout(300_000);
await page.goto(address);
await choose(page, judge);
await page.waitForLoadState("networkidle");
const sizes = [...asked].map((name) => gzipSync(readFileSync(path.join(SITE, name))).length);
console.log(
  `before any runtime: ${sizes.reduce((a, b) => a + b)} bytes gzipped, ${asked.size} files`,
);

for (let round = 0; round <= ROUNDS; round++) {
  // Only the browser's cache is kept: the runtime starts anew, and no failure is remembered.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await choose(page, judge);
  await openSource(page, path.basename(source), readFileSync(source));
  const started = performance.now();
  const seconds = () => `${((performance.now() - started) / 1000).toFixed(2)} s`;
  let shrunk = "";
  const explaining = () => document.querySelector("#stage")?.textContent?.includes("cause");
  page.waitForFunction(explaining).then(
    () => (shrunk = `, shrunk after ${seconds()}`),
    () => {},
  );
  const headline = (await check(page)).split("\n").filter(Boolean).slice(0, 2).join(": ");
  console.log(`${round ? "cached" : "first"}: ${seconds()}${shrunk} (${headline})`);
}
await close();
