// What we do to Pyodide behind its back as it runs, on this side. The rest is in
// build/sitecustomize.py and build/unlinking.py. The performance page says what each is worth.

/** @typedef {{HEAPU8: Uint8Array, growMemory: (size: number) => void}} Runtime */

const PAGE = 65_536;

/**
 * On iOS 18, WebAssembly's garbage collection crashes the tab, so Pyodide does without it there.
 * An iPad says that it is a Mac, and Pyodide tells them apart by touch, which a worker can't see.
 * So while it loads, every WebKit on a Mac is an iPad. A plain start needs this too.
 * @template T
 * @param {() => Promise<T>} load
 */
export async function withIpadGuard(load) {
  const agent = navigator.userAgent;
  if (!/Macintosh.*AppleWebKit/.test(agent) || agent.includes("Chrome/")) return load();
  Object.defineProperty(navigator, "userAgent", { value: `${agent} iPad`, configurable: true });
  return load().finally(() => Reflect.deleteProperty(navigator, "userAgent"));
}

/**
 * Pyodide fetches and compiles its WebAssembly only once its scripts have run, and has no option
 * for a module that was compiled meanwhile.
 * @template T
 * @param {WebAssembly.Module} module
 * @param {() => Promise<T>} load
 */
export async function withCompiled(module, load) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  globalThis.fetch = async (url, options) =>
    url instanceof URL && url.pathname.endsWith(".wasm") ? new Response() : fetch(url, options);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  try {
    return await load();
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * Pyodide can't load a snapshot that is larger than the memory that Python starts with, as ours
 * is. So it gets only its own `head`, and `fillMemory` streams in the `heap`, which is kept
 * without its longest run of zeros: the unused stack.
 * @param {Uint8Array} snapshot
 */
export function splitSnapshot(snapshot) {
  const start = new DataView(snapshot.buffer).getUint32(4, true);
  const heap = snapshot.subarray(start);
  let gap = { from: 0, to: 0 };
  for (let from = 0, to = PAGE; to <= heap.length; to += PAGE) {
    if (heap.subarray(to - PAGE, to).some(Boolean)) from = to;
    else if (to - from > gap.to - gap.from) gap = { from, to };
  }
  const parts = /** @type {BlobPart[]} */ ([heap.subarray(0, gap.from), heap.subarray(gap.to)]);
  const headers = { Layout: JSON.stringify({ ...gap, size: heap.length }) };
  return { head: snapshot.slice(0, start), heap: new Response(new Blob(parts), { headers }) };
}

/**
 * @param {Runtime} runtime
 * @param {Response} heap As `splitSnapshot` gave it.
 */
export async function fillMemory(runtime, heap) {
  const { from, to, size } = JSON.parse(heap.headers.get("Layout") ?? "");
  if (size > runtime.HEAPU8.length) runtime.growMemory(size);
  let read = 0;
  const write = (/** @type {Uint8Array} */ chunk) => {
    const before = chunk.subarray(0, Math.max(0, from - read));
    runtime.HEAPU8.set(before, read);
    runtime.HEAPU8.set(chunk.subarray(before.length), read + before.length + to - from);
    read += chunk.length;
  };
  await heap.body?.pipeTo(new WritableStream({ write }));
  if (read + to - from !== size) throw new Error("The snapshot is cut off");
}
