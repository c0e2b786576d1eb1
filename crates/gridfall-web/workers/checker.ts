// Serves the core's hunt: it builds a program in the sandbox, and has each job run there.

import type { Remote } from "comlink";
import { Box } from "./box.ts";
import { Clock } from "./clock.ts";
import type { Ask } from "./core.ts";
import { downloadRuntime } from "./download.ts";
import type * as Protocol from "./protocol.ts";
import type { Message, Program, Remarks, Remembered, Run, RuntimeName, Task } from "./protocol.ts";

/** The part is from 0 to 1, where it is known. */
export type OnProgress = (text: Message | string, part: number | null) => void;
export type Checked =
  | (Remarks & { outcome: Protocol.Outcome; remembered: Remembered[] })
  | { complaints: string }
  | { missingModule: string }
  | { lacking: string };

/** What every run of a check has in common. */
type Terms = Pick<Task, "mostOutput" | "withNewer">;

const PROGRESS_MILLIS = 80;
/** A remembered input is tiny as a rule, and the verdict is waiting. */
const RETRY_MILLIS = 2000;
const THREAD_CRASH = /^Exception in thread/;
const MISSING_MODULE = /(?:No module named|Cannot find module) '(.+?)'/;

export class Checker {
  /** They stay loaded from one check to the next. */
  private readonly boxes = new Map<RuntimeName, Box>();

  constructor(
    private readonly ask: Ask,
    private readonly frame: Remote<Protocol.Frame>,
  ) {}

  async check(
    program: Program,
    order: Protocol.Order,
    locale: Protocol.Locale,
    onProgress: OnProgress,
  ): Promise<Checked> {
    const show = throttled(onProgress);
    const { language } = program;
    const name = language === "Python" ? "python" : language === "JavaScript" ? "node" : "clang";
    let box = await this.box(name, show);
    onProgress(["starting"], null);
    await box.start();
    onProgress(["building"], null);
    const prepared = await box.prepare(program);
    if ("complaints" in prepared) return prepared;
    const { binary, notes, refusals, newerSyntax } = prepared;
    if (newerSyntax) refusals.push(tooNewForNode(newerSyntax));
    if (binary) {
      box = await this.box("wasi", show);
      await box.prepare({ ...program, binary });
    }

    const { mostOutput } = this.ask("start", order);
    const clock = new Clock();
    let finished: [number, Run] | null = null;
    const terms: Terms = { mostOutput, withNewer: false };
    for (;;) {
      const started = performance.now();
      const tick = { locale, now: clock.now, finished };
      const step: Protocol.Requests["step"][1] = this.ask("step", tick);
      if ("outcome" in step) {
        const { outcome } = step;
        const { failure, verdict } = outcome.views.en;
        const lacksCause = verdict === "wrong-answer" && !failure?.cause;
        if (lacksCause && clock.ranOut) notes.push(["cause-out-of-time"]);
        const remembered = await this.retry(box, order, failure?.input, terms);
        return { outcome, remembered, notes, refusals };
      }
      show(step.stage.text, step.stage.part);
      let task: Task = { ...step.job, ...terms };
      let observed = await box.run(task);
      const { tooNew } = observed;
      if (tooNew && !terms.withNewer) {
        // As in the command, it is tested with what it needs, and refused if that made a difference.
        terms.withNewer = true;
        task = { ...task, ...terms, fresh: true };
        observed = await box.run(task);
        if (observed.tooNew !== tooNew) refusals.push(tooNewForNode(tooNew));
      }
      noteThreadCrash(observed, notes);
      if (observed.lacking) return { lacking: observed.lacking };
      // A hunt starts with a fresh run on a tiny input.
      if (!finished) {
        const missing = observed.errors.join("\n").match(MISSING_MODULE);
        if (missing) return { missingModule: missing[1] };
        refusals.push(...(await filesRefused(box, task, observed)));
      }
      finished = [task.number, observed];
      const timedOut = observed.ending === "outOfTime";
      clock.advance(performance.now() - started, step.stage.isExplaining, timedOut);
    }
  }

  /** A hunt ends at its first failure, so it cannot say which other remembered inputs are fixed. */
  private async retry(
    box: Box,
    { judge, program, remembered }: Protocol.Order,
    failed: string | undefined,
    terms: Terms,
  ): Promise<Remembered[]> {
    if (failed === undefined) return remembered.map((input) => ({ input, state: "fixed" }));
    const all: Remembered[] = [{ input: failed, state: "fails" }];
    let isSlow = false;
    for (const input of remembered.filter((input) => input !== failed)) {
      const task = { number: 0, input, millis: RETRY_MILLIS, fresh: true, ...terms };
      const run: Run | undefined = isSlow ? undefined : await box.run(task);
      if (!run || run.ending === "outOfTime") {
        isSlow = true;
        all.push({ input, state: "untried" });
        continue;
      }
      const hasEnded = typeof run.ending === "object" && Reflect.get(run.ending, "status") === 0;
      const runs = [{ input, output: run.output, errors: [], status: 0, seconds: 0 }];
      const isFixed = hasEnded && !this.ask("mark", { judge, program, runs });
      all.push({ input, state: isFixed ? "fixed" : "fails" });
    }
    return all;
  }

  private async box(name: RuntimeName, show: OnProgress): Promise<Box> {
    const loaded = this.boxes.get(name);
    if (loaded) return loaded;
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    const files = await downloadRuntime(name, (bytes, total) => {
      show(["downloading", { done: megabytes(bytes), total: megabytes(total) }], bytes / total);
    });
    const box = new Box(this.frame, name, files);
    this.boxes.set(name, box);
    return box;
  }
}

function tooNewForNode(complaint: string): Message {
  return ["too-new", { version: "Node 16.13.1", complaint }];
}

/** A thread can die of an exception and leave the exit status 0. Once is enough to tell of that. */
function noteThreadCrash({ errors, output }: Run, notes: Message[]): void {
  const start = errors.findIndex((line) => THREAD_CRASH.test(line));
  if (start < 0 || !output.trim() || notes.some(([id]) => id === "thread-crashed")) return;
  notes.push(["thread-crashed", { trace: errors.slice(start).join("\n") }]);
}

/** A program that uses its files only where it finds them would pass on a judge. */
async function filesRefused(box: Box, task: Task, first: Protocol.Observed): Promise<Message[]> {
  const file = first.fileRead;
  const onJudge = file ? await box.run({ ...task, withoutFiles: true }) : first;
  const conduct = (run: Run) => JSON.stringify([run.ending, run.output]);
  const needsFile = file && conduct(onJudge) !== conduct(first);
  const refusals: Message[] = needsFile ? [["reads-file", { file }]] : [];
  if ((needsFile ? first : onJudge).wroteFile) refusals.push(["writes-file"]);
  return refusals;
}

function throttled(onProgress: OnProgress): OnProgress {
  let last = -Infinity;
  return (text, part) => {
    if (performance.now() < last + PROGRESS_MILLIS) return;
    last = performance.now();
    onProgress(text, part);
  };
}
