// Runs a script again and again in this process. A run is over when it has nothing left to do.
//
// Usage: node host.js SCRIPT. The protocol is described in src/run/host.rs.

const { Console } = require("node:console");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");

const [script] = process.argv.splice(2);
const streams = ["STDIN", "STDOUT", "STDERR"].map((name) => String(process.env[`GRIDFALL_${name}`]));
const { openSync, readSync, writeSync, closeSync } = fs;
const parameters = ["exports", "require", "module", "__filename", "__dirname"];
const source = fs.readFileSync(script, "utf8").replace(/^#!/, "//");
const main = vm.compileFunction(source, parameters);
const ownGlobals = new Set(Object.keys(globalThis));
const EXIT = Symbol("exit");

/** @type {number[]} The files that stand for the descriptors 0, 1 and 2 in this run. */
let files = [];
let exited = false;

for (const name of [
  "read",
  "readSync",
  "readFile",
  "readFileSync",
  "fstatSync",
  "write",
  "writeSync",
  "writeFileSync",
]) {
  const real = Reflect.get(fs, name);
  Reflect.set(fs, name, (/** @type {unknown[]} */ ...[file, ...rest]) => {
    if (exited) throw EXIT;
    return real((typeof file === "number" && files[file]) || file, ...rest);
  });
}

process.exit = (code) => {
  if (!exited) process.exitCode = code ?? process.exitCode;
  exited = true;
  throw EXIT;
};

process.on("uncaughtException", (/** @type {unknown} */ error) => {
  if (exited) return;
  writeSync(files[2], `${error instanceof Error ? error.stack : String(error)}\n`);
  process.exitCode = 1;
  exited = true;
});

/** @param {number} file */
function writerTo(file) {
  return new Writable({
    write(chunk, _encoding, done) {
      // What follows an exit, in a `finally` or a callback, would never have been printed.
      if (!exited) writeSync(file, chunk);
      done();
    },
  });
}

function run() {
  files = streams.map((name, index) => openSync(name, index ? "a" : "r"));
  const stdin = new Readable({
    read() {
      this.push(fs.readFileSync(0));
      this.push(null);
    },
  });
  const [stdout, stderr] = files.slice(1).map(writerTo);
  for (const [fd, [name, stream]] of Object.entries({ stdin, stdout, stderr }).entries()) {
    Object.defineProperty(process, name, {
      value: Object.assign(stream, { fd }),
      configurable: true,
    });
  }
  globalThis.console = new Console(stdout, stderr);
  const module = { exports: {} };
  const ownRequire = Object.assign(createRequire(script), { main: module });
  // The program's own modules start afresh too.
  for (const name of Object.keys(ownRequire.cache)) delete ownRequire.cache[name];
  main.call(module.exports, module.exports, ownRequire, module, script, path.dirname(script));
}

function finish() {
  exited &&= process.listenerCount("exit") === 0;
  process.emit("exit", Number(process.exitCode ?? 0));
  process.removeAllListeners("exit");
  for (const file of files) closeSync(file);
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  writeSync(1, `${process.exitCode ?? 0}\n`);
  process.exitCode = 0;
  exited = false;
}

writeSync(1, "0\n");
process.on("beforeExit", () => {
  if (files.length) finish();
  files = [];
  if (readSync(0, Buffer.alloc(1))) setImmediate(run);
});
