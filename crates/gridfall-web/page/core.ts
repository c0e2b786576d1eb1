// The core in a worker, so that nothing it does can freeze the page.

import { proxy, type Remote, transfer, wrap } from "comlink";
import type { Checked, OnProgress } from "../workers/checker.ts";
import type { Service } from "../workers/main.ts";
import type { Order, Program, Requests } from "../workers/protocol.ts";
import { html } from "./elements.ts";
import { locale } from "./words.ts";

/** What a request ends with if its worker is stopped. */
export class Stopped extends Error {}

/** It starts at its first request, and again at the first after a stop. */
export class Core {
  private running?: { worker: Worker; service: Remote<Service> };
  private sandbox?: HTMLIFrameElement;
  private readonly waiting = new Set<(reason: Error) => void>();

  get isBusy(): boolean {
    return this.waiting.size > 0;
  }

  ask<Op extends keyof Requests>(op: Op, request: Requests[Op][0]): Promise<Requests[Op][1]> {
    return this.call((service) => service.ask(op, request)) as Promise<Requests[Op][1]>;
  }

  check(program: Program, order: Order, onProgress: OnProgress): Promise<Checked> {
    return this.call(async (service) => {
      if (!this.sandbox) await service.connect(await this.openSandbox());
      return service.check(program, order, locale, proxy(onProgress));
    });
  }

  stop(reason: Error = new Stopped()): void {
    this.running?.worker.terminate();
    this.sandbox?.remove();
    this.running = this.sandbox = undefined;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private call<Answer>(request: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    if (!this.running) {
      const worker = new Worker(ADDRESSES.worker);
      worker.addEventListener("error", (event) =>
        this.stop(new Error(event.message ?? ADDRESSES.worker)),
      );
      this.running = { worker, service: wrap(worker) };
    }
    const { promise, resolve, reject } = Promise.withResolvers<Answer>();
    this.waiting.add(reject);
    request(this.running.service).then(
      (answer) => this.waiting.delete(reject) && resolve(answer),
      // After a panic, the core's memory cannot be trusted.
      (error) => this.waiting.has(reject) && this.stop(error),
    );
    return promise;
  }

  private async openSandbox(): Promise<MessagePort> {
    const frame = html("iframe", { sandbox: "allow-scripts", src: ADDRESSES.sandbox, hidden: "" });
    this.sandbox = document.body.appendChild(frame);
    await new Promise((loaded) => frame.addEventListener("load", loaded));
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(null, "*", [port2]);
    return transfer(port1, [port1]);
  }
}

/** For requests that take no search. */
export const quickCore = new Core();

/** A file's text, in whichever encoding the command would take it to have. */
export async function readFile(file: File): Promise<string> {
  return quickCore.ask("decode", { bytes: [...new Uint8Array(await file.arrayBuffer())] });
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
