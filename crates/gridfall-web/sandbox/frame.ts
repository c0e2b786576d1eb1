// The sandboxed frame. It has no origin, and so no way to the page or its storage, and its policy
// allows it no request. Its workers inherit both, and are handed all that they need.

import { expose } from "comlink";
import type { Frame } from "../workers/protocol.ts";

const workers = new Map<string, Worker>();

const frame: Frame = {
  start(name, script, port) {
    frame.stop(name);
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.postMessage(null, [port]);
    workers.set(name, worker);
    return new Promise((resolve, reject) => {
      worker.onmessage = () => resolve();
      worker.onerror = (event) => reject(new Error(event.message));
    });
  },
  stop(name) {
    workers.get(name)?.terminate();
  },
};

// Framed without the sandbox, by another site, it would run scripts in this site's name.
if (origin === "null") {
  addEventListener("message", (event) => {
    if (event.source === parent) expose(frame, event.ports[0]);
  });
}
