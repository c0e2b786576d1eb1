// Points the files that a program opens at the input and the output of its run, and leaves undone
// what else it would do to them. Load it with `node --require`, in the folder of the run.

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const path = require("node:path");

const [INPUT, OUTPUT, LOG, READ_LIST] = ["input", "output", "log", "read"].map((name) =>
  path.resolve(`gridfall-${name}.txt`),
);
const { openSync, writeSync, closeSync } = fs;
const CHANGES = "unlink rm rmdir mkdir rename truncate chmod utimes copyFile cp link symlink";

/**
 * @param {unknown} file
 * @param {boolean} writes
 */
function redirected(file, writes) {
  const isPath = typeof file === "string" || file instanceof URL || Buffer.isBuffer(file);
  if (!isPath) return file;
  const given = String(file);
  const name = path.basename(given);
  // Windows has no such file. The input has no name in a run that is to be as on a judge.
  if (/^\.?\/?dev\/stdin$/.test(given)) return fs.existsSync(INPUT) ? INPUT : 0;
  if (name.startsWith("gridfall-") || /^\/(dev|proc)\//.test(given)) return file;
  if (writes) return /log|debug|error|trace|\.csv/i.test(name) ? LOG : OUTPUT;
  // A relative path is one of the program's data files, and so is any with such an ending.
  const isRelative = !path.isAbsolute(given) && !given.startsWith("file:");
  if (!isRelative && !/\.(txt|inp?|out|dat|ans)$/i.test(name)) return file;
  const list = openSync(READ_LIST, "a");
  // A path that was made from `__dirname` names a folder that the user has never seen.
  writeSync(list, `${given.startsWith(__dirname) ? name : given}\n`);
  closeSync(list);
  return INPUT;
}

/** @param {unknown} flags */
function isForWriting(flags) {
  const { O_WRONLY, O_RDWR } = fs.constants;
  if (typeof flags === "number") return (flags & (O_WRONLY | O_RDWR)) !== 0;
  return typeof flags === "string" && /[wa+]/.test(flags);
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
  hook(owner, ["open", "openSync"], isForWriting);
}
for (const name of CHANGES.split(" ")) {
  Reflect.set(fs, `${name}Sync`, () => {});
  Reflect.set(fs, name, (/** @type {any[]} */ ...args) => process.nextTick(args.pop(), null));
  Reflect.set(fs.promises, name, async () => {});
}
syncBuiltinESMExports();

// Programs ask for the platform to learn whether they are on the judge. Node's own modules do not
// go through this global, and still get the truth.
if (process.platform !== "linux") {
  globalThis.process = new Proxy(process, {
    get: (real, name) => (name === "platform" ? "linux" : Reflect.get(real, name)),
  });
}
