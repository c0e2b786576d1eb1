// What every runtime's worker shares.

import { expose } from "comlink";
import type { Runtime } from "../workers/protocol.ts";

let handed: Record<string, Blob> = {};

// The libraries fetch their files by name. The type matters only to the WebAssembly among them.
globalThis.fetch = async (address) => {
  const file = handed[String(address).replace(/.*\//, "")];
  if (!file) throw new TypeError("there is no network in the sandbox");
  return new Response(file, { headers: { "Content-Type": "application/wasm" } });
};

export function serve(
  runtime: Partial<Omit<Runtime, "load">>,
  start: (image?: Blob) => Promise<Blob | undefined> = async () => undefined,
): void {
  const load: Runtime["load"] = (files) => {
    handed = files;
    return start(files.image);
  };
  addEventListener("message", (event) => expose({ ...runtime, load }, event.ports[0]));
  postMessage("loaded");
}
