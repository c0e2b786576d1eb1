// The built site in Chromium, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { SITE } from "./places.js";

/** @import { Page } from "playwright-core" */

const FOLDER = "/some/path/";

/** Serves the site under a path, with no header that a plain host would not send. */
export async function launch() {
  const files = sirv(SITE, { maxAge: 600 });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(FOLDER)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const name = process.env.GRIDFALL_BROWSER ?? "chromium";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { browser, server, address: `http://127.0.0.1:${port}${FOLDER}`, close };
}

/**
 * @param {Page} page
 * @param {string} judge
 */
export function choose(page, judge) {
  return page.locator(`input[name=judge][value="${judge}"]`).check();
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string | Buffer} source
 */
export async function openSource(page, name, source) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.locator("#source-file").setInputFiles(file);
  await page.locator("#source-name", { hasText: name }).waitFor();
}

/**
 * Presses the button, and gives the words of the result.
 * @param {Page} page
 */
export async function check(page) {
  await page.locator("#start").click();
  await page.locator("#result > *, #trouble > *").first().waitFor();
  const trouble = await page.locator("#trouble").innerText();
  if (trouble) throw new Error(trouble);
  return page.locator("#result").innerText();
}
