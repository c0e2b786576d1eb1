// Hides what the judge's Node, 16.13.1, lacks: newer functions, and installed packages. A program
// that only tries them then does as it would there. Load it with `node --require`.

const fs = require("node:fs");
/** @type {any} Its loader has no public hook before Node 22. */
const Module = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const { hideNewer, wantedBy, NEWER_MODULES } = require("./gridfall-newer.cjs");

process.on("uncaughtExceptionMonitor", (error) => {
  const request = /Cannot find module '(.+)'/.exec(error?.message)?.[1] ?? "";
  const name = NEWER_MODULES.test(request) ? request : wantedBy(error);
  if (name) fs.writeSync(2, `\ngridfall-too-new ${name}\n`);
});

function hideExtras() {
  hideNewer(Readable.prototype);
  const load = Module._load;
  Module._load = (/** @type {[string, object]} */ ...[request, parent, ...rest]) => {
    const found = Module._resolveFilename(request, parent);
    const isInstalled = path.isAbsolute(found) && !found.startsWith(__dirname + path.sep);
    if (isInstalled || NEWER_MODULES.test(request)) {
      const error = new Error(`Cannot find module '${request}'`);
      throw Object.assign(error, { code: "MODULE_NOT_FOUND" });
    }
    return load(request, parent, ...rest);
  };
}

/** The copy lies in a scratch folder, far from the packages that were installed for the source. */
function findPackagesAtHome() {
  const pathsOf = Module._nodeModulePaths;
  const atHome = pathsOf(process.env.GRIDFALL_SOURCE_FOLDER);
  Module._nodeModulePaths = (/** @type {string} */ from) => [...pathsOf(from), ...atHome];
}

if (process.env.GRIDFALL_EXTRAS) findPackagesAtHome();
else hideExtras();
