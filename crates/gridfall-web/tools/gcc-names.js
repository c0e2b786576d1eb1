// Asks this machine's GCC which names each standard header declares, and writes gcc-names.json.
// Run it with `node tools/gcc-names.js` when the judges' compiler changes.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { NEEDS_HEADER } from "../sandbox/gcc.js";

const HEADERS = `bits/stdc++.h algorithm array bitset cassert cctype climits cmath cstdint cstdio
  cstdlib cstring ctime deque fstream functional iomanip iostream limits list map memory numeric
  queue set sstream stack string tuple unordered_map unordered_set utility vector assert.h ctype.h
  limits.h math.h memory.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h`.split(/\s+/);
/** What people call their own globals. */
const PLAUSIBLE = /\b[a-z][a-z0-9]{1,8}\b/g;
/** The functions for each width of floating point, which nobody's name clashes with. */
const SIZED = /(32|64|128)x?$/;

/**
 * @param {string[]} options
 * @param {string} input
 */
function gcc(options, input) {
  const settings = { input, encoding: /** @type {const} */ ("utf8"), maxBuffer: 1 << 28 };
  return spawnSync(
    "g++",
    [...options, "-w", "-fno-diagnostics-show-caret", "-xc++", "-"],
    settings,
  );
}

/**
 * The names that can be used from `std`, and those that a global variable cannot have.
 * @param {string} standard
 * @param {string} header
 * @param {string[]} names
 */
function probe(standard, header, names) {
  const uses = names.map((name) => `namespace probe_${name} { using std::${name}; }`);
  const variables = names.map((name) => `char ${name}[2];`);
  const source = [header && `#include <${header}>`, ...uses, ...variables].join("\n");
  const { stderr } = gcc([`-std=${standard}`, "-fsyntax-only"], source);
  const faults = stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm);
  const failed = new Set(Array.from(faults, ([, line]) => Number(line) - 2));
  return {
    std: names.filter((_, index) => !failed.has(index)),
    global: names.filter((_, index) => failed.has(names.length + index)),
  };
}

/** @param {string} standard */
function table(standard) {
  /** @type {Record<string, Map<string, string[]>>} For each name, a digit for each header. */
  const found = { std: new Map(), global: new Map() };
  for (const [index, header] of HEADERS.entries()) {
    const text = gcc([`-std=${standard}`, "-E", "-P", "-dN"], `#include <${header}>`).stdout;
    const macros = new Set(
      gcc([`-std=${standard}`, "-E", "-dM"], `#include <${header}>`).stdout.match(
        /(?<=^#define )\w+/gm,
      ),
    );
    const needed = [...NEEDS_HEADER.keys()];
    const all = [...new Set([...(text.match(PLAUSIBLE) ?? []), ...needed])];
    const names = all.filter((name) => !SIZED.test(name) && !macros.has(name));
    const keywords = probe(standard, "", names).global;
    const declared = probe(
      standard,
      header,
      names.filter((name) => !keywords.includes(name)),
    );
    declared.global.push(...needed.filter((name) => macros.has(name)));
    for (const [scope, scoped] of Object.entries(declared)) {
      for (const name of scoped) {
        const digits = found[scope].get(name) ?? HEADERS.map(() => "0");
        found[scope].set(name, digits.with(index, "1"));
      }
    }
  }
  return { std: grouped(found.std), global: grouped(found.global) };
}

/** @param {Map<string, string[]>} digitsByName */
function grouped(digitsByName) {
  /** @type {Record<string, string>} */
  const groups = {};
  for (const name of [...digitsByName.keys()].sort()) {
    const key = digitsByName.get(name)?.join("") ?? "";
    groups[key] = key in groups ? `${groups[key]} ${name}` : name;
  }
  return groups;
}

const compiler = gcc(["--version"], "").stdout.split("\n")[0];
const names = { compiler, headers: HEADERS.join(" "), 14: table("gnu++14"), 17: table("gnu++17") };
writeFileSync(
  new URL("../sandbox/gcc-names.json", import.meta.url),
  `${JSON.stringify(names, null, 2)}\n`,
);
