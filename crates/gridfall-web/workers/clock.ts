// The time that a hunt is told. A hunt gives its search for the cause a few seconds, and a busy
// machine would spend those on a handful of runs. So in that stage a run counts for only so much.

/** This leaves room for the hundred ordinary inputs that a cause is checked against. */
const MOST_MILLIS_FOR_A_RUN = 50;
/** Once the user has waited this long for a cause, all time counts again. */
const PATIENCE_MILLIS = 40_000;
/** What the hunt allows for finding the mistake. */
const SEARCH_MILLIS = 5000;

export class Clock {
  /** In milliseconds. */
  now = 0;
  private waited = 0;
  private counted = 0;
  /** A run that is stopped gives no answer, so it agrees with no mistake. */
  private hasStoppedRun = false;

  /** Whether the search for the cause had to end before it was done. */
  get ranOut(): boolean {
    return this.counted >= SEARCH_MILLIS || this.hasStoppedRun;
  }

  advance(millis: number, isExplaining: boolean, timedOut: boolean): void {
    const isExcused = isExplaining && !timedOut && this.waited < PATIENCE_MILLIS;
    const step = isExcused ? Math.min(millis, MOST_MILLIS_FOR_A_RUN) : millis;
    this.now += step;
    if (!isExplaining) return;
    this.waited += millis;
    this.counted += step;
    this.hasStoppedRun ||= timedOut;
  }
}
