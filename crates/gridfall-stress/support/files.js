// Points the files that a program opens at the input and the output of its run.
// Load it with `node --require`, in the folder of the run.

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const path = require("node:path");

const [INPUT, OUTPUT, READ_LIST] = ["input", "output", "read"].map((name) =>
  path.resolve(`gridfall-${name}.txt`),
);
const { openSync, writeSync, closeSync } = fs;

/**
 * A relative path is one of the program's data files, and so is any with such an ending.
 * @param {string} name
 */
function isData(name) {
  if (path.basename(name).startsWith("gridfall-")) return false;
  return /\.(txt|inp?|out|dat|ans)$/i.test(name) || !path.isAbsolute(name);
}

/**
 * @param {unknown} file
 * @param {boolean} writes
 */
function redirected(file, writes) {
  if (typeof file !== "string") return file;
  // Windows has no such file. The input has no name in a run that is to be as on a judge.
  if (/^\.?\/?dev\/stdin$/.test(file)) return fs.existsSync(INPUT) ? INPUT : 0;
  if (!isData(file)) return file;
  if (writes) return OUTPUT;
  const list = openSync(READ_LIST, "a");
  // A path that was made from `__dirname` names a folder that the user has never seen.
  writeSync(list, `${file.startsWith(__dirname) ? path.basename(file) : file}\n`);
  closeSync(list);
  return INPUT;
}

/**
 * @param {any} owner
 * @param {string[]} names
 * @param {(flags: unknown) => boolean} writes
 */
function hook(owner, names, writes) {
  for (const name of names.filter((name) => name in owner)) {
    const real = owner[name];
    owner[name] = (/** @type {unknown[]} */ ...[file, ...rest]) =>
      real(redirected(file, writes(rest[0])), ...rest);
  }
}

for (const owner of [fs, fs.promises]) {
  hook(owner, ["readFile", "readFileSync", "createReadStream"], () => false);
  hook(owner, ["writeFile", "writeFileSync", "createWriteStream"], () => true);
  hook(owner, ["appendFile", "appendFileSync"], () => true);
  hook(owner, ["open", "openSync"], (flags) => typeof flags === "string" && /[wa]/.test(flags));
}
syncBuiltinESMExports();

// Programs ask for the platform to learn whether they are on the judge. Node's own modules do not
// go through this global, and still get the truth.
if (process.platform !== "linux") {
  globalThis.process = new Proxy(process, {
    get: (real, name) => (name === "platform" ? "linux" : Reflect.get(real, name)),
  });
}
