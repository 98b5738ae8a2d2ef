// The page's side of the engine: one worker, a queue of requests, and how the loading goes.

import { find, keyFor, ROOT, randomText, recall, savesData } from "./site.js";
import { isMixed, reloadIfOutdated } from "./updates.js";

/**
 * With no `widget`, a request only loads its game's rules.
 * @typedef {object} Request
 * @property {string} [game]
 * @property {string} [widget]
 * @property {string} [action]
 * @property {Record<string, string[]>} [fields]
 * @property {unknown} [state]
 * @property {string} [seed]
 * @property {string} [root]
 * @property {boolean} [packs] The visitor has some of their own.
 */

/**
 * As `Reply` in `rollbook.core.inputs.requests`, or an error.
 * @typedef {object} Reply
 * @property {string} [error]
 * @property {Record<string, string>} slots
 * @property {string | null} mark
 * @property {string} say
 * @property {string} log
 * @property {unknown} state
 * @property {Omit<import("./saved/store.js").Line, "at"> | null} entry
 * @property {string} address
 * @property {Record<string, string>} files
 * @property {import("./saved/store.js").Incoming[]} records
 * @property {Record<string, string[]>} fields
 * @property {string[]} [used] The fields that it read.
 * @property {string[]} [unfit] Why the visitor's packs are not in play.
 * @property {boolean} [stopped] The engine died or hung on this request.
 * @property {boolean} [retry] The error is the connection's, so the same request may yet work.
 */

const STALLED_MS = 60_000;
const HUNG_MS = 15_000;
const MERGING_MS = 600_000; // A big pack, the first time that it meets new rules.
const SNAPSHOT_AFTER_MS = 15_000;
const MESSAGES = {
  loading: "Loading the dice. Read on; any tap will wait for them.",
  ready: "",
  failed: "The dice didn't load. Check your connection. The rules still read as usual.",
};

const page = document.documentElement;
const status = find(document, "rb-engine", HTMLElement);
const bar = find(status, "progress", HTMLProgressElement);

/** @type {Map<number, {request: Request, resolve: (reply: Reply) => void}>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let watchdog = 0;
let failures = 0;
/** @type {Set<string>} The games of the stored documents that have been open. */
const played = new Set();
/** @type {string[] | undefined} What it holds beyond the usual, if there is one. */
let inSnapshot;
let quiet = 0;

/** @param {keyof typeof MESSAGES} state */
function show(state) {
  page.dataset.engine = state;
  find(status, "p", HTMLElement).textContent = MESSAGES[state];
}

/** A worker that owes us something and says nothing has hung, or was killed. */
function watch(merging = false) {
  clearTimeout(watchdog);
  const ready = page.dataset.engine === "ready";
  if (worker && (waiting.size || !ready))
    watchdog = window.setTimeout(fail, merging ? MERGING_MS : ready ? HUNG_MS : STALLED_MS);
}

function fail() {
  const wasRunning = page.dataset.engine === "ready";
  worker?.terminate();
  worker = undefined;
  clearTimeout(watchdog);
  if (wasRunning) {
    // The oldest request may be what stopped it, so that one isn't sent again.
    const [id = 0] = waiting.keys();
    settle(
      id,
      /** @type {Reply} */ ({
        error: "The dice stopped, and have been started again.",
        stopped: true,
      }),
    );
    return start();
  }
  // The first failure may be a damaged cache, a snapshot or a patch, which a second start goes past.
  if (++failures === 1) return start();
  show("failed");
  reloadIfOutdated();
}

/**
 * @param {number} id
 * @param {Reply} reply
 */
function settle(id, reply) {
  const detail = waiting.get(id)?.request.game;
  if (reply.unfit) document.dispatchEvent(new CustomEvent("rb-unfit", { detail }));
  const { resolve = () => {} } = waiting.get(id) ?? {};
  waiting.delete(id);
  if (reply.retry) reloadIfOutdated().then(() => resolve(reply));
  else resolve(reply);
}

const newWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

/** Start the engine unless it is running. Requests that a failed one left are sent again. */
export function start() {
  if (worker) return;
  show("loading");
  bar.value = 0;
  /** @type {{worker: Worker, heard: Event[], start: () => void} | undefined} Made by the page's head. */
  const early = Reflect.get(window, "earlyEngine");
  Reflect.deleteProperty(window, "earlyEngine");
  worker = early?.worker ?? newWorker();
  worker.onmessage = worker.onerror = hear;
  const game = find(document, "[data-page]", HTMLElement).dataset.page;
  if (early) early.start();
  else worker.postMessage({ afresh: failures > 0, game });
  for (const [id, { request }] of waiting) worker.postMessage({ id, request });
  watch();
  for (const event of early?.heard ?? []) if (worker === early?.worker) hear(event);
}

/** @param {Event} event */
function hear(event) {
  event.preventDefault();
  if (!(event instanceof MessageEvent) || event.data.failed) return fail();
  const { data } = event;
  if (data.merging) return watch(true);
  if (data.reply) settle(data.id, data.reply);
  else if (!data.ready)
    bar.value = 0.9 * data.progress; // The rest is Python starting.
  else {
    show("ready");
    status.dataset.from = data.extra ? "snapshot" : "scratch";
    inSnapshot = data.extra;
  }
  clearTimeout(quiet);
  if (page.dataset.engine === "ready") quiet = window.setTimeout(takeSnapshot, SNAPSHOT_AFTER_MS);
  watch();
}

/** The visitor's packs have changed, here or in another tab. */
export function restart() {
  if (worker) {
    worker.terminate();
    worker = undefined;
    start();
  }
  document.dispatchEvent(new Event("rb-packs"));
}

/** For the next visit. It waits for a lull and has a worker of its own, so no roll waits for it. */
function takeSnapshot() {
  const table = recall("table") ? ["live_table"] : [];
  const extra = [...new Set([...(inSnapshot ?? []), ...played, ...table])];
  if (extra.length === inSnapshot?.length || !isSecureContext || savesData()) return;
  inSnapshot = extra;
  const taker = newWorker();
  taker.onerror = (event) => event.preventDefault();
  taker.onmessage = ({ data }) => {
    if (data.ready || data.failed) taker.terminate();
  };
  taker.postMessage({ snapshot: extra });
}

export const isIdle = () => !waiting.size;

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export function ask(request) {
  if (isMixed()) return new Promise(() => {}); // The page is about to load again.
  start();
  const id = ++lastId;
  if (request.game && Object(request.state).data) played.add(request.game);
  const whole = {
    seed: randomText(10),
    ...request,
    root: ROOT.href,
    packs: Boolean(recall("packs")),
  };
  worker?.postMessage({ id, request: whole });
  return new Promise((resolve) => {
    waiting.set(id, { request: whole, resolve });
    if (waiting.size === 1 && page.dataset.engine === "ready") watch();
  });
}

find(status, "button", HTMLElement).addEventListener("click", start);
addEventListener("storage", ({ key }) => key === keyFor("packs") && restart());
