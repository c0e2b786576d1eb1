// Puts words to what a check has found. The verdicts, and their names, are those of the command.

import type { Checked } from "../workers/checker.ts";
import type { Message, Program, Reports, Site } from "../workers/protocol.ts";
import { notice, type Tone } from "./elements.ts";
import { locale, say } from "./words.ts";

export type Report = Reports["en"];
export type Result = () => HTMLElement | Report;

/** A judge has many times a browser's stack, so only a small input shows that recursion is endless. */
const SMALL_INPUT = 400;
const OVERFLOW = /Maximum call stack size|too much recursion/;
/** Clang's words for what a judge's GCC has and WebAssembly has not. */
const ONLY_HERE =
  /exceptions disabled|'(ext|bits|sys|tr1)\/.*' file not found|wasm lacks|longjmp|on x86/;

/** A no-break space or its like, before any string or comment on its line. */
const ODD_SPACE = /^(#[a-z]+)?[^"'/#]*[\u00a0\u2002-\u200b\u202f\u3000\ufeff]/;

/** The heading's id also names the verdict. */
export function plainResult(tone: Tone, heading: string, lines: Message[] = [], code = ""): Result {
  return () => {
    const result = notice(tone, say(heading), sayAll(lines), code);
    result.dataset.verdict = heading;
    return result;
  };
}

export function resultOf(checked: Checked, { name: file, site, source }: Program): Result {
  if ("complaints" in checked) {
    return ONLY_HERE.test(checked.complaints.match(/error: .*/g)?.join() ?? "")
      ? plainResult("plain", "no-verdict", [["compiler-lacks"]], checked.complaints)
      : plainResult("bad", "compile-error", oddSpaces(source), checked.complaints);
  }
  if ("missingModule" in checked) {
    const gaps = { module: checked.missingModule, file, site: site.name };
    return plainResult("bad", "refused", [["module-lacking", gaps]]);
  }
  if ("lacking" in checked) {
    return plainResult("plain", "no-verdict", [["runtime-lacks", { name: checked.lacking }]]);
  }
  const { outcome, refusals } = checked;
  const { failure } = outcome.views.en;
  if (failure && !failure.enginesAgree) {
    return plainResult("plain", "no-verdict", [["engines-disagree", { input: "" }]], failure.input);
  }
  const passed = outcome.fixedTestsPassed;
  if (failure && failure.input.length > SMALL_INPUT && OVERFLOW.test(failure.errors.join())) {
    return plainResult("plain", "no-verdict", [["stack-too-small", { passed }]], failure.input);
  }
  const notes = [...checked.notes];
  const { slowestSeconds, limitSeconds: limit } = outcome;
  if (slowestSeconds > limit) notes.push(["slow-here", { took: slowestSeconds.toFixed(1), limit }]);
  return () => {
    const view = outcome.views[locale];
    const details = failure ? view.details : [say("fixed-set-passed", { passed }), ...view.details];
    return withRefusals(
      { ...view, details, notes: [...sayAll(atSite(notes, site)), ...view.notes] },
      atSite(refusals, site),
    );
  };
}

function oddSpaces(source: string): Message[] {
  const line = source.split("\n").findIndex((text) => ODD_SPACE.test(text)) + 1;
  return line ? [["odd-space", { error: "", line }]] : [];
}

/** As in the command, a failure says more than a refusal does, and a refusal more than a pass. */
export function withRefusals(report: Report, refusals: Message[]): Report {
  const all = { ...report, refusals: [...sayAll(refusals), ...report.refusals] };
  if (report.failure || !refusals.length) return all;
  return {
    ...all,
    verdict: "refused",
    tone: "bad",
    headline: say("refused"),
    details: [say("right-but-refused")],
  };
}

export function atSite(messages: Message[], site: Site): Message[] {
  return messages.map(([id, gaps]) => [id, { ...gaps, site: site.name }]);
}

function sayAll(messages: Message[]): string[] {
  return messages.map((message) => say(...message));
}
