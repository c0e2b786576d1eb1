// The result on show, in whichever language the reader has now.

import { type Mounted, mount } from "../../gridfall-replay/page/mount.js";
import { element } from "./elements.ts";
import type { Report, Result } from "./result.ts";

let shown: Result | undefined;
let mounted: Mounted | undefined;
let isStale: () => boolean;

/** `hasChanged` says whether what was checked has been edited since. */
export function showResult(result: Result | undefined, hasChanged = () => false): void {
  shown = result;
  isStale = hasChanged;
  redrawResult();
  if (!result) return;
  const isStill = matchMedia("(prefers-reduced-motion)").matches;
  const fits = element("result").offsetHeight < innerHeight;
  const block = fits ? "nearest" : "start";
  element("result").scrollIntoView({ block, behavior: isStill ? "auto" : "smooth" });
}

export function redrawResult(): void {
  const result = shown?.();
  const place = element("result");
  mounted?.destroy();
  mounted = undefined;
  place.replaceChildren();
  if (result instanceof HTMLElement) place.append(result);
  else if (result) mounted = mount(place, result);
  place.dataset.verdict = (result instanceof HTMLElement ? result.dataset : result)?.verdict ?? "";
  element("explore").hidden = !failureShown();
  checkStaleness();
}

/** The counterexample is still of use while the code is mended, but the verdict is withdrawn. */
export function checkStaleness(): void {
  element("stale").hidden = !shown || !isStale();
}

export function failureShown(): Report["failure"] {
  const result = shown?.();
  return result instanceof HTMLElement ? undefined : result?.failure;
}

export function resultPlayer() {
  return mounted?.player();
}
