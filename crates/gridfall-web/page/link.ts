// A game in a link's fragment, which no server is sent. It holds no code.
// Version 1: `#v=1&puzzle=NAME&input=BASE64URL_OF_ZLIB&case=FROM_1&moves=A,B`.

import type { Game } from "../workers/protocol.ts";

const VERSION = "1";
/** A short link can unpack to any size. */
const MOST_BYTES = 4 << 20;

export async function toFragment(game: Game): Promise<string> {
  const stream = new Blob([game.input]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const input = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fields = new URLSearchParams({ v: VERSION, puzzle: game.judge, input });
  if (game.case) fields.set("case", String(game.case + 1));
  if (game.moves.length) fields.set("moves", game.moves.join());
  return `#${fields}`;
}

/** The browser's Back button then returns to what was on show. */
export async function followLinkTo(game: Game): Promise<void> {
  location.hash = await toFragment(game);
}

/** The game, or the id of the message that says why there is none. */
export async function fromFragment(fragment: string): Promise<Game | string> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.get("v") !== VERSION) return fields.has("v") ? "link-too-new" : "link-broken";
  const number = fields.get("case") ?? "1";
  const input = await unpack(fields.get("input") ?? "").catch(() => null);
  if (input === null || !/^[1-9]\d{0,5}$/.test(number)) return "link-broken";
  const moves = fields.get("moves")?.split(",") ?? [];
  return { judge: fields.get("puzzle") ?? "", input, case: Number(number) - 1, moves };
}

async function unpack(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("too large");
      stream.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  const unpacked = stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(unpacked).text();
}
