// Chromium, through Playwright. It alone can act as a phone, and tell of every request.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @import { BrowserContext } from "playwright-core" */
/** @import { Driver, Window } from "./tab.js" */

/** @returns {Promise<Driver>} */
export async function startChromium() {
  const name = process.env.GRIDFALL_BROWSER ?? "chromium";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  return {
    async newVisitor(device) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ locale: "en-US", permissions, ...device });
      // Each wait has a limit of its own.
      context.setDefaultTimeout(0);
      /** @type {string[]} */
      const requests = [];
      context.on("request", (request) => requests.push(request.url()));
      return { requests, newWindow: () => newWindow(context), leave: () => context.close() };
    },
    quit: () => browser.close(),
  };
}

/**
 * @param {BrowserContext} context
 * @returns {Promise<Window>}
 */
async function newWindow(context) {
  const page = await context.newPage();
  return {
    goto: async (address) => void (await page.goto(address)),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (keys) => page.keyboard.press(keys.join("+")),
    screenshot: () => page.screenshot(),
  };
}
