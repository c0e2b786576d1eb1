// Python, on Pyodide. Starting it takes seconds, so a fresh run gets a copy of its memory instead.

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import check from "../../gridfall-stress/support/check.py";
import files from "../../gridfall-stress/support/files.py";
import type { Message, Observed, Prepared, Program, Run, Task } from "../workers/protocol.ts";
import host from "./host.py";
import { INPUT, LOG, Recorder } from "./recorder.ts";
import { serve } from "./serve.ts";

/** Emscripten's own view of the interpreter. */
interface Interpreter {
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  _free(pointer: number): void;
  _PyRun_SimpleString(code: number): number;
  _emscripten_stack_get_current(): number;
  __emscripten_stack_restore(pointer: number): void;
}

/** Where `host.py` leaves what it has to tell. */
const TOLD = "/work/run/gridfall-told";
const SIGINT = 2;
/** Python asks very often whether it is interrupted. The clock is read for one in so many. */
const ASKS_FOR_A_LOOK = 256;

let python: PyodideAPI;
let interpreter: Interpreter;
let recorder: Recorder | undefined;
/** These put the interpreter back to before any program, and to before its first run. */
let restoreEmpty: () => void;
let restorePrepared: () => void;
let state: "fresh" | "warm" | "broken" = "fresh";

function execute(code: string): boolean {
  const pointer = interpreter.stringToNewUTF8(code);
  const status = interpreter._PyRun_SimpleString(pointer);
  interpreter._free(pointer);
  return status === 0;
}

function snapshot(): () => void {
  const memory = interpreter.HEAPU8.slice();
  const stack = interpreter._emscripten_stack_get_current();
  return () => {
    interpreter.HEAPU8.set(memory);
    interpreter.__emscripten_stack_restore(stack);
    for (const stream of python.FS.streams.slice(3)) if (stream) python.FS.close(stream);
    state = "fresh";
  };
}

/** Reads a file, if it is there, and removes it. */
function take(path: string): string | undefined {
  if (!python.FS.analyzePath(path).exists) return undefined;
  const text = new TextDecoder().decode(python.FS.readFile(path));
  python.FS.unlink(path);
  return text;
}

async function start(image?: Blob): Promise<Blob | undefined> {
  // Pyodide wants a module worker, which a frame with no origin cannot start. It is bundled so
  // that it needs none.
  python = await loadPyodide({
    indexURL: "sandbox:/python/",
    createPyodideModule,
    _loadSnapshot: await image?.arrayBuffer(),
    _makeSnapshot: !image,
  });
  const made = image ? undefined : new Blob([python.makeMemorySnapshot() as BlobPart]);
  interpreter = Reflect.get(python, "_module");
  const writer = (method: "print" | "complain") => ({
    write(bytes: Uint8Array) {
      recorder?.[method](bytes);
      return bytes.length;
    },
  });
  python.setStdout(writer("print"));
  python.setStderr(writer("complain"));
  // This is meant to be shared memory, which takes special headers. A getter does as well.
  let asks = 0;
  const isDue = () =>
    recorder?.stoppedFor || (++asks % ASKS_FOR_A_LOOK === 0 && recorder?.mustStop());
  const signal = { get: () => (isDue() ? SIGINT : 0), set: () => {} };
  python.setInterruptBuffer(Object.defineProperty({}, 0, signal) as Uint8Array);

  python.FS.mkdirTree("/work/run");
  python.FS.chdir("/work/run");
  for (const [name, text] of Object.entries({
    check,
    gridfall_files: files,
    gridfall_host: host,
  })) {
    python.FS.writeFile(`/work/${name}.py`, text);
  }
  execute("import sys; sys.path.append('/work'); import ast, gridfall_files, gridfall_host");
  restoreEmpty = snapshot();
  return made;
}

async function prepare({ name, source, site }: Program): Promise<Prepared> {
  restoreEmpty();
  // The copy is UTF-8, whatever the original declares.
  python.FS.writeFile("/work/main.py", source.replace(/^((?:.*\n)??[ \t]*#.*?coding)[:=]/, "$1 "));
  execute(`gridfall_host.prepare(${JSON.stringify(name)}, "${site.pythonLevel ?? ""}")`);
  const told: { facts: string[] } | { complaints: string } = JSON.parse(take(TOLD) ?? "");
  if ("complaints" in told) return told;
  restorePrepared = snapshot();

  const refusals = told.facts.flatMap((fact): Message[] => {
    const [, kind, what] = fact.match(/^(\S*) ?(.*)/) ?? [];
    if (kind === "import" && site.forbiddenImports.includes(what)) {
      return [["forbidden-import", { module: what }]];
    }
    if (kind === "builtin" && site.forbiddenFunctions.includes(what)) {
      return [["forbidden-function", { name: what }]];
    }
    if (kind === "starts-processes" && !site.allowsSystemCalls) {
      return [["system-call", { name: what }]];
    }
    const complaint = what.replace("/work/main.py", () => name);
    const version = `Python 3.${site.pythonLevel}`;
    return kind === "too-new" ? [["too-new", { version, complaint }]] : [];
  });
  return { refusals, notes: [] };
}

async function run(task: Task): Promise<Observed> {
  if (state === "broken" || (state === "warm" && task.fresh)) restorePrepared();
  const warm = state === "warm";
  python.FS.writeFile("/work/stdin", task.input);
  if (task.withoutFiles) take(INPUT);
  else python.FS.writeFile(INPUT, task.input);

  const own = new Recorder(task);
  let ending: Run["ending"] = { status: 0 };
  recorder = own;
  state = "broken";
  try {
    const isWhole = execute("import gridfall_host; gridfall_host.run()");
    if (isWhole && !own.stoppedFor) state = "warm";
  } catch (error) {
    // Recursion through C code overflows the browser's stack, not Python's.
    own.complain(`\n${error}\n`);
    ending = { exception: error instanceof Error ? error.name : "Error" };
  }
  recorder = undefined;
  take(LOG);
  const told = take(TOLD);
  if (!told) return own.finish(ending, warm, take);
  const { lacking, ...toldEnding } = JSON.parse(told);
  return { ...own.finish(toldEnding, warm, take), lacking };
}

serve({ prepare, run }, start);
