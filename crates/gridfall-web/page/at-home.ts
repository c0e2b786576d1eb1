// For Java: a download that runs the program on some inputs, and the marking of what it wrote.

import compile from "../../gridfall-stress/support/Compile.java";
import host from "../../gridfall-stress/support/Host.java";
import redirect from "../../gridfall-stress/support/Redirect.java";
import type { HomeRun, Judge, Message, Requests, Site } from "../workers/protocol.ts";
import { Core } from "./core.ts";
import { element, html, onClick } from "./elements.ts";
import { checkStaleness, showResult } from "./outcome.ts";
import runAll from "./RunAll.java";
import { atSite, plainResult, type Result, withRefusals } from "./result.ts";
import { load, save } from "./storage.ts";
import { locale, say } from "./words.ts";

/** The command's own sources, so that a program is built here just as it is there. */
const SUPPORT = ["Compile.java", compile, "Host.java", host, "Redirect.java", redirect];
const HEADING = /^### (\S+ \w+) (\d+) (status|stopped) (-?\d+)\n/m;
const ERROR_LINES = 6;

export function isOutputs(text: string): boolean {
  return /^### (fact |complaints|\S+ \w+ 1 )/.test(text);
}

export class AtHomePanel {
  private readonly core = new Core();
  private readonly sets = new Map<string, Requests["inputs"][1]>();
  private readonly outputs = element<HTMLTextAreaElement>("outputs");

  /** `file` gives the name of the source that the user has opened, if any. */
  constructor(
    private readonly judge: () => Judge,
    private readonly file: () => string,
  ) {
    onClick("download", () => whileDisabled("download", this.download(judge())));
    onClick("mark", () => this.take(this.outputs.value));
    this.outputs.addEventListener("input", () => {
      save(`outputs/${judge().name}`, this.outputs.value);
      checkStaleness();
    });
  }

  draw(): void {
    const { name } = this.judge();
    this.outputs.value = load(`outputs/${name}`) ?? "";
    element("java-run").textContent = say("java-run", { source: this.source });
    element("install-commands").textContent =
      `cargo install --locked --path crates/gridfall\ngridfall stress ${name} ${this.source}`;
  }

  /** Shows the outputs in their box, and marks them. */
  async take(text: string): Promise<void> {
    const judge = this.judge();
    this.outputs.value = text;
    // The box has made every line end alike.
    const outputs = this.outputs.value;
    save(`outputs/${judge.name}`, outputs);
    const result = await whileDisabled("mark", this.mark(judge, outputs));
    if (judge.name === this.judge().name) showResult(result, () => this.outputs.value !== outputs);
  }

  private get source(): string {
    return this.file().endsWith(".java") ? this.file() : `${this.judge().site.mainClass}.java`;
  }

  private async inputs(judge: string) {
    const set = this.sets.get(judge) ?? (await this.core.ask("inputs", { judge }));
    this.sets.set(judge, set);
    return { inputs: set.inputs, label: `${judge} ${set.digest}` };
  }

  private async download({ name, site }: Judge): Promise<void> {
    const { inputs, label } = await this.inputs(name);
    const gaps: Record<string, string[]> = {
      SOURCE: [this.source],
      MAIN_CLASS: [site.mainClass],
      RELEASE: [String(site.javaRelease)],
      MACROS: site.macros,
      LABEL: [label],
      SUPPORT,
      INPUTS: inputs,
    };
    const source = runAll.replace(/"@(\w+)@"/g, (_, gap) =>
      gaps[gap].map(literal).join(",\n        "),
    );
    html("a", { href: URL.createObjectURL(new Blob([source])), download: "RunAll.java" }).click();
  }

  private async mark({ name, site }: Judge, text: string): Promise<Result> {
    const complaints = text.match(/^### complaints\n([\s\S]*)^### end$/m)?.[1];
    if (complaints) return plainResult("bad", "compile-error", [], complaints);
    const { inputs, label } = await this.inputs(name);
    const runs = readRuns(text, label, inputs);
    if (typeof runs === "string") return plainResult("plain", "no-verdict", [[runs]]);
    const refusals = atSite(refusalsIn(text, site), site);
    const views = await this.core.ask("mark", { judge: name, program: this.source, runs });
    if (views) return () => withRefusals(views[locale], refusals);
    if (runs.length < inputs.length) return plainResult("plain", "no-verdict", [["outputs-cut"]]);
    const sample: Message = ["outputs-sample", { count: runs.length }];
    if (!refusals.length) return plainResult("good", "outputs-right", [sample]);
    return () => {
      const toChange = refusals.map((refusal): Message => ["to-change", { text: say(...refusal) }]);
      return plainResult("bad", "refused", [["right-but-refused"], ...toChange, sample])();
    };
  }
}

/** In ASCII, which every compiler reads alike whatever its system's encoding. */
function literal(text: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[^ -~]/g, escaped);
}

async function whileDisabled<Value>(id: string, work: Promise<Value>): Promise<Value> {
  const button = element<HTMLButtonElement>(id);
  button.disabled = true;
  return work.finally(() => {
    button.disabled = false;
  });
}

/** What the judge would refuse, by the facts that `Compile.java` and `RunAll.java` have found. */
function refusalsIn(text: string, site: Site): Message[] {
  const wanted = site.mainClass;
  const facts = [...text.split(HEADING)[0].matchAll(/^### fact (\S+) ?(.*)/gm)];
  const hasMain = facts.some(([, kind, what]) => kind === "main" && what === wanted);
  return facts.flatMap(([, kind, what]) => {
    const refusals: Record<string, Message | false> = {
      main: !hasMain && ["class-name", { wanted, class: what }],
      public: hasMain && what !== wanted && ["public-class", { wanted, class: what }],
      package: ["package", { package: what }],
      "too-new": ["too-new", { version: `Java ${site.javaRelease}`, complaint: what }],
      "starts-processes": !site.allowsSystemCalls && ["system-call", { name: what }],
      "reads-file": ["reads-file", { file: what }],
      "writes-file": ["writes-file"],
    };
    const refusal = refusals[kind];
    return Array.isArray(refusal) ? [refusal] : [];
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
