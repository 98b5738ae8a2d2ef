// A snapshot's heap, streamed straight into Python's memory. Pyodide would take it whole, which
// copies it twice more, and fails if it is larger than the memory that Python starts with.

/** @typedef {{HEAPU8: Uint8Array, growMemory: (size: number) => void}} Runtime */

const PAGE = 65_536;

/**
 * Pyodide's own `head`, and the `heap` without its longest run of zeros. That is the unused
 * stack, a third of the whole, which a new memory has as zeros too.
 * @param {Uint8Array} snapshot
 */
export function split(snapshot) {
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
 * @param {Response} heap As `split` gave it.
 */
export async function fill(runtime, heap) {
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
