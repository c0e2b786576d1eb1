// As much of Node as solutions use, for one run. What Node has beyond that ends the run with no
// verdict, so that the user is never blamed for it.

import { Buffer } from "buffer";
import { NEWER_MODULES } from "../../gridfall-stress/support/gridfall-newer.cjs";
import type { Task } from "../workers/protocol.ts";
import type { Recorder } from "./recorder.ts";

/** The descriptor of whichever file a program opens to read. */
const DATA_FILE = 3;
/** What is written to such a file is no answer. */
const LOG = /(log|debug|error|trace|\.csv)[^/\\]*$/i;

type Listener = (...values: unknown[]) => void;

/** What a run's library asks of its event loop. */
export interface Loop {
  later(task: () => void): void;
  exit(status: number): never;
  lack(name: string): never;
}

class Emitter {
  private readonly byEvent = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.byEvent.set(event, [...(this.byEvent.get(event) ?? []), listener]);
    return this;
  }

  off(event: string, listener: Listener): this {
    this.byEvent.set(event, this.byEvent.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  once(event: string, listener: Listener): this {
    const single: Listener = (...values) => {
      this.off(event, single);
      listener(...values);
    };
    return this.on(event, single);
  }

  addListener = this.on;
  removeListener = this.off;

  removeAllListeners(event?: string): this {
    if (event) this.byEvent.delete(event);
    else this.byEvent.clear();
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.byEvent.get(event) ?? []) listener.apply(this, values);
  }
}

/** Only a string or a number can be part of a right answer, so the rest need not look as in Node. */
function inspect(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `[ ${value.map(inspect).join(", ")} ]`;
  return Object.is(value, -0) ? "-0" : String(value);
}

function format(...values: unknown[]): string {
  if (typeof values[0] === "string" && values.length > 1) {
    const fill = (gap: string) => (values.length > 1 ? inspect(values.splice(1, 1)[0]) : gap);
    values[0] = values[0].replace(/%[sdi]/g, fill);
  }
  return values.map(inspect).join(" ");
}

/** The same object, but that asking it for what only Node's has ends the run. */
function standIn<Kind extends object>(name: string, object: Kind, loop: Loop): Kind {
  const real = new Set<string | symbol>(NODE_NAMES[name]);
  return new Proxy(object, {
    get(own, key) {
      if (!(key in own) && real.has(key)) loop.lack(`${name}.${String(key)}`);
      return Reflect.get(own, key);
    },
  });
}

function assertions() {
  const ok = (holds: unknown, message = "The expression evaluated to a falsy value") => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const strictEqual = (a: unknown, b: unknown) => ok(Object.is(a, b), `${a} !== ${b}`);
  return Object.assign(ok, { ok, strictEqual });
}

/** `show` writes to the interface's output, if it has one. */
function lineReader(input: string, loop: Loop, show: (text: string) => void, prompt = "> ") {
  const lines = input.split("\n").slice(0, -1);
  let isOpen = true;
  let asking: Listener | undefined;
  const reader = Object.assign(new Emitter(), {
    close() {
      if (!isOpen) return;
      isOpen = false;
      reader.emit("close");
    },
    question(query: string, listener: Listener) {
      show(query);
      asking = listener;
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
    setPrompt(text: string) {
      prompt = text;
    },
    prompt: () => show(prompt),
    pause() {},
    resume() {},
  });
  loop.later(() => {
    // As in Node, the lines that have been read still come after a `close`.
    for (const line of lines) {
      const asker = asking;
      asking = undefined;
      if (asker) asker(line);
      else reader.emit("line", line);
    }
    loop.later(reader.close);
  });
  return standIn("readline.Interface", reader, loop);
}

export function nodeLibrary(task: Task, recorder: Recorder, loop: Loop) {
  const bytes = Buffer.from(task.input);
  const files = { read: "", written: "" };
  const open = (file: unknown) => {
    if (file === 0 || file === DATA_FILE || /^\.?\/?dev\/stdin$/.test(String(file))) return;
    if (task.withoutFiles) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    files.read ||= String(file);
  };
  const write = (file: unknown, data: string | Uint8Array) => {
    if (typeof data !== "string" && !(data instanceof Uint8Array)) {
      throw new TypeError(`The data must be of type string. Received type ${typeof data}`);
    }
    if (file === 1 || file === "/dev/stdout") recorder.print(data);
    else if (file === 2 || file === "/dev/stderr") recorder.complain(data);
    else if (!LOG.test(String(file))) files.written += data;
    if (recorder.stoppedFor) loop.exit(1);
    return data.length;
  };

  let encoded: unknown = bytes;
  let unread = true;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    isTTY: undefined,
    setEncoding() {
      encoded = task.input;
      return stdin;
    },
    read() {
      const chunk = unread ? encoded : null;
      unread = false;
      return chunk;
    },
    async *[Symbol.asyncIterator]() {
      yield encoded;
    },
    resume: (): unknown => stdin,
    pause: (): unknown => stdin,
  });
  loop.later(() => stdin.emit("readable"));
  loop.later(() => stdin.emit("data", encoded));
  loop.later(() => stdin.emit("end"));

  let position = 0;
  const readFileSync = (file: unknown, encoding?: unknown) => {
    open(file);
    return encoding ? task.input : bytes;
  };
  const fs = {
    readFileSync,
    readFile(file: unknown, ...rest: unknown[]) {
      const data = readFileSync(file, rest.length > 1);
      loop.later(() => (rest.at(-1) as Listener)(null, data));
    },
    readSync(_file: number, into: Uint8Array, offset = 0, length = into.length - offset) {
      const part = bytes.subarray(position, position + length);
      into.set(part, offset);
      position += part.length;
      return part.length;
    },
    createReadStream(file: unknown) {
      open(file);
      return standIn("process.stdin", stdin, loop);
    },
    openSync(file: unknown, flags = "r") {
      if (flags !== "r") loop.lack("fs.openSync");
      open(file);
      return DATA_FILE;
    },
    closeSync() {},
    mkdirSync() {},
    renameSync() {},
    rmSync() {},
    unlinkSync() {},
    existsSync: (file: string) => file === "/dev/stdin",
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    promises: {
      readFile: async (file: unknown, encoding?: unknown) => readFileSync(file, encoding),
    },
  };

  const writer = (fd: number) => {
    const stream = Object.assign(new Emitter(), {
      fd,
      isTTY: undefined,
      write(data: string, ...rest: unknown[]) {
        write(fd, data);
        const done = rest.at(-1);
        if (typeof done === "function") loop.later(() => done());
        return true;
      },
    });
    return standIn("process.stdout", stream, loop);
  };
  const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));
  const process = Object.assign(new Emitter(), {
    stdin: standIn("process.stdin", stdin, loop),
    stdout: writer(1),
    stderr: writer(2),
    platform: "linux",
    argv: ["node", "main.js"],
    env: {},
    exitCode: 0,
    exit: (status?: number): never => loop.exit(status ?? process.exitCode),
    nextTick: (next: Listener, ...values: unknown[]) => queueMicrotask(() => next(...values)),
    cwd: () => ".",
    hrtime: Object.assign(() => loop.lack("process.hrtime"), { bigint: nanoseconds }),
  });
  const [log, error] = [1, 2].map((fd): Listener => {
    return (...values) => write(fd, `${format(...values)}\n`);
  });
  const console = {
    ...{ log, info: log, debug: log, table: log, dir: log, error, warn: error, trace: error },
    assert: (holds: unknown, ...values: unknown[]) => holds || error("Assertion failed", ...values),
    time() {},
    timeEnd: (label = "default") => log(`${label}: 0ms`),
  };
  type Options = { output?: { write(text: string): void }; prompt?: string };
  const createInterface = ({ output, prompt }: Options) =>
    lineReader(task.input, loop, (text) => output?.write(text), prompt);
  const join = (...parts: string[]) => parts.join("/");
  const once = (emitter: Emitter, event: string) =>
    new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));
  const promises = standIn("fs/promises", fs.promises, loop);
  const own: Record<string, object> = {
    assert: assertions(),
    buffer: { Buffer },
    console,
    events: Object.assign(class extends Emitter {}, { EventEmitter: Emitter, once }),
    fs: { ...fs, promises },
    "fs/promises": promises,
    os: { EOL: "\n", platform: () => process.platform },
    path: { join, resolve: join },
    perf_hooks: { performance },
    process,
    readline: { createInterface },
    util: { format },
  };
  const modules = new Map(Object.keys(own).map((name) => [name, standIn(name, own[name], loop)]));
  const require = (name: string) => {
    const key = name.replace(/^node:/, "");
    if (modules.has(key)) return modules.get(key);
    if (NODE_NAMES.modules.includes(key) && !NEWER_MODULES.test(name))
      loop.lack(`require("${name}")`);
    throw new Error(`Cannot find module '${name}'`);
  };
  const globals = {
    process: modules.get("process"),
    console: modules.get("console"),
    Buffer,
    global: globalThis,
  };
  return { globals, process, require, files };
}
