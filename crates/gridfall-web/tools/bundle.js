// Builds the site into target/playground. Every file but the page has its content's hash in its
// name, so that no cache can mix two releases. `--keep-core` leaves the Rust core as it was last built.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import * as zstd from "@bokuweb/zstd-wasm";
import { build } from "esbuild";
import { licences } from "./licences.js";
import { NODE_NAMES } from "./node-names.js";
import { CRATE, SITE, TARGET } from "./places.js";

const WASM = "wasm32-unknown-unknown";
const written = new Set(["index.html", "licences.txt"]);
/** @type {Set<string>} The paths of the files that have been bundled. */
const inputs = new Set();

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 * @param {(content: string | Uint8Array) => Promise<string | Uint8Array>} encode
 */
async function emit(name, content, encode = async (same) => same) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
  const address = name.replace(/\.\w+$/, `-${hash}$&`);
  const file = path.join(SITE, address);
  written.add(address);
  if (!(await fs.stat(file).catch(() => null))) {
    await fs.writeFile(`${file}.part`, await encode(content));
    await fs.rename(`${file}.part`, file);
  }
  return { address, bytes: (await fs.stat(file)).size };
}

/**
 * Its name does not end in `.gz`, which some hosts would unpack on the way.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
function pack(name, content) {
  return emit(`${name}.bin`, content, promisify(gzip));
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {string[]} first Modules that run before any other, whatever the order of imports.
 */
async function bundle(entry, constants = {}, first = []) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles, metafile } = await build({
    entryPoints: [path.join(CRATE, entry)],
    inject: first.map((file) => path.join(CRATE, file)),
    bundle: true,
    minify: true,
    format: "iife",
    charset: "utf8",
    write: false,
    metafile: true,
    define: Object.fromEntries(define),
    loader: { ".ftl": "text", ".h": "text", ".java": "text", ".py": "text" },
    // The runtimes ask for these only under Node.
    external: ["node:*", "fs", "fs/promises", "ws"],
    logLevel: "error",
  });
  for (const file of Object.keys(metafile.inputs)) inputs.add(file);
  return outputFiles[0].text;
}

/**
 * A runtime's worker, and the files of its package that the worker will ask for.
 * @param {string} name
 * @param {string} folder
 * @param {RegExp} wanted
 */
async function runtime(name, folder = ".", wanted = /^$/) {
  const home = path.join(CRATE, "node_modules", folder);
  const constants = { "import.meta.url": `sandbox:/${name}/`, NODE_NAMES };
  // Libraries take hold of `fetch` as they load.
  const script = await bundle(`sandbox/${name}.ts`, constants, ["sandbox/serve.ts"]);
  const names = (await fs.readdir(home)).filter((file) => wanted.test(file));
  const files = names.map(async (file) => [
    file,
    await pack(file, await fs.readFile(path.join(home, file))),
  ]);
  return { script: await pack(name, script), ...Object.fromEntries(await Promise.all(files)) };
}

/** @param {string} file */
function read(file) {
  return fs.readFile(path.join(CRATE, file), "utf8");
}

// A folder of its own, since the Rust that has this target may not be the usual one.
const cargo = [
  "rustc",
  "--locked",
  "--lib",
  "--crate-type=cdylib",
  "--profile=web",
  `--target=${WASM}`,
];
if (!process.argv.includes("--keep-core")) {
  const folder = ["--target-dir", path.join(TARGET, "wasm")];
  execFileSync("cargo", [...cargo, ...folder], { cwd: CRATE, stdio: "inherit" });
}
await fs.mkdir(SITE, { recursive: true });

const RUNTIMES = {
  python: await runtime("python", "pyodide", /\.(wasm|zip)$|-lock\.json$/),
  clang: await runtime("clang", "@yowasp/clang/gen", /\.(wasm|tar)$/),
  node: await runtime("node"),
  wasi: await runtime("wasi"),
};
const wasm = await fs.readFile(path.join(TARGET, "wasm", WASM, "web/gridfall_web.wasm"));
await zstd.init();
// Every visitor downloads the core, so it is worth the slower packing, and a decoder.
const core = await emit("core.zstd.bin", wasm, async () => zstd.compress(wasm, 19));
const inWorker = { RUNTIMES, ADDRESSES: { core: core.address } };
const worker = await emit("worker.js", await bundle("workers/main.ts", inWorker));
const frameScript = await bundle("sandbox/frame.ts");
const frame = (await read("sandbox/frame.html")).replace("/* frame.ts */", () => frameScript);
const sandbox = await emit("sandbox.html", frame);
const ADDRESSES = { worker: worker.address, sandbox: sandbox.address };
const script = await emit("page.js", await bundle("page/main.ts", { ADDRESSES }));
const style = await emit("page.css", await bundle("page/style.css"));
const icon = await emit("icon.svg", await read("page/icon.svg"));
const page = (await read("page/index.html"))
  .replace("main.ts", script.address)
  .replace("style.css", style.address)
  .replaceAll("icon.svg", icon.address);
await fs.writeFile(path.join(SITE, "index.html"), page);
await fs.writeFile(path.join(SITE, "licences.txt"), licences(inputs, WASM));

for (const old of await fs.readdir(SITE)) {
  if (!written.has(old)) await fs.rm(path.join(SITE, old));
}
