// Runs a compiled program. Each run has an instance and a memory of its own.

import * as shim from "@bjorn3/browser_wasi_shim";
import type { Observed, Prepared, Program, Run, Task } from "../workers/protocol.ts";
import { INPUT, Recorder } from "./recorder.ts";
import { serve } from "./serve.ts";

let module: WebAssembly.Module;

/** A call that could be suspended gets a stack of its own, in Chromium twice as large as a worker's.
 * A recursive fill of the largest cave needs that. */
const onLargerStack: (start: () => void) => () => unknown =
  Reflect.get(WebAssembly, "promising") ?? ((start) => start);

async function prepare({ binary }: Program): Promise<Prepared> {
  if (binary) module = await WebAssembly.compile(binary);
  return { refusals: [], notes: [] };
}

async function run(task: Task): Promise<Observed> {
  const input = new shim.File(new TextEncoder().encode(task.input));
  const files = new Map<string, shim.Inode>([["dev", new shim.Directory([["stdin", input]])]]);
  if (!task.withoutFiles) files.set(INPUT, input);
  const writer = (method: "print" | "complain") =>
    new shim.ConsoleStdout((bytes) => {
      recorder[method](bytes);
      if (recorder.mustStop()) throw new shim.WASIProcExit(1);
    });
  const streams = [new shim.OpenFile(input), writer("print"), writer("complain")];
  const folder = new shim.PreopenDirectory("/", files);
  const system = new shim.WASI(["main"], [], [...streams, folder], { debug: false });
  const imports = { wasi_snapshot_preview1: system.wasiImport };
  const instance = await WebAssembly.instantiate(module, imports);
  system.initialize(instance as never);

  const recorder = new Recorder(task);
  let ending: Run["ending"];
  try {
    await onLargerStack(instance.exports._start as () => void)();
    ending = { status: 0 };
  } catch (error) {
    if (error instanceof shim.WASIProcExit) {
      ending = { status: error.code & 0xff };
    } else {
      recorder.complain(`\n${error}\n`);
      ending = { exception: error instanceof Error ? error.name : "Error" };
    }
  }
  return recorder.finish(ending, false, (name) => (files.get(name) as shim.File | undefined)?.data);
}

serve({ prepare, run });
