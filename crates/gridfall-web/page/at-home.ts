// For Java: a download that runs the program on some inputs, and the marking of what it wrote.

import type { HomeRun, Judge, Requests } from "../workers/protocol.ts";
import { Core } from "./core.ts";
import { element, html, onClick } from "./elements.ts";
import runAll from "./RunAll.java";
import { plainResult, type Result, showResult } from "./result.ts";
import { locale } from "./words.ts";

const HEADING = /^### (\S+ \w+) (\d+) (status|stopped) (-?\d+)\n/m;
const ERROR_LINES = 6;

export class AtHomePanel {
  private readonly core = new Core();
  private readonly sets = new Map<string, Requests["inputs"][1]>();

  constructor(private readonly judge: () => Judge) {
    onClick("download", () => whileDisabled("download", this.download(judge())));
    onClick("mark", async () => showResult(await whileDisabled("mark", this.mark(judge()))));
  }

  draw(): void {
    const { name, site } = this.judge();
    const source = `${site.mainClass}.java`;
    element("java-command").textContent =
      `javac -encoding UTF-8 ${source} RunAll.java\njava -cp . RunAll`;
    element("install-commands").textContent =
      `cargo install --locked --path crates/gridfall\ngridfall stress ${name} ${source}`;
  }

  private async inputs(judge: string) {
    const set = this.sets.get(judge) ?? (await this.core.ask("inputs", { judge }));
    this.sets.set(judge, set);
    return { inputs: set.inputs, label: `${judge} ${set.digest}` };
  }

  private async download({ name, site }: Judge): Promise<void> {
    const { inputs, label } = await this.inputs(name);
    const source = runAll
      .replace("@MAIN_CLASS@", site.mainClass)
      .replace("@LABEL@", label)
      .replace('"@INPUTS@"', inputs.map((it) => JSON.stringify(it)).join(",\n        "));
    html("a", { href: URL.createObjectURL(new Blob([source])), download: "RunAll.java" }).click();
  }

  private async mark({ name, site }: Judge): Promise<Result> {
    const { inputs, label } = await this.inputs(name);
    const runs = readRuns(element<HTMLTextAreaElement>("outputs").value, label, inputs);
    if (typeof runs === "string") return plainResult("plain", "no-verdict", [[runs]]);
    const program = `${site.mainClass}.java`;
    const views = await this.core.ask("mark", { judge: name, program, runs });
    if (views) return () => views[locale];
    if (runs.length < inputs.length) return plainResult("plain", "no-verdict", [["outputs-cut"]]);
    return plainResult("good", "outputs-right", [["outputs-sample", { count: runs.length }]]);
  }
}

async function whileDisabled<Value>(id: string, work: Promise<Value>): Promise<Value> {
  const button = element<HTMLButtonElement>(id);
  button.disabled = true;
  return work.finally(() => {
    button.disabled = false;
  });
}

/** The runs that `RunAll.java` wrote, or the id of the message that says why there are none. */
function readRuns(text: string, label: string, inputs: string[]): HomeRun[] | string {
  const [whole, end] = text.split(/^### end$/m);
  const parts = whole.split(HEADING).slice(1);
  if (!parts.length) return "outputs-unknown";
  if (end === undefined) return "outputs-cut";
  const runs: HomeRun[] = [];
  while (parts.length) {
    const [found, number, ending, amount, printed] = parts.splice(0, 5);
    const input = inputs[runs.length];
    if (found !== label) return "outputs-of-other";
    if (!input || Number(number) !== runs.length + 1) return "outputs-cut";
    const [output, errors = ""] = printed.split(/^### errors\n/m);
    const hasEnded = ending === "status";
    runs.push({
      input,
      output: output.replace(/\n$/, ""),
      errors: errors.split("\n").filter(Boolean).slice(0, ERROR_LINES),
      status: hasEnded ? Number(amount) : null,
      seconds: hasEnded ? 0 : Number(amount),
    });
  }
  return runs;
}
