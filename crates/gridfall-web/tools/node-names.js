// The names that Node has, so that the sandbox can tell what it lacks from what is misspelt.

import { builtinModules, createRequire } from "node:module";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";

const MODULES =
  "assert buffer console events fs fs/promises os path perf_hooks process readline util";

/**
 * @param {object | null} object
 * @returns {string[]}
 */
function members(object) {
  if (!object || object === Object.prototype) return [];
  return [...Object.getOwnPropertyNames(object), ...members(Object.getPrototypeOf(object))];
}

const require = createRequire(import.meta.url);
const stream = new PassThrough();

export const NODE_NAMES = {
  modules: builtinModules,
  ...Object.fromEntries(MODULES.split(" ").map((name) => [name, members(require(name))])),
  "process.stdin": members(stream),
  "process.stdout": members(stream),
  "readline.Interface": members(createInterface({ input: stream })),
};
