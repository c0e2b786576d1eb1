// Hides what the judge's Node, 16.13.1, lacks: newer functions, and installed packages. A program
// that only tries them then does as it would there. Load it with `node --require`.

const fs = require("node:fs");
/** @type {any} Its loader has no public hook before Node 22. */
const Module = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const helpers = "drop every filter find flatMap forEach map reduce some take toArray";
const arrays = "findLast findLastIndex toReversed toSorted toSpliced with";
/** @type {[object, string][]} What each object has gained since, up to Node 25. */
const NEWER = [
  [
    globalThis,
    `structuredClone fetch Headers Request Response FormData Blob File BroadcastChannel crypto
    DOMException navigator CustomEvent WebSocket ReadableStream WritableStream TransformStream
    TextDecoderStream TextEncoderStream CompressionStream DecompressionStream Iterator Float16Array
    DisposableStack AsyncDisposableStack SuppressedError URLPattern`,
  ],
  [Array, "fromAsync"],
  [Array.prototype, arrays],
  [Object.getPrototypeOf(Int8Array.prototype), arrays],
  [ArrayBuffer.prototype, "resize transfer transferToFixedLength"],
  [Error, "isError"],
  [iterators, helpers],
  [Map, "groupBy"],
  [Map.prototype, "getOrInsert getOrInsertComputed"],
  [Math, "f16round sumPrecise"],
  [Object, "groupBy"],
  [process, "getBuiltinModule availableMemory constrainedMemory"],
  [Promise, "try withResolvers"],
  [Readable.prototype, helpers],
  [RegExp, "escape"],
  [
    Set.prototype,
    "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
  ],
  [String.prototype, "isWellFormed toWellFormed"],
];
const NEWER_MODULES = /^(node:)?(readline\/promises|inspector\/promises)$|^node:(test|sqlite|sea)/;

function hideExtras() {
  const hidden = new Set();
  for (const [owner, names] of NEWER) {
    for (const name of names.split(/\s+/)) {
      if (Object.getOwnPropertyNames(owner).includes(name)) hidden.add(name);
      Reflect.deleteProperty(owner, name);
    }
  }
  process.on("uncaughtExceptionMonitor", (error) => {
    const lacking = /(\w+) is not (?:defined|a function|a constructor)|Cannot find module '(.+)'/;
    const [, name, request] = lacking.exec(error?.message) ?? [];
    if (hidden.has(name) || NEWER_MODULES.test(request)) {
      fs.writeSync(2, `\ngridfall-too-new ${name ?? request}\n`);
    }
  });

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
