// Firefox and WebKit as their makers ship them, through W3C WebDriver. Playwright drives only its
// own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { Driver, Window } from "./tab.js" */

const BROWSERS = {
  firefox: {
    program: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": { binary: process.env.GRIDFALL_BROWSER, args: ["-headless"] },
    },
  },
  webkit: { program: "WebKitWebDriver", capabilities: {} },
};
/** @type {Record<string, string | undefined>} */
const KEY_CODES = {
  Tab: "\ue004",
  Enter: "\ue006",
  Shift: "\ue008",
  Control: "\ue009",
  Escape: "\ue00c",
  End: "\ue010",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};
const START_TRIES = 600;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * @param {keyof typeof BROWSERS} name
 * @param {string} blank An address of the site's origin at which no script runs.
 * @returns {Promise<Driver>}
 */
export async function startWebDriver(name, blank) {
  const { program, capabilities } = BROWSERS[name];
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  await once(driver, "spawn");
  let base = `http://127.0.0.1:${port}`;
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < START_TRIES && !(await call("/status").catch(() => null)); tries++) {
    await sleep(100);
  }
  const alwaysMatch = { ...capabilities, timeouts: { script: 300_000 } };
  base += `/session/${(await call("/session", { capabilities: { alwaysMatch } })).sessionId}`;
  const home = await call("/window");
  let current = home;

  /** @param {string} handle */
  const windowOf = (handle) => {
    /** @type {typeof call} */
    const ask = async (...request) => {
      if (current !== handle) await call("/window", { handle });
      current = handle;
      return call(...request);
    };
    return { ...commands(ask), ask };
  };
  return {
    // A new profile for each would take far longer than clearing this one.
    async newVisitor() {
      await windowOf(home).goto(blank);
      await windowOf(home).evaluate('(localStorage.clear(), caches.delete("gridfall/python"))');
      /** @type {ReturnType<typeof windowOf>[]} */
      const windows = [];
      const newWindow = async () => {
        // WebKit draws nothing in a tab that it has opened behind another.
        const opened = windowOf((await call("/window/new", { type: "window" })).handle);
        await opened.ask("/window/rect", { width: 1280, height: 900 });
        windows.push(opened);
        return opened;
      };
      const leave = async () => {
        for (const opened of windows) await opened.ask("/window", undefined, "DELETE");
      };
      return { requests: [], newWindow, leave };
    },
    async quit() {
      await call("", undefined, "DELETE");
      driver.kill();
    },
  };
}

/**
 * @param {(path: string, body?: object) => Promise<any>} ask
 * @returns {Window}
 */
function commands(ask) {
  /** @type {(type: string, actions: object[]) => Promise<void>} */
  const act = (type, actions) => ask("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => ask("/url", { url }),
    evaluate: (expression) => ask("/execute/sync", { script: `return ${expression}`, args: [] }),
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press(keys) {
      const values = keys.map((key) => KEY_CODES[key] ?? key);
      const downs = values.map((value) => ({ type: "keyDown", value }));
      const ups = values.toReversed().map((value) => ({ type: "keyUp", value }));
      return act("key", [...downs, ...ups]);
    },
    screenshot: async () => Buffer.from(await ask("/screenshot"), "base64"),
  };
}
