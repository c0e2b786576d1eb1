// A runtime's memory just after it has started, kept so that the next start is quick. It is made
// before any program has run. Where the browser has no cache to give, every start is slow.

import type { RuntimeName } from "./protocol.ts";

/** Each release has its own addresses, and clears out the images of any other. */
const address = (name: RuntimeName) => `${RUNTIMES[name].script.address}.image`;
const cacheName = (name: RuntimeName) => `gridfall/${name}`;

export async function keptImage(name: RuntimeName): Promise<Blob | undefined> {
  try {
    return await (await caches.match(address(name), { cacheName: cacheName(name) }))?.blob();
  } catch {
    return undefined;
  }
}

export async function keepImage(name: RuntimeName, image: Blob): Promise<void> {
  try {
    await caches.delete(cacheName(name));
    await (await caches.open(cacheName(name))).put(address(name), new Response(image));
  } catch {
    // Only time is lost.
  }
}
