// Node's timers for one run. They fire in their order, but nothing waits for them.

type Callback = (...values: unknown[]) => void;

interface Timer {
  /** In milliseconds since the start, had every timer waited. */
  due: number;
  fire(): void;
  unref(): Timer;
}

export class Timers {
  private readonly pending = new Set<Timer>();
  private now = 0;

  readonly globals = {
    setImmediate: (callback: Callback, ...values: unknown[]) =>
      this.start(0, false, () => callback(...values)),
    setTimeout: (callback: Callback, delay = 1, ...values: unknown[]) =>
      this.start(Math.max(delay, 1), false, () => callback(...values)),
    setInterval: (callback: Callback, delay = 1, ...values: unknown[]) =>
      this.start(Math.max(delay, 1), true, () => callback(...values)),
    clearImmediate: (timer: Timer) => void this.pending.delete(timer),
    clearTimeout: (timer: Timer) => void this.pending.delete(timer),
    clearInterval: (timer: Timer) => void this.pending.delete(timer),
  };

  get isPending(): boolean {
    return this.pending.size > 0;
  }

  fireNext(): void {
    [...this.pending].reduce((first, timer) => (timer.due < first.due ? timer : first)).fire();
  }

  private start(delay: number, repeats: boolean, callback: () => void): Timer {
    const timer: Timer = {
      due: this.now + delay,
      fire: () => {
        this.now = timer.due;
        timer.due += delay;
        if (!repeats) this.pending.delete(timer);
        callback();
      },
      // Such a timer keeps no program from ending, and a solution ends long before it is due.
      unref: () => {
        this.pending.delete(timer);
        return timer;
      },
    };
    this.pending.add(timer);
    return timer;
  }
}
