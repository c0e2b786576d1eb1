// The built site in a browser, for the tests and the benchmark.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { startChromium } from "./chromium.js";
import { SITE } from "./places.js";
import { startWebDriver } from "./webdriver.js";

const FOLDER = "/some/path/";

export const ENGINE = process.env.GRIDFALL_ENGINE ?? "chromium";

/** @param {string} address The site's. */
function startDriver(address) {
  if (ENGINE === "chromium") return startChromium();
  if (ENGINE === "firefox" || ENGINE === "webkit") {
    return startWebDriver(ENGINE, `${address}licences.txt`);
  }
  throw new Error(`GRIDFALL_ENGINE is ${ENGINE}, and not chromium, firefox or webkit`);
}

/** Serves the site under a path, with no header that a plain host would not send. */
export async function launch() {
  const files = sirv(SITE, { maxAge: 600 });
  /** @type {string[]} The paths that have been asked for. */
  const served = [];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(FOLDER)) return void response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    served.push(request.url);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const address = `http://127.0.0.1:${port}${FOLDER}`;
  const driver = await startDriver(address);
  const close = async () => {
    await driver.quit();
    server.close();
  };
  return { driver, served, address, close };
}
