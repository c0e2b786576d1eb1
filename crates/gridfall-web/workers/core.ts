// The Rust core, behind the two functions of `src/exports.rs`.

import type { Requests } from "./protocol.ts";

interface Exports {
  memory: WebAssembly.Memory;
  gridfall_buffer(length: number): number;
  gridfall_respond(): number;
}

export type Ask = <Op extends keyof Requests>(op: Op, request: Requests[Op][0]) => Requests[Op][1];

/** Half of a surrogate pair is not JSON to the core. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.toWellFormed() : value;
}

export async function loadCore(bytes: BufferSource): Promise<Ask> {
  const { instance } = await WebAssembly.instantiate(bytes);
  const core = instance.exports as unknown as Exports;
  const buffer = (length: number) => {
    // Making room may replace the memory's buffer.
    const start = core.gridfall_buffer(length) >>> 0;
    return new Uint8Array(core.memory.buffer, start, length);
  };
  return (op, request) => {
    const encoded = new TextEncoder().encode(JSON.stringify({ ...request, op }, wellFormed));
    buffer(encoded.length).set(encoded);
    const answer = JSON.parse(new TextDecoder().decode(buffer(core.gridfall_respond())));
    if ("error" in answer) throw new Error(answer.error);
    return answer.value;
  };
}
