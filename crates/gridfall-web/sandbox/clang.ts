// Compiles C and C++ to WebAssembly: first as the judge would, and with repairs where that fails.

import { commands, Exit, type Tree } from "@yowasp/clang";
import filesHeader from "../../gridfall-stress/support/files.h";
import msvcHeader from "../../gridfall-stress/support/msvc.h";
import type { Prepared, Program, Remarks } from "../workers/protocol.ts";
import gccHeader from "./gcc.h";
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
  -Isupplied -DONLINE_JUDGE -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
  -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch -Wno-c++11-narrowing
  -Wno-register -D_WASI_EMULATED_PROCESS_CLOCKS -lwasi-emulated-process-clocks
  -Wl,-z,stack-size=67108864,--stack-first,--max-memory=1073741824,--strip-all -o program`;
const VISUAL = /\b((?:f?scanf|s?printf|f(?:re)?open|strcpy|memcpy)_s|__int64)\b/;
const UNDECLARED = /undeclared|no (member|template|type) named|unknown type|undefined template/;

const words = (text: string) => text.split(/\s+/);
const includes = (headers: string) => headers.replace(/\s*(\S+)/g, "#include <$1>\n");

class Compilation {
  readonly remarks: Remarks = { refusals: [], notes: [] };
  private readonly options = new Set<string>();
  private readonly supplied: Tree;
  private readonly isC: boolean;
  private standard: string;
  private text: string;

  constructor(private readonly program: Program) {
    this.isC = program.language === "C";
    this.standard = program.site.standards[this.isC ? "C" : "Cpp"][0];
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
      this.text += `\n#undef int\n${linkage} int system(const char *command) { return 0; }\n`;
    }
  }

  /** The program, or the compiler's complaints. */
  async attempt(): Promise<Uint8Array<ArrayBuffer> | string> {
    const compiler = this.isC ? "clang" : "clang++";
    const copy = this.isC ? "main.c" : "main.cpp";
    const macros = this.program.site.macros.map((name) => `-D${name}`);
    const command = [copy, `-std=${this.standard}`, ...macros, ...this.options];
    const said: Uint8Array<ArrayBuffer>[] = [];
    const stderr = (bytes: Uint8Array | null) => bytes && said.push(bytes.slice());
    try {
      const files = { [copy]: this.text, supplied: this.supplied };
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
    const { refusals, notes } = this.remarks;
    const isNew = (option: string) => !this.options.has(option) && this.options.add(option);
    const errors = complaint.match(/error: .*/g)?.join("\n") ?? "";
    const header = errors.match(/'([\w.+-]+\.h)' file not found/)?.[1];
    const visual = errors.match(VISUAL)?.[1];
    const clash = errors.match(/reference to '(\w+)' is ambiguous/)?.[1];
    const newest = this.isC ? "gnu2x" : "gnu++20";
    if (header && !Object.hasOwn(this.supplied, header)) {
      this.supplied[header] = "";
      refusals.push(["header-lacking", { header }]);
    } else if (visual && isNew("-includemsvc.h")) {
      refusals.push(["visual-only", { name: visual }]);
    } else if (clash && !clash.startsWith("gridfall_")) {
      // Clang's library declares names in headers where GCC's does not.
      const before = this.text;
      this.text = before.replace(/^[\s\S]*#\s*include.*/, `$&\n#define ${clash} gridfall_${clash}`);
      notes.push(["name-clashes", { name: clash }]);
      return this.text !== before;
    } else if (UNDECLARED.test(errors) && isNew("-includeusual.h")) {
      if (!this.text.includes("bits/stdc++.h")) notes.push(["headers-added"]);
    } else if (this.standard !== newest) {
      const [standard, usual] = [newest, this.standard];
      this.standard = newest;
      notes.push(["newer-standard", { standard, usual }]);
    } else {
      return false;
    }
    return true;
  }
}

async function prepare(program: Program): Promise<Prepared> {
  const compilation = new Compilation(program);
  let complaints = "";
  for (;;) {
    // A complaint that a certain repair answers is not the user's problem.
    const refused = compilation.remarks.refusals.length;
    const made = await compilation.attempt();
    if (typeof made !== "string") return { ...compilation.remarks, binary: made };
    const isRepaired = compilation.repair(made);
    if (compilation.remarks.refusals.length === refused) complaints ||= made;
    if (!isRepaired) return { complaints };
  }
}

serve({ prepare }, async () => {
  await commands.clang(undefined, {}, { fetchProgress: () => {} });
  return undefined;
});
