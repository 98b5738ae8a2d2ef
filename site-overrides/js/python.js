// Starts Pyodide with the engine in it, from a snapshot if this device has one. For workers.

import { withCompiled, withIpadGuard } from "./pyodide-patches.js";
import { fetchAsset, ROOT } from "./site.js";
import * as snapshots from "./snapshots.js";

/** @typedef {{url: string, size: number}} File */
/** @typedef {{pyodide: File, lock: object, rare: string[], parts: Record<string, File>, rules: Record<string, File>, sources: Record<string, File>}} Manifest */

const FIRST_PARTS = ["libraries", "rollbook"];
const PLAIN_PARTS = [...FIRST_PARTS, "asyncio"];

const fetchManifest = async (afresh = false) => (await fetchAsset("engine.json", afresh)).json();
const usualManifest = fetchManifest(); // While the page is still painting.
usualManifest.catch(() => {});

/** @param {string} url It never goes to the network. */
async function fromHttpCache(url) {
  const asked = fetch(new URL(url, ROOT), { cache: "only-if-cached", mode: "same-origin" });
  const response = await asked.catch(() => undefined);
  return response?.ok ? response : undefined;
}

export class Python {
  /** @type {Map<string, Promise<Uint8Array>>} */
  #downloads = new Map();
  #added = new Set();
  /** @type {Awaited<ReturnType<typeof snapshots.open>>} */
  #snapshot;
  #loaded = 0;
  #expected = 0;
  pyodide = /** @type {import("pyodide").PyodideAPI} */ (/** @type {unknown} */ (undefined));
  /** @type {any} `rollbook.api` */
  api;

  /**
   * @param {Manifest} manifest
   * @param {boolean} afresh After a failure: trust no cache, snapshot or patch.
   * @param {(share: number) => void} onprogress
   */
  constructor(manifest, afresh, onprogress) {
    this.manifest = manifest;
    this.afresh = afresh;
    this.onprogress = onprogress;
  }

  /** @type {(afresh: boolean, onprogress: (share: number) => void) => Promise<Python>} */
  static async of(afresh, onprogress) {
    return new Python(await (afresh ? fetchManifest(true) : usualManifest), afresh, onprogress);
  }

  /** @param {string} [game] One whose files to fetch meanwhile. */
  async start(game) {
    this.#snapshot = this.afresh ? undefined : await snapshots.open(this.manifest);
    // What a snapshot has imported must be in place. A game is still added before it is used.
    const imported = this.#snapshot?.parts.filter((it) => !this.manifest.rules[it]) ?? [];
    const [parts, options] = this.#snapshot
      ? [imported, { _loadSnapshot: this.#snapshot.head }]
      : [this.afresh ? PLAIN_PARTS : FIRST_PARTS, {}];
    const booting = withIpadGuard(() => this.#boot(parts, options));
    const rules = this.manifest.rules[game ?? ""];
    for (const file of rules ? [this.manifest.parts[this.codeOf(game ?? "")], rules] : [])
      this.#download(file).catch(() => {});
    this.api = (await booting).pyimport("rollbook.api");
    this.offer();
  }

  /** @param {string[]} own The visitor's own games, beside the site's. */
  offer(own = []) {
    this.api.offer([...Object.keys(this.manifest.rules), ...own].join(" "));
  }

  /** @param {string} name Games that packs define all share one part. */
  codeOf(name) {
    return this.manifest.parts[name] ? name : "pack_games";
  }

  /**
   * Fetch what a reply "needs": a library, or a game with its rules.
   * @param {string} name
   * @param {boolean} [written] The game's rules are in place already, with a visitor's packs.
   */
  async add(name, written = false) {
    if (this.#added.has(name)) throw new Error(`${name} is still missing`);
    const rules = this.manifest.rules[name];
    await Promise.all([
      this.addCode(this.codeOf(name)),
      rules && !written && this.write(`/${name}.rules`, rules),
    ]);
    if (rules || written) this.api.install(name);
    this.#added.add(name);
  }

  /** @param {string} name */
  async addCode(name) {
    const path = `/${name}.zip`;
    if (!this.pyodide.FS.analyzePath(path).exists)
      await this.write(path, this.manifest.parts[name]);
    this.api.add_part(name);
  }

  /**
   * Import everything in a Python of its own, which nothing of the visitor's ever reaches, and keep its memory.
   * @param {string[]} extra Rare parts to hold too, and games to rehearse.
   */
  async takeSnapshot(extra) {
    const { rules } = this.manifest;
    const names = snapshots.partsOf(this.manifest, extra);
    const pyodide = await withIpadGuard(() => this.#boot(names, { _makeSnapshot: true }));
    /** @type {Map<string, Promise<Uint8Array | ArrayBuffer>>} Rules are no part of it. */
    const files = new Map(this.#downloads);
    const later = names.filter((it) => !FIRST_PARTS.includes(it));
    const games = extra.filter((it) => rules[it]);
    for (const it of games) pyodide.FS.writeFile(`/${it}.rules`, await this.#download(rules[it]));
    pyodide.runPython(`
from rollbook import api
api.offer("${Object.keys(rules).join(" ")}")
for name in ${JSON.stringify(later)}: api.add_part(name)
api.import_everything()
for name in ${JSON.stringify(games)}: api.rehearse(name)`);
    files.set(this.#wasm.url, (await this.#fetch(this.#wasm)).arrayBuffer());
    await snapshots.keep(this.manifest, extra, pyodide.makeMemorySnapshot(), files);
  }

  /** What the snapshot that it started from holds beyond the usual, if it did start from one. */
  get extraInSnapshot() {
    return this.#snapshot?.extra;
  }

  get #wasm() {
    const { url, size } = this.manifest.pyodide;
    return { url: `${url}pyodide.asm.wasm`, size };
  }

  /**
   * Chromium keeps its machine code beside the file in its HTTP cache, once it has optimised enough.
   * On a device that has been played on, that saves more than the snapshot's unpacked copy does.
   */
  async #findWasm() {
    const [snapshot, { url }] = [this.#snapshot, this.#wasm];
    if (!snapshot) return this.#fetch(this.#wasm);
    const isWorthIt = snapshot.extra.length > 0 && "userAgentData" in navigator;
    const cached = isWorthIt && (await fromHttpCache(url));
    return cached || snapshot.file(url);
  }

  /**
   * @param {string[]} parts
   * @param {object} options
   */
  async #boot(parts, options) {
    const { pyodide, parts: files } = this.manifest;
    const [home, plain] = [new URL(pyodide.url, ROOT).href, this.afresh];
    // Everything is asked for at once. Pyodide is then handed each of its files as it asks.
    const compiled = WebAssembly.compileStreaming(this.#findWasm());
    const stdlib = this.#download(files.stdlib);
    const contents = Promise.all(parts.map((name) => this.#download(files[name])));
    const scripts = Promise.all(
      ["pyodide.mjs", "pyodide.asm.mjs"].map(async (name) => {
        if (this.afresh) await (await fetch(home + name, { cache: "reload" })).blob();
        return import(home + name);
      }),
    );
    // Awaited here, since Pyodide only logs a failure of its own, and then waits for ever.
    const [module, library, zips, [loader, runtime]] = await Promise.all([
      compiled,
      stdlib,
      contents,
      scripts,
    ]);
    const stdLibURL = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (library)]));
    const settings = {
      indexURL: home,
      stdLibURL,
      createPyodideModule: async (/** @type {object} */ given) => {
        const made = await runtime.default(given);
        await this.#snapshot?.fill(made);
        return made;
      },
      lockFileContents: this.manifest.lock,
      env: {
        PYTHONPATH: (plain ? PLAIN_PARTS : FIRST_PARTS).map((name) => `/${name}.zip`).join(":"),
        ROLLBOOK_PLAIN: plain ? "1" : "",
      },
      fsInit: async (/** @type {import("pyodide").PyodideAPI["FS"]} */ fs) => {
        for (const [index, zip] of zips.entries())
          fs.writeFile(`/${parts[index]}.zip`, zip, { canOwn: true });
      },
      ...options,
    };
    const load = () => loader.loadPyodide(settings);
    /** @type {import("pyodide").PyodideAPI} */
    const python = await (plain ? load() : withCompiled(module, load));
    URL.revokeObjectURL(stdLibURL);
    this.pyodide = python;
    // For the benchmark.
    Object.assign(self, { memorySize: () => Reflect.get(python, "_module").HEAP8.length });
    return python;
  }

  /**
   * @param {string} path
   * @param {File | undefined} file
   */
  async write(path, file) {
    this.pyodide.FS.writeFile(path, await this.#download(file));
  }

  /**
   * Unpacked. gzip's checksum refuses a damaged one, and the next try goes past the cache.
   * @param {File | undefined} file
   */
  #download(file) {
    if (!file) throw new Error("The engine has no such part");
    const known = this.#downloads.get(file.url);
    if (known) return known;
    const unpack = (/** @type {Response} */ { body }) =>
      new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    const bytes = this.#snapshot?.has(file.url)
      ? this.#snapshot.file(file.url).then((it) => it.arrayBuffer())
      : this.#fetch(file).then(unpack);
    const download = bytes.then((it) => new Uint8Array(it));
    download.catch(() => {
      this.#downloads.delete(file.url);
      this.afresh = true;
    });
    this.#downloads.set(file.url, download);
    return download;
  }

  /** @param {File} file */
  async #fetch({ url, size }) {
    this.#expected += size;
    const response = await fetchAsset(new URL(url, ROOT), this.afresh);
    const counter = new WritableStream({
      write: (chunk) => {
        this.#loaded += chunk.length;
        this.onprogress(Math.min(1, this.#loaded / this.#expected));
      },
    });
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
    return response;
  }
}
