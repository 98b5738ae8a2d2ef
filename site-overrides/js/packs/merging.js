// In a worker: has the engine lay a visitor's packs over a game, and keeps the result for next time.

import { randomText } from "../site.js";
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
 * @param {Stored[]} stored
 */
function placed(python, { label, files, stamp, isNew = false }, stored) {
  const paths = Object.entries(files).map(([name, content], number) => {
    const path = content && `/tmp/${stamp}-${number}`;
    if (content && path) python.pyodide.FS.writeFile(path, new Uint8Array(content));
    return [name, path];
  });
  const own = gamesIn(python, stored);
  return JSON.stringify({ label, files: Object.fromEntries(paths), isNew, own });
}

/** @type {(python: Python, packs: Stored[]) => string[]} Those that the site wasn't built with. */
const gamesIn = ({ manifest }, packs) =>
  packs.flatMap((it) => (it.on && it.css && !manifest.rules[it.game] ? [it.game] : []));

/** @param {Python} python */
export async function offerOwnGames(python) {
  const own = gamesIn(python, await all());
  python.offer(own);
  return own;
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
 * @returns {Promise<{problems: string[], name?: string, css?: string} | undefined>} Nothing if no pack is for this game.
 */
async function merge(python, game, packs, progress) {
  const own = packs.filter((pack) => pack.on && ["", game].includes(pack.game));
  if (!own.length) return;
  const { sources, parts } = python.manifest;
  const source = sources[game] ?? Object.values(sources)[0];
  const code = ["rollbook", "packs", python.codeOf(game)].map((name) => parts[name]?.url);
  const key = [source?.url, ...code];
  const from = [...key, ...own.map((pack) => pack.stamp)].join(" ");
  const kept = await using((db) => db.get("merged", game));
  if (kept?.from === from) {
    python.pyodide.FS.writeFile(`/${game}.rules`, kept.rules);
    return { problems: [] };
  }
  const [visitor] = await Promise.all([
    equip(python),
    python.addCode(python.codeOf(game)),
    python.write(`/${game}.source`, source),
  ]);
  progress("checking");
  const list = JSON.stringify(own.map((pack) => placed(python, pack, packs)));
  const merged = JSON.parse(visitor.merge(game, list, reading(progress)));
  if (!merged.problems.length) {
    const rules = python.pyodide.FS.readFile(`/${game}.rules`);
    await using((db) => db.put("merged", { from, rules }, game)).catch(() => {});
  }
  return merged;
}

/** @type {(python: Python, game: string, progress: Progress) => Promise<string[] | undefined>} */
export const mergeStored = async (python, game, progress) =>
  (await merge(python, game, await all(), progress))?.problems;

/**
 * Try a pack beside those that are on. It takes the place of one with its id.
 * @param {Python} python
 * @param {import("./store.js").Files} files
 * @param {Progress} progress
 * @returns {Promise<{pack: Stored, problems: string[]}>}
 */
export async function check(python, files, progress) {
  const visitor = await equip(python);
  const stored = await all();
  await offerOwnGames(python);
  const told = JSON.parse(visitor.describe(placed(python, files, stored), reading(progress)));
  const { id, name, game } = told;
  const added = stored.find((it) => it.id === id)?.added ?? Date.now();
  // A game's colours come from merging it, which no cache may stand in for.
  const stamp = told.is_a_game ? randomText(10) : files.stamp;
  const pack = { ...files, id, name, game, added, stamp, on: true };
  const packs = [...stored.filter((it) => it.id !== id), pack].sort((a, b) => a.added - b.added);
  const [first = ""] = Object.keys(python.manifest.rules);
  const { problems = [], ...itself } = (await merge(python, game || first, packs, progress)) ?? {};
  return { pack: { ...pack, ...(told.is_a_game && itself), isNew: false }, problems };
}
