// Compiles C and C++ to WebAssembly: first as the judge would, and with repairs where that fails.

import { commands, Exit, type Tree } from "@yowasp/clang";
import filesHeader from "../../gridfall-stress/support/files.h";
import msvcHeader from "../../gridfall-stress/support/msvc.h";
import type { Prepared, Program, Remarks } from "../workers/protocol.ts";
import gccHeader from "./gcc.h";
import { GccView, NEEDS_HEADER } from "./gcc.js";
import gccNames from "./gcc-names.json";
import { serve } from "./serve.ts";

const C_HEADERS =
  "assert.h ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h";
const CPP_HEADERS = `algorithm array bitset cassert cctype chrono climits cmath cstdint cstdio cstdlib
  cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric
  queue random set sstream stack string tuple unordered_map unordered_set utility vector`;
/** GCC's <bits/stdc++.h> has these too. They are slow to compile, so they wait to be missed. */
const RARE_HEADERS = `any bit cfloat cinttypes complex forward_list numbers optional ranges regex
  span string_view valarray variant`;
/** The judges' GCC lets pass what these warnings are about, and keeps an empty loop endless. */
const OPTIONS = `-O2 -w -fno-exceptions -fno-finite-loops -ferror-limit=5 -fno-color-diagnostics
  -Isupplied -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
  -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch -Wno-c++11-narrowing
  -Wno-register -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks
  -Wl,-z,stack-size=67108864,--stack-first,--max-memory=1073741824,--strip-all -o program`;
const VISUAL = /\b((?:f?scanf|s?printf|f(?:re)?open|strcpy|memcpy)_s|__int64)\b/;
const UNDECLARED =
  /(?:undeclared|no (?:member|template|type) named|unknown type|undefined template)[^']*'(?:std::)?(\w+)/;
/** The judges run Linux, which has these. */
const ON_LINUX = /^(malloc|alloca|\w+mmintrin|x86intrin)\.h$/;
const RENAMED = "gridfall_own_";

const CLASH = /reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind/;
/** It is in a program only if `system` is called, since the linker drops what is not. */
const CALLS_SYSTEM = "gridfall: a call of system";

const words = (text: string) => text.split(/\s+/);
const includes = (headers: string) => headers.replace(/\s*(\S+)/g, "#include <$1>\n");

class Compilation {
  readonly remarks: Remarks = { refusals: [], notes: [] };
  private readonly renamed = new Set<string>();
  private readonly headersMissed = new Set<string>();
  private readonly options = new Set<string>();
  private readonly supplied: Tree;
  private readonly isC: boolean;
  /** Those that are left to try, the present one first. */
  private readonly standards: string[];
  private text: string;

  constructor(private readonly program: Program) {
    this.isC = program.language === "C";
    this.standards = [
      ...new Set([...this.offered, ...(this.isC ? ["gnu2x"] : ["gnu++17", "gnu++20"])]),
    ];
    this.text = program.source;
    this.supplied = {
      "files.h": filesHeader,
      "gcc.h": gccHeader,
      "msvc.h": msvcHeader,
      "usual.h": includes(this.isC ? C_HEADERS : `${CPP_HEADERS} ${RARE_HEADERS}`),
      bits: { "stdc++.h": includes(CPP_HEADERS) },
    };
    const code = program.source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "");
    const hasStreams = /\b[io]?fstream\s*[\w(]/.test(code);
    if (hasStreams) this.options.add("-DGRIDFALL_STREAMS");
    if (hasStreams || /\bf(re)?open(_s)?\s*\(/.test(code)) this.options.add("-includefiles.h");
    if (/\b(__gcd|__lg|gets)\s*\(/.test(code)) this.options.add("-includegcc.h");
    if (/\blong\b/.test(code.replace(/\blong\s+(long|double)\b/g, ""))) {
      this.remarks.notes.push(["short-long"]);
    }
    if (/\bvoid\s+main\s*\(\s*(void\s*)?\)/.test(code)) {
      this.remarks.refusals.push(["void-main"]);
      this.options.add("-Dmain=gridfall_main");
      this.text += "\n#undef main\n#undef int\nint main(void) { gridfall_main(); }\n";
    }
    // As in `system("pause")`.
    if (/\bsystem\s*\("/.test(code)) {
      const linkage = this.isC ? "" : 'extern "C"';
      this.text += `\n#undef int\n${linkage} int system(const char *command) { return *(const volatile char *)"${CALLS_SYSTEM}" & 0; }\n`;
    }
    if (!this.isC) {
      this.options.add("-includegcc-names.h");
      for (const name of this.gcc.undeclared()) this.refuseUndeclared(name);
    }
  }

  private get offered(): string[] {
    return this.program.site.standards[this.isC ? "C" : "Cpp"];
  }

  private get gcc(): GccView {
    return new GccView(gccNames, this.program.source, this.standards[0]);
  }

  /** All that is to be said of it, once it has compiled. */
  finish(binary: Uint8Array<ArrayBuffer>): Prepared {
    const { refusals, notes } = this.remarks;
    const gaps = { standard: this.standards[0], usual: this.offered[0] };
    if (!this.offered.includes(gaps.standard)) refusals.push(["standard-lacking", gaps]);
    else if (gaps.standard !== gaps.usual) notes.push(["standard-chosen", gaps]);
    const callsSystem = new TextDecoder("latin1").decode(binary).includes(CALLS_SYSTEM);
    if (callsSystem && !this.program.site.allowsSystemCalls) {
      refusals.push(["system-call", { name: "system" }]);
    }
    return { refusals, notes, binary };
  }

  /** The program, or the compiler's complaints. */
  async attempt(): Promise<Uint8Array<ArrayBuffer> | string> {
    const compiler = this.isC ? "clang" : "clang++";
    const copy = this.isC ? "main.c" : "main.cpp";
    const macros = this.program.site.macros.map((name) => `-D${name}`);
    const command = [copy, `-std=${this.standards[0]}`, ...macros, ...this.options];
    const said: Uint8Array<ArrayBuffer>[] = [];
    const stderr = (bytes: Uint8Array | null) => bytes && said.push(bytes.slice());
    try {
      const supplied = { ...this.supplied, "gcc-names.h": this.gcc.rivals() };
      const files = { [copy]: this.text, supplied };
      const options = { stderr, decodeASCII: false };
      const made = await commands[compiler]([...command, ...words(OPTIONS)], files, options);
      return made?.program as Uint8Array<ArrayBuffer>;
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
      return (await new Blob(said).text()).replaceAll(`${copy}:`, () => `${this.program.name}:`);
    }
  }

  /** Makes one repair that a complaint calls for, and says whether there was a new one. */
  repair(complaint: string): boolean {
    const { refusals } = this.remarks;
    const errors = complaint.match(/error: .*/g)?.join("\n") ?? "";
    const header = errors.match(/'([\w.+-]+\.h)' file not found/)?.[1];
    const visual = errors.match(VISUAL)?.[1];
    if (header && !Object.hasOwn(this.supplied, header)) {
      this.supplied[header] = "";
      if (!ON_LINUX.test(header)) refusals.push(["header-lacking", { header }]);
      return true;
    }
    if (visual && !this.options.has("-includemsvc.h")) {
      this.options.add("-includemsvc.h");
      refusals.push(["visual-only", { name: visual }]);
      return true;
    }
    return this.renameClash(errors) || this.addHeaders(errors);
  }

  /** Says whether there was another to try. */
  nextStandard(): boolean {
    this.standards.shift();
    return this.standards.length > 0;
  }

  /** Where only Clang's library has a name, the source's own gets out of its way. */
  private renameClash(errors: string): boolean {
    const { gcc, text } = this;
    const clashes = errors.split("\n").flatMap((error) => error.match(CLASH)?.slice(1) ?? []);
    const name = clashes.find((name) => name && !name.startsWith(RENAMED) && !gcc.has(name));
    if (!name || this.renamed.has(name)) return false;
    this.renamed.add(name);
    // A variable's name may also be that of a method, which has to keep it.
    const ownUse = new RegExp(`(?<!std::|^\\s*#\\s*include.*)\\b${name}\\b(?!\\s*\\()`, "gm");
    this.text = gcc.variables.includes(name)
      ? text.replace(ownUse, RENAMED + name)
      : text.replace(/^[\s\S]*#\s*include.*/, `$&\n#define ${name} ${RENAMED}${name}`);
    if (!gcc.isComplete) this.remarks.notes.push(["name-clashes", { name }]);
    return true;
  }

  private addHeaders(errors: string): boolean {
    const name = errors.match(UNDECLARED)?.[1];
    if (!name || this.options.has("-includeusual.h")) return false;
    const { gcc } = this;
    const isSurelyMissing = this.isC
      ? name.match(/^(bool|true|false|\w+_M(AX|IN))$/)
      : gcc.isComplete && !gcc.has(name);
    if (isSurelyMissing && NEEDS_HEADER.has(name)) this.refuseUndeclared(name);
    else if (isSurelyMissing && gcc.known.has(name)) return false;
    else if (!gcc.has(name) && !this.text.includes("bits/stdc++.h"))
      this.remarks.notes.push(["headers-added"]);
    this.options.add("-includeusual.h");
    return true;
  }

  private refuseUndeclared(name: string): void {
    const header = NEEDS_HEADER.get(name) ?? "";
    if (this.headersMissed.has(header)) return;
    this.headersMissed.add(header);
    this.remarks.refusals.push(["include-missing", { name, header }]);
  }
}

/** Each standard gets every repair. The complaints that count are those of the usual one. */
async function compile(program: Program): Promise<Prepared> {
  const compilation = new Compilation(program);
  let complaints = "";
  for (;;) {
    const made = await compilation.attempt();
    if (typeof made !== "string") return compilation.finish(made);
    if (compilation.repair(made)) continue;
    complaints ||= made.replaceAll(RENAMED, "");
    if (!compilation.nextStandard()) return { complaints };
  }
}

/** A pasted source with only C's headers may be in either language. */
async function prepare(program: Program): Promise<Prepared> {
  const prepared = await compile(program);
  const isC = program.language === "C";
  const mayBeOther =
    program.isGuessed && (isC || !/#\s*include\s*<(\w+|bits.*)>/.test(program.source));
  if (!("complaints" in prepared && mayBeOther)) return prepared;
  const other = await compile({ ...program, language: isC ? "Cpp" : "C" });
  if ("complaints" in other) return prepared;
  other.notes.push(["compiled-as", { guessed: isC ? "C" : "C++", language: isC ? "C++" : "C" }]);
  return other;
}

serve({ prepare }, async () => {
  await commands.clang(undefined, {}, { fetchProgress: () => {} });
  return undefined;
});
