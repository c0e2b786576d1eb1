// One runtime's worker in the sandbox, seen from outside. It is replaced when it does not answer.

import { type Remote, transfer, wrap } from "comlink";
import { keepImage, keptImage } from "./images.ts";
import type { Frame, Observed, Prepared, Program, Runtime, RuntimeName, Task } from "./protocol.ts";

/** How much longer than a run's limit to wait. A runtime that can stop a run itself is given time
 * to, since a new worker costs more, and a browser lets the old one spin for a while. */
const GRACE_MILLIS: Record<RuntimeName, number> = { python: 3000, node: 1000, clang: 0, wasi: 100 };

export class Box {
  private worker?: Remote<Runtime>;
  private program?: Program;
  /** Whether a program has run in the worker. Only JavaScript leaves traces that cannot be wiped. */
  private isTainted = false;

  constructor(
    private readonly frame: Remote<Frame>,
    private readonly name: RuntimeName,
    private readonly files: Record<string, Blob>,
  ) {}

  async start(): Promise<Remote<Runtime>> {
    if (this.worker) return this.worker;
    const { port1, port2 } = new MessageChannel();
    const { script, ...files } = this.files;
    await this.frame.start(this.name, script, transfer(port2, [port2]));
    const worker = wrap<Runtime>(port1);
    const kept = this.name === "python" && (await keptImage(this.name));
    const made = await worker.load(kept ? { ...files, image: kept } : files);
    if (made) keepImage(this.name, made);
    this.worker = worker;
    return worker;
  }

  async prepare(program: Program): Promise<Prepared> {
    if (this.isTainted) await this.stop();
    this.program = program;
    return (await this.start()).prepare(program);
  }

  async run(task: Task): Promise<Observed> {
    const needsNewWorker = !this.worker || (task.fresh && this.isTainted);
    if (needsNewWorker && this.program) await this.prepare(this.program);
    const worker = await this.start();
    this.isTainted = this.name === "node";
    const late = Promise.withResolvers<undefined>();
    const timer = setTimeout(late.resolve, task.millis + GRACE_MILLIS[this.name]);
    const observed = await Promise.race([worker.run(task), late.promise]);
    clearTimeout(timer);
    if (observed) return observed;
    await this.stop();
    return { ending: "outOfTime", output: "", errors: [], millis: task.millis, warm: !task.fresh };
  }

  private async stop(): Promise<void> {
    this.worker = undefined;
    this.isTainted = false;
    await this.frame.stop(this.name);
  }
}
