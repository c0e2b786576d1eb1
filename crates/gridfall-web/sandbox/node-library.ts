// As much of Node as solutions use to read and print, for one run.

import type { Task } from "../workers/protocol.ts";
import type { Recorder } from "./recorder.ts";

type Listener = (...values: unknown[]) => void;

/** What a run's library asks of its event loop. */
export interface Loop {
  later(task: () => void): void;
  exit(status: number): never;
}

class Emitter {
  private readonly listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  off(event: string, listener: Listener): this {
    this.listeners.set(event, this.listeners.get(event)?.filter((it) => it !== listener) ?? []);
    return this;
  }

  once(event: string, listener: Listener): this {
    const single: Listener = (...values) => {
      this.off(event, single);
      listener(...values);
    };
    return this.on(event, single);
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners.get(event) ?? []) listener.apply(this, values);
  }
}

class Bytes extends Uint8Array {
  static alloc = (size: number) => new Bytes(size);
  static allocUnsafe = Bytes.alloc;
  static concat = (parts: Uint8Array[]) => new Bytes(parts.flatMap((part) => [...part]));

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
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

function lineReader(input: string, loop: Loop) {
  const lines = input.split("\n").slice(0, -1);
  let isOpen = true;
  let asking: Listener | undefined;
  const reader = Object.assign(new Emitter(), {
    close() {
      if (!isOpen) return;
      isOpen = false;
      reader.emit("close");
    },
    question(_prompt: string, listener: Listener) {
      asking = listener;
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
    setPrompt() {},
    prompt() {},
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
  return reader;
}

export function nodeLibrary(task: Task, recorder: Recorder, loop: Loop) {
  const bytes = new Bytes(new TextEncoder().encode(task.input));
  const files = { read: "", written: "" };
  const open = (file: unknown) => {
    if (file === 0 || /^\.?\/?dev\/stdin$/.test(String(file))) return;
    if (task.withoutFiles) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    files.read ||= String(file);
  };
  const write = (file: unknown, data: string | Uint8Array) => {
    if (file === 1 || file === "/dev/stdout") recorder.print(data);
    else if (file === 2 || file === "/dev/stderr") recorder.complain(data);
    else files.written += data;
    if (recorder.stoppedFor) loop.exit(1);
    return data.length;
  };

  let encoded: unknown = bytes;
  let unread = true;
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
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
      return stdin;
    },
    existsSync: (file: string) => file === "/dev/stdin",
    writeSync: write,
    writeFileSync: write,
    appendFileSync: write,
    promises: {
      readFile: async (file: unknown, encoding?: unknown) => readFileSync(file, encoding),
    },
  };

  const writer = (fd: number) => ({ fd, write: (data: string) => write(fd, data) >= 0 });
  const process = Object.assign(new Emitter(), {
    stdin,
    stdout: writer(1),
    stderr: writer(2),
    platform: "linux",
    argv: ["node", "main.js"],
    env: { ONLINE_JUDGE: "true" },
    exitCode: 0,
    exit: (status?: number): never => loop.exit(status ?? process.exitCode),
    nextTick: (next: Listener, ...values: unknown[]) => queueMicrotask(() => next(...values)),
    cwd: () => ".",
  });
  const [log, error] = [1, 2].map((fd): Listener => {
    return (...values) => write(fd, `${format(...values)}\n`);
  });
  const console = { log, info: log, debug: log, table: log, dir: log, error, warn: error };
  const join = (...parts: string[]) => parts.join("/");
  const modules: Record<string, unknown> = {
    fs,
    "fs/promises": fs.promises,
    readline: { createInterface: () => lineReader(task.input, loop) },
    path: { join, resolve: join },
    os: { EOL: "\n", platform: () => process.platform },
    util: { format, inspect },
    events: { once: (on: Emitter, event: string) => new Promise((done) => on.once(event, done)) },
    process,
    console,
  };
  const require = (name: string) => {
    const key = name.replace(/^node:/, "");
    if (!Object.hasOwn(modules, key)) throw new Error(`Cannot find module '${name}'`);
    return modules[key];
  };
  return { globals: { process, console, Buffer: Bytes, global: globalThis }, require, files };
}
