// Keeps what one run prints, and says when it must be stopped.

import type { Observed, Run, Task } from "../workers/protocol.ts";

/** The names that the hooks of `stress` give a program's data files. */
export const INPUT = "gridfall-input.txt";
export const OUTPUT = "gridfall-output.txt";
export const LOG = "gridfall-log.txt";
export const READ_LIST = "gridfall-read.txt";

const KEPT_ERRORS = 4096;
const ERROR_LINES = 6;

export class Recorder {
  private readonly started = performance.now();
  // A judge would see a byte-order mark, so it must stay in sight.
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private output = "";
  private errors = "";
  private printed = 0;
  stoppedFor?: Run["ending"];

  constructor(private readonly task: Task) {}

  print(data: string | Uint8Array): void {
    this.printed += data.length;
    if (this.printed > this.task.mostOutput) this.stoppedFor ??= "tooMuchOutput";
    if (this.stoppedFor) return;
    this.output += typeof data === "string" ? data : this.decoder.decode(data, { stream: true });
  }

  complain(data: string | Uint8Array): void {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    this.errors = (this.errors + text).slice(-KEPT_ERRORS);
  }

  mustStop(): boolean {
    if (performance.now() - this.started > this.task.millis) this.stoppedFor ??= "outOfTime";
    return this.stoppedFor !== undefined;
  }

  /** `file` gives one of the hooks' files, if the run has left it. */
  finish(
    ending: Run["ending"],
    warm: boolean,
    file: (name: string) => Uint8Array | string | undefined,
  ): Observed {
    const [written, list] = [file(OUTPUT), file(READ_LIST)];
    const wroteFile = this.printed === 0 && Boolean(written?.length);
    if (wroteFile) this.print(written ?? "");
    const names = typeof list === "string" ? list : new TextDecoder().decode(list);
    const errors = this.errors.split("\n").filter((line) => line.trim());
    return {
      ending: this.stoppedFor ?? ending,
      output: this.stoppedFor ? "" : this.output,
      errors: errors.slice(-ERROR_LINES),
      millis: Math.round(performance.now() - this.started),
      warm,
      fileRead: names.split("\n")[0],
      wroteFile,
    };
  }
}
