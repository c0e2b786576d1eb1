// What JavaScript and Node have gained since the judge's Node, 16.13.1. The playground uses this too.

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
const helpers = "drop every filter find flatMap forEach map reduce some take toArray";
const arrays = "findLast findLastIndex toReversed toSorted toSpliced with";
/** @type {[object, string][]} What each object has gained since, up to Node 25. */
const NEWER = [
  [
    globalThis,
    `structuredClone fetch Headers Request Response FormData Blob File BroadcastChannel crypto
    DOMException navigator CustomEvent WebSocket ReadableStream WritableStream TransformStream
    TextDecoderStream TextEncoderStream CompressionStream DecompressionStream Iterator Float16Array
    DisposableStack AsyncDisposableStack SuppressedError URLPattern`,
  ],
  [Array, "fromAsync"],
  [Array.prototype, arrays],
  [Object.getPrototypeOf(Int8Array.prototype), arrays],
  [ArrayBuffer.prototype, "resize transfer transferToFixedLength"],
  [Error, "isError"],
  [iterators, helpers],
  [Map, "groupBy"],
  [Map.prototype, "getOrInsert getOrInsertComputed"],
  [Math, "f16round sumPrecise"],
  [Object, "groupBy"],
  [globalThis.process ?? {}, "getBuiltinModule availableMemory constrainedMemory"],
  [Promise, "try withResolvers"],
  [RegExp, "escape"],
  [
    Set.prototype,
    "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom",
  ],
  [String.prototype, "isWellFormed toWellFormed"],
];
const NEWER_MODULES = /^(node:)?(readline\/promises|inspector\/promises)$|^node:(test|sqlite|sea)/;

/** WebKit has words of its own for a missing global. */
const LACKING = /(\w+) is not (?:defined|a function|a constructor)|Can't find variable: (\w+)/;

/** @param {object} readable The prototype of Node's readable streams. */
function hideNewer(readable = {}) {
  /** @type {[object, string][]} */
  const all = [...NEWER, [readable, helpers]];
  for (const [owner, names] of all) {
    // A browser keeps some of its globals on the prototypes of the global object.
    for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) {
      for (const name of names.split(/\s+/)) Reflect.deleteProperty(holder, name);
    }
  }
}

/**
 * The newer name that an error may be for want of. A slip such as `(7).map()` looks the same, but
 * comes again when nothing is hidden.
 * @param {unknown} error
 */
function wantedBy(error) {
  const found = LACKING.exec(Object(error).message);
  const name = found?.[1] ?? found?.[2] ?? "";
  return NEWER.some(([, names]) => names.split(/\s+/).includes(name)) ? name : undefined;
}

module.exports = { hideNewer, wantedBy, NEWER_MODULES };
