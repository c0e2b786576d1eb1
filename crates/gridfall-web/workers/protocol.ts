// The shapes of what the page, the core (see `src/lib.rs`) and the sandbox say to each other.

import type { Piece, Replay, Report, View, Words } from "../../gridfall-replay/page/data.js";

export type Locale = "en" | "ko";
export type Language = "Python" | "JavaScript" | "C" | "Cpp" | "Java";
/** A message of a catalogue and its arguments, in no language yet. */
export type Message = [id: string, gaps?: Record<string, string | number>];
export type Reports = Record<Locale, View & Report>;

export interface Judge {
  name: string;
  title: string;
  number: string | null;
  /** Markdown. */
  rules: string;
  site: Site;
}

export interface Site {
  name: string;
  languages: string[];
  sourceKb: number | null;
  macros: string[];
  standards: Record<"C" | "Cpp", string[]>;
  allowsSystemCalls: boolean;
  javaRelease: number;
  mainClass: string;
  pythonLevel: number | null;
  forbiddenImports: string[];
  forbiddenFunctions: string[];
}

export interface Game {
  judge: string;
  input: string;
  /** From 0. */
  case: number;
  /** The user's own. */
  moves: string[];
}

export interface Unreadable {
  unreadable: { line: number; column: number; what: string; hint: string | null };
}

export interface Legality {
  notes: { line: number; what: string }[];
  faults: string[];
  omitted: number;
  remark: string | null;
}

export interface Played {
  answer: string;
  cases: number;
  replay?: Replay & { kind: "replay"; words: Words };
  refusal?: string;
}

export interface Brush {
  value: number;
  /** An empty cell has none. */
  piece: Piece | null;
}

export interface Job {
  number: number;
  input: string;
  millis: number;
  fresh: boolean;
}

export interface Stage {
  text: string;
  /** From 0 to 1, where it is known. */
  part: number | null;
  isExplaining: boolean;
}

export interface Run {
  ending: { status: number } | { exception: string } | "outOfTime" | "tooMuchOutput";
  output: string;
  errors: string[];
  millis: number;
  warm: boolean;
}

export interface Outcome {
  views: Reports;
  fixedTestsPassed: number;
  slowestSeconds: number;
  limitSeconds: number;
}

export interface HomeRun {
  input: string;
  output: string;
  errors: string[];
  status: number | null;
  seconds: number;
}

/** An input on which a program once failed, and what the last check made of it. */
export interface Remembered {
  input: string;
  state: "fails" | "fixed" | "untried";
}

export interface Order {
  judge: string;
  program: string;
  language: Language;
  remembered: string[];
  seed: number;
  searchSeconds: number;
}

/** Each request of the core, and its answer. */
export interface Requests {
  judges: [{ locale: Locale }, Judge[]];
  decode: [{ bytes: number[] }, string];
  generate: [{ judge: string; seed: number; size: number }, string];
  examine: [Game & { locale: Locale }, Legality | Unreadable];
  play: [Game & { locale: Locale }, Played | Unreadable];
  brushes: [{ judge: string; locale: Locale }, Brush[] | null];
  paint: [Game & { row: number; column: number; value: number }, string | null];
  start: [Order, { mostOutput: number }];
  step: [
    { locale: Locale; now: number; finished: [number, Run] | null },
    { job: Job; stage: Stage } | { outcome: Outcome },
  ];
  inputs: [{ judge: string }, { digest: string; inputs: string[] }];
  mark: [{ judge: string; program: string; runs: HomeRun[] }, Reports | null];
}

export interface Program {
  name: string;
  language: Language;
  source: string;
  site: Site;
  /** Whether no file's ending says what language it is in. */
  isGuessed: boolean;
  /** What the compiler made of it, if it needs one. */
  binary?: Uint8Array<ArrayBuffer>;
}

/** What is learnt of a program, apart from its answers. */
export interface Remarks {
  /** What the judge would refuse. */
  refusals: Message[];
  notes: Message[];
}

export type Prepared =
  (Remarks & Pick<Program, "binary"> & { newerSyntax?: string }) | { complaints: string };

export interface Task extends Job {
  mostOutput: number;
  /** Whether it is to find no data file, as on a judge. */
  withoutFiles?: boolean;
  /** Whether it may use what is newer than the judge's Node. */
  withNewer?: boolean;
}

export interface Observed extends Run {
  /** The first data file that it meant to read. */
  fileRead?: string;
  wroteFile?: boolean;
  /** What it asked for that the judge's runtime has, and the sandbox has not. */
  lacking?: string;
  /** What it failed for want of, because the judge's Node is too old to have it. */
  tooNew?: string;
}

/** A worker in the sandbox. */
export interface Runtime {
  /** It may give an image, to be among the files next time. */
  load(files: Record<string, Blob>): Promise<Blob | undefined>;
  prepare(program: Program): Promise<Prepared>;
  run(task: Task): Promise<Observed>;
}

/** The sandboxed frame, which only starts and stops workers. */
export interface Frame {
  start(name: string, script: Blob, port: MessagePort): Promise<void>;
  stop(name: string): void;
}

export type RuntimeName = "python" | "node" | "clang" | "wasi";

/** What `tools/bundle.js` has written, by the addresses that it chose. */
declare global {
  const ADDRESSES: { core: string; worker: string; sandbox: string };
  /** Node's own modules, and the members of those of its objects that have a stand-in. */
  const NODE_NAMES: Record<string, string[]>;
  const RUNTIMES: Record<RuntimeName, Record<string, { address: string; bytes: number }>>;
}
