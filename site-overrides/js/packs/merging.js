// In a worker: has the engine lay a visitor's packs over a game, and keeps the result for next time.

import { all, using } from "./store.js";

/** @typedef {import("../python.js").Python} Python */
/** @typedef {import("./store.js").Stored} Stored */
/** @typedef {(stage: "reading" | "checking", share?: number) => void} Progress */

/** @param {Python} python */
async function equip(python) {
  await Promise.all(["cattrs", "icepool", "packs"].map((name) => python.addCode(name)));
  return python.pyodide.pyimport("rollbook.browser_packs");
}

/**
 * Put a pack's files where Python can read them, and say where that is.
 * @param {Python} python
 * @param {import("./store.js").Files} pack
 */
function placed(python, { label, files, stamp }) {
  const paths = Object.entries(files).map(([name, content], number) => {
    const path = content && `/tmp/${stamp}-${number}`;
    if (content && path) python.pyodide.FS.writeFile(path, new Uint8Array(content));
    return [name, path];
  });
  return JSON.stringify({ label, files: Object.fromEntries(paths) });
}

/**
 * @param {Progress} progress
 * @returns {(share: number) => void}
 */
const reading = (progress) => (share) =>
  share < 1 ? progress("reading", share) : progress("checking");

/**
 * Leaves the game's rules, with those of the packs that are for it, at `/GAME.rules`.
 * @param {Python} python
 * @param {string} game
 * @param {Stored[]} packs
 * @param {Progress} progress
 * @returns {Promise<string[] | undefined>} The problems, or nothing if no pack is for this game.
 */
async function merge(python, game, packs, progress) {
  const own = packs.filter((pack) => pack.on && ["", game].includes(pack.game));
  if (!own.length) return;
  const { sources, parts } = python.manifest;
  const key = [sources[game]?.url, parts[game]?.url, parts.rollbook?.url, parts.packs?.url];
  const from = [...key, ...own.map((pack) => pack.stamp)].join(" ");
  const kept = await using((db) => db.get("merged", game));
  if (kept?.from === from) {
    python.pyodide.FS.writeFile(`/${game}.rules`, kept.rules);
    return [];
  }
  const [visitor] = await Promise.all([
    equip(python),
    python.addCode(game),
    python.write(`/${game}.source`, sources[game]),
  ]);
  progress("checking");
  const list = JSON.stringify(own.map((pack) => placed(python, pack)));
  const problems = JSON.parse(visitor.merge(game, list, reading(progress)));
  if (!problems.length) {
    const rules = python.pyodide.FS.readFile(`/${game}.rules`);
    await using((db) => db.put("merged", { from, rules }, game)).catch(() => {});
  }
  return problems;
}

/** @type {(python: Python, game: string, progress: Progress) => Promise<string[] | undefined>} */
export const mergeStored = async (python, game, progress) =>
  merge(python, game, await all(), progress);

/**
 * Try a pack beside those that are on. It takes the place of one with its id.
 * @param {Python} python
 * @param {import("./store.js").Files} files
 * @param {Progress} progress
 * @returns {Promise<{pack: Stored, problems: string[]}>}
 */
export async function check(python, files, progress) {
  const visitor = await equip(python);
  const { id, name, game } = JSON.parse(visitor.describe(placed(python, files), reading(progress)));
  const stored = await all();
  const added = stored.find((it) => it.id === id)?.added ?? Date.now();
  const pack = { ...files, id, name, game, added, on: true };
  const packs = [...stored.filter((it) => it.id !== id), pack].sort((a, b) => a.added - b.added);
  const [first = ""] = Object.keys(python.manifest.rules);
  return { pack, problems: (await merge(python, game || first, packs, progress)) ?? [] };
}
