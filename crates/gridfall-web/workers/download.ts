// Fetches from the site. The bundle's large files come packed, so that no host has to be set up.

import { decompress } from "fzstd";
import type { RuntimeName } from "./protocol.ts";

async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

export async function downloadCore(): Promise<BufferSource> {
  const packed = await (await fetched(ADDRESSES.core)).arrayBuffer();
  return decompress(new Uint8Array(packed)) as Uint8Array<ArrayBuffer>;
}

async function download(address: string, onBytes: (count: number) => void): Promise<Blob> {
  const { body } = await fetched(address);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).blob();
}

/** A runtime's files by name. Its worker's own is `script`. */
export async function downloadRuntime(
  name: RuntimeName,
  onProgress: (bytes: number, total: number) => void,
): Promise<Record<string, Blob>> {
  const files = Object.entries(RUNTIMES[name]);
  const total = files.reduce((sum, [, file]) => sum + file.bytes, 0);
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    onProgress(done, total);
  };
  const blobs = files.map(async ([key, file]) => [key, await download(file.address, count)]);
  return Object.fromEntries(await Promise.all(blobs));
}
