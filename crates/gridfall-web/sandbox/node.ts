// JavaScript, on the browser's own engine. A run is over when it has nothing left to do.

import { hideNewer, wantedBy } from "../../gridfall-stress/support/gridfall-newer.cjs";
import type { Message, Observed, Prepared, Program, Run, Task } from "../workers/protocol.ts";
import { nodeLibrary } from "./node-library.ts";
import { READ_LIST, Recorder } from "./recorder.ts";
import { asFunction, GUARD } from "./rewrite.ts";
import { serve } from "./serve.ts";
import { Timers } from "./timers.ts";

const EXIT = Symbol("exit");
const SCRIPT = "gridfall-program";
/** The clock is read once in so many turns of a loop. */
const TURNS_FOR_A_LOOK = 1024;
const MOST_FRAMES_SHOWN = 3;

let main: (...values: unknown[]) => unknown;
let programName = "";
let ownGlobals: Set<string> | undefined;
let onUncaught = (_error: unknown) => {};
let turns = 0;
let look = () => {};

Reflect.set(globalThis, GUARD, () => {
  if (--turns < 0) look();
});
addEventListener("error", (event) => {
  event.preventDefault();
  onUncaught(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason);
});

const channel = new MessageChannel();

/** Lets every promise that can settle do so. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

async function prepare({ name, source }: Program): Promise<Prepared> {
  programName = name;
  try {
    const { text, isModule, newerSyntax } = asFunction(source);
    // biome-ignore lint/security/noGlobalEval: running the user's program is this worker's job.
    main = globalThis.eval(`${text}\n//# sourceURL=${SCRIPT}`);
    const refusals: Message[] = isModule ? [["es-module"]] : [];
    return { refusals, notes: [], newerSyntax: isModule ? undefined : newerSyntax };
  } catch (error) {
    const place: { line: number; column: number } | undefined = Object(error).loc;
    if (!place) return { complaints: String(error) };
    const [line, mark] = [source.split("\n")[place.line - 1], `${" ".repeat(place.column)}^`];
    return { complaints: `${name}:${place.line}\n${line}\n${mark}\n${error}` };
  }
}

function trace(error: unknown): string {
  const frames = String(Object(error).stack).matchAll(new RegExp(`${SCRIPT}:(\\d+)`, "g"));
  const places = new Set(Array.from(frames, ([, line]) => `    at ${programName}:${line}\n`));
  return `\n${String(error)}\n${[...places].slice(0, MOST_FRAMES_SHOWN).join("")}`;
}

async function run(task: Task): Promise<Observed> {
  const recorder = new Recorder(task);
  const queue: (() => unknown)[] = [];
  let ending: Run["ending"] | undefined;
  let observed: Observed | undefined;
  const warm = ownGlobals !== undefined;

  // What follows the end, in a `finally` or a callback, would never have been printed.
  const end = (how: Run["ending"]) => {
    if (ending) return;
    ending = how;
    try {
      if (!recorder.stoppedFor) process.emit("exit");
    } finally {
      observed = recorder.finish(how, warm, (name) =>
        name === READ_LIST ? files.read : files.written,
      );
      turns = 0;
    }
  };
  const exit = (status: number): never => {
    end({ status: status & 0xff });
    throw EXIT;
  };
  const later = (next: () => void) => void queue.push(next);
  let tooNew: string | undefined;
  let lacking: string | undefined;
  const lack = (name: string) => {
    lacking ??= name;
    return exit(1);
  };
  const { globals, process, require, files } = nodeLibrary(task, recorder, { later, exit, lack });
  const timers = new Timers();
  look = () => {
    if (ending || recorder.mustStop()) exit(1);
    turns = TURNS_FOR_A_LOOK;
  };
  onUncaught = (error) => {
    if (ending) return;
    recorder.complain(trace(error));
    tooNew = wantedBy(error);
    end({ exception: error instanceof Error ? error.name : typeof error });
  };

  if (!warm && !task.withNewer) hideNewer();
  Object.assign(globalThis, globals, {
    gridfall$require: require,
    ...timers.globals,
  });
  ownGlobals ??= new Set(Object.keys(globalThis));
  const module = { exports: {} };
  const own = Object.assign(require, { main: module });
  queue.unshift(() => main.call(module.exports, module.exports, own, module, programName, "."));
  while ((queue.length || timers.isPending) && !ending && !recorder.mustStop()) {
    try {
      if (queue.length) queue.shift()?.();
      else timers.fireNext();
    } catch (error) {
      onUncaught(error);
    }
    await nextTask();
  }
  // A promise that nobody handles is told of a task later.
  await nextTask();
  try {
    end({ status: process.exitCode & 0xff });
  } catch {
    // A listener for the exit has thrown, and the run is recorded all the same.
  }
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  return { ...(observed as Observed), lacking, tooNew };
}

serve({ prepare, run });
