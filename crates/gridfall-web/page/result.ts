// What a check has found, in whichever language the reader has now.

import { type Mounted, mount } from "../../gridfall-replay/page/mount.js";
import type { Checked } from "../workers/checker.ts";
import type { Message, Reports } from "../workers/protocol.ts";
import { element, notice, type Tone } from "./elements.ts";
import { locale, say } from "./words.ts";

type Report = Reports["en"];
export type Result = () => HTMLElement | Report;

/** A judge has many times a browser's stack, so only a small input shows that recursion is endless. */
const SMALL_INPUT = 400;
const OVERFLOW = /Maximum call stack size|too much recursion/;
/** Clang's words for what a judge's GCC has and WebAssembly has not. */
const ONLY_HERE =
  /exceptions disabled|'(ext|bits|tr1)\/.*' file not found|wasm lacks|longjmp|on x86/;

let shown: Result | undefined;
let mounted: Mounted | undefined;

export function showResult(result: Result | undefined): void {
  shown = result;
  redrawResult();
  if (!result) return;
  const isStill = matchMedia("(prefers-reduced-motion)").matches;
  element("outcome").scrollIntoView({ block: "nearest", behavior: isStill ? "auto" : "smooth" });
}

export function redrawResult(): void {
  const result = shown?.();
  mounted?.destroy();
  mounted = undefined;
  element("result").replaceChildren();
  if (result instanceof HTMLElement) element("result").append(result);
  else if (result) mounted = mount(element("result"), result);
  element("explore").hidden = !failureShown();
}

export function failureShown(): Report["failure"] {
  const result = shown?.();
  return result instanceof HTMLElement ? undefined : result?.failure;
}

export function plainResult(tone: Tone, heading: string, lines: Message[] = [], code = ""): Result {
  return () => notice(tone, say(heading), sayAll(lines), code);
}

export function resultOf(checked: Checked, file: string): Result {
  if ("complaints" in checked) {
    return ONLY_HERE.test(checked.complaints.match(/error: .*/g)?.join() ?? "")
      ? plainResult("plain", "no-verdict", [["compiler-lacks"]], checked.complaints)
      : plainResult("bad", "compile-error", [], checked.complaints);
  }
  if ("missingModule" in checked) {
    return plainResult("bad", "not-run", [
      ["module-lacking", { module: checked.missingModule, file }],
    ]);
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
  const [took, limit] = [outcome.slowestSeconds.toFixed(1), outcome.limitSeconds];
  if (outcome.slowestSeconds > limit) notes.push(["slow-here", { took, limit }]);
  return () => {
    const view = outcome.views[locale];
    return {
      ...view,
      tone: view.tone === "good" && refusals.length ? "plain" : view.tone,
      details: failure ? view.details : [say("fixed-set-passed", { passed }), ...view.details],
      refusals: [...sayAll(refusals), ...view.refusals],
      notes: [...sayAll(notes), ...view.notes],
    };
  };
}

function sayAll(messages: Message[]): string[] {
  return messages.map((message) => say(...message));
}
