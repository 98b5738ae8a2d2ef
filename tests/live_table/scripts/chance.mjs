// One seed decides all that is left to chance, so that a run which fails can be had again.
import { createECDH } from "node:crypto";
import { setImmediate as idle } from "node:timers/promises";
import { deflateRawSync, inflateRawSync } from "node:zlib";

const { subtle } = crypto;
const unfinished = [];
let order;

function mulberry32(start) {
  let state = start;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Work on another thread or process ends when the seed says so, and not the machine. */
export function inSeededOrder(work) {
  if (!order) return work;
  const ended = Promise.allSettled([work]);
  return new Promise((resolve) => {
    if (unfinished.push({ ended, hand: () => resolve(work) }) === 1) handOver();
  });
}

async function handOver() {
  while (unfinished.length) {
    await idle();
    const at = unfinished.length > 1 ? Math.floor(order() * unfinished.length) : 0;
    await unfinished[at].ended;
    unfinished.splice(at, 1)[0].hand();
  }
}

/** A device's id comes from its key, and breaks ties. */
async function seededPair(algorithm, extractable, usages) {
  const curve = createECDH("prime256v1");
  const d = crypto.getRandomValues(Buffer.alloc(32));
  curve.setPrivateKey(d);
  const [x, y] = [1, 33].map((at) => curve.getPublicKey().toString("base64url", at, at + 32));
  const key = (more, use) =>
    subtle.importKey(
      "jwk",
      { kty: "EC", crv: "P-256", x, y, ...more },
      algorithm,
      extractable,
      use,
    );
  const isPublic = (use) => use === "verify";
  return {
    publicKey: await key({}, usages.filter(isPublic)),
    privateKey: await key(
      { d: d.toString("base64url") },
      usages.filter((it) => !isPublic(it)),
    ),
  };
}

/** Node's own streams compress on another thread. */
const onThisThread = (convert) =>
  class extends TransformStream {
    constructor() {
      super({ transform: (whole, out) => out.enqueue(convert(whole)) });
    }
  };

/** Seeds secrets, keys and the order in which work ends. Gives a source for the script's own use. */
export function seeded(seed) {
  const [random, bytes, turns] = [0, 1, 2].map((it) => mulberry32(seed * 3 + it));
  order = turns;
  crypto.getRandomValues = (array) => {
    for (const at of array.keys()) array[at] = bytes() * 256;
    return array;
  };
  for (const name of Object.keys(SubtleCrypto.prototype))
    subtle[name] = (...given) => inSeededOrder(SubtleCrypto.prototype[name].apply(subtle, given));
  subtle.generateKey = seededPair;
  globalThis.CompressionStream = onThisThread(deflateRawSync);
  globalThis.DecompressionStream = onThisThread(inflateRawSync);
  return { random, pick: (list) => list[Math.floor(random() * list.length)] };
}
