// A worker that holds the core. The page has several, and ends one to stop what it is doing.

import { expose, wrap } from "comlink";
import { Checker } from "./checker.ts";
import { loadCore } from "./core.ts";
import { downloadCore } from "./download.ts";
import type { Frame, Requests } from "./protocol.ts";

const core = downloadCore().then(loadCore);
let checker: Checker;

const service = {
  async ask(op: keyof Requests, request: Requests[keyof Requests][0]): Promise<unknown> {
    return (await core)(op, request);
  },
  /** It must come before any check. */
  async connect(sandbox: MessagePort): Promise<void> {
    checker = new Checker(await core, wrap<Frame>(sandbox));
  },
  check(...order: Parameters<Checker["check"]>) {
    return checker.check(...order);
  },
};

export type Service = typeof service;

expose(service);
