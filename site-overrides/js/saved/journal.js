// Every action on a saved record is written here first, with its seed, before the engine sees it.
// localStorage writes at once, so a tab can close at any moment. Any tab finishes the work later,
// and a record remembers the actions that it has taken, so each applies exactly once.

import { ask } from "../engine.js";
import { keyFor } from "../site.js";
import { seatOf } from "./at-table.js";
import { changed, FORMAT, NEWER, notify, report } from "./connection.js";
import { membersOf } from "./party.js";
import { standing } from "./sent-harm.js";
import * as store from "./store.js";

/**
 * @typedef {object} Action
 * @property {string} id Also its seed.
 * @property {number} format
 * @property {string} record
 * @property {string} game
 * @property {string} widget
 * @property {string} action
 * @property {Record<string, string[]>} fields
 * @property {Partial<store.Incoming>} [brings] The date, id, party and log of a copy that it takes.
 * @property {boolean} [alone] A change of name is nothing to the rest of the party.
 * @property {string} [party] The name of the one that it is played with.
 * @property {boolean} [isSent] Another record's action asked for it.
 * @property {string} [sender] The seat at a live table that asked for it.
 * @property {string} [undoing] An undo is only for the line of the action with this id.
 * @property {string} [undoer] The seat at a live table that asked for that.
 */

/** @typedef {Partial<import("../engine.js").Reply> & {revision?: number}} Outcome */
/** @typedef {() => Promise<Record<string, string[]>>} Viewer Gives fields that only the view needs. */

const PREFIX = keyFor("pending:");
const ABANDONED_MS = 1500; // By then, a tab that is alive has begun on what it wrote.

/** The result of an action that couldn't be stored, so that a download can still hold it. */
export const unsaved = new Map();
/** @type {Map<string, (outcome: Outcome) => void>} */
const listeners = new Map();
/** @type {Map<string, Viewer | undefined>} */
const viewers = new Map();
let running = Promise.resolve();
let lastTime = 0;
let inHand = "";

function keys() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .sort();
  } catch {
    return [];
  }
}

/**
 * Write an action down. `run` then applies it.
 * @param {Omit<Action, "id" | "format"> & {id?: string}} action
 * @param {(outcome: Outcome) => void} listener
 * @param {Viewer} [viewer] With one, the outcome has the document's new view.
 * @returns {string} Its key; empty if the browser refused it.
 */
export function write(action, listener, viewer) {
  const id = action.id ?? store.freshId();
  lastTime = Math.max(lastTime + 1, Date.now());
  // What a tap has sent goes before the next tap, which is worked out from its result.
  const key = `${PREFIX}${action.isSent ? "0" : ""}${lastTime}:${id}`;
  try {
    localStorage.setItem(key, JSON.stringify({ ...action, id, format: FORMAT }));
  } catch (error) {
    report(error);
    return "";
  }
  listeners.set(key, listener);
  viewers.set(key, viewer);
  return key;
}

/** @type {(record: Pick<store.Stored, "id" | "game" | "kind">, name: string) => Omit<Action, "id" | "format">} */
export const renaming = ({ id, game, kind }, name) => ({
  record: id,
  game,
  widget: kind,
  action: "set:name",
  fields: { "value:name": [name] },
});

/** Whether an action is written down, and nothing has been done about it. */
export const isWaiting = (/** @type {string} */ key) => key !== inHand && Boolean(read(key));

/** @param {string} key Of a waiting action that a later one makes needless. */
export function withdraw(key) {
  listeners.delete(key);
  strike(key);
}

/** @param {string} key Of an action that is done with. */
function strike(key, /** @type {Outcome} */ outcome = {}) {
  localStorage.removeItem(key);
  listeners.get(key)?.(outcome);
  listeners.delete(key);
  viewers.delete(key);
}

/** Apply everything written down, oldest first. What can't be stored stays for the next try. */
export function run() {
  running = running.then(async () => {
    try {
      for (let [key] = keys(); key; [key] = keys()) {
        inHand = key;
        const outcome = await apply(() => read(inHand), viewers.get(key));
        if (outcome.retry) {
          listeners.get(key)?.(outcome);
          break;
        }
        strike(key, outcome);
      }
    } catch (error) {
      report(error);
    }
    inHand = "";
    // Another tab may have applied some of ours.
    for (const key of listeners.keys()) if (!keys().includes(key)) strike(key);
  });
  return running;
}

/** Resolves when the actions that are in hand have been applied. */
export const applied = () => running;

/**
 * Apply an action without writing it down. It comes from a file, which may not fit in the journal,
 * or from a live table, which keeps its own.
 * @param {Omit<Action, "id" | "format"> & {id?: string}} action
 * @param {() => Promise<boolean>} [unless] Asked when its turn comes, while all else waits.
 * @returns {Promise<Outcome>}
 */
export function atOnce(action, unless) {
  const whole = { ...action, id: action.id ?? store.freshId(), format: FORMAT };
  const done = run().then(async () => ((await unless?.()) ? {} : apply(() => whole)));
  running = done.then(
    () => {},
    () => {},
  );
  return done.finally(run); // For what it has to tell the party.
}

/** Finish what a closed tab left undone: now, and whenever this tab is next seen. */
export function keepUp() {
  let timer = 0;
  // A tab in the background may also have slept through the news of a change.
  const wake = () => document.hidden || run().then(() => changed(""));
  document.addEventListener("visibilitychange", wake);
  addEventListener("focus", run);
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX) || !newValue) return;
    clearTimeout(timer);
    timer = window.setTimeout(() => document.hidden || run(), ABANDONED_MS);
  });
  run();
}

/**
 * @param {() => Action | null} pending The action, for as long as no other tab has finished it.
 * @param {Viewer} [viewer]
 * @returns {Promise<Outcome>}
 */
async function apply(pending, viewer) {
  for (let action = pending(); action; action = pending()) {
    const { record: base, last } = await store.withLastOwn(action.record);
    if (Math.max(action.format, base?.format ?? 0) > FORMAT) throw new Error(NEWER);
    if (!pending()) return {};
    if (action.undoing && last?.cause !== action.undoing) return tooLate(action.undoing, base);
    if (base?.applied?.includes(action.id)) {
      // Its tab may have closed before it could do this.
      if (last?.sent?.id.startsWith(action.id)) send(action, last.sent);
      return {};
    }
    const { game, widget } = action;
    const fields = { ...action.fields, ...(await viewer?.()) };
    const party = await membersOf(game, action.party);
    const found = await seatOf(action.record, action.sender);
    // Harm from the screen marks the GM's copy at once, and the table carries it to its player.
    const seat = action.isSent && !action.sender ? undefined : found;
    if (action.sender && !seat) return { error: "They have left the table." };
    const state = {
      // A copy from another device is taken by the table's own code, even before it has a seat.
      live_table: seat?.context ?? (action.action === "copy" ? {} : undefined),
      data: base?.data,
      undo: last?.undo,
      merge: last?.merge,
      party,
      unseen: !viewer,
    };
    /** @type {Outcome} */
    const reply = await ask({
      game,
      widget,
      action: action.action,
      fields,
      state,
      seed: action.id,
    });
    reply.revision = (base?.revision ?? 0) + Number(Boolean(reply.state));
    if (!reply.state) return reply; // It was refused, or changed nothing.

    const result = /** @type {store.Incoming} */ (reply.state);
    if (base) unsaved.set(base.id, result);
    const stored = await store.commit(base, action, result, reply.entry, seat?.tell);
    unsaved.delete(action.record);
    if (!stored) continue; // Another tab got there first: work it out again on top of theirs.
    if (reply.entry?.sent) send(action, reply.entry.sent);
    if (action.action === "undo" && last?.sent) takeBack(action, last.sent, last.text);
    if (base?.kind === "character" && base.party && base.name !== result.name && !action.alone)
      await tellTheParty(base, result.name);
    return reply;
  }
  return {};
}

/** @type {(cause: string, record?: store.Stored) => Promise<Outcome>} Unless its line is gone already. */
async function tooLate(cause, record) {
  const lines = record ? await store.log(record.id, record.lines - store.UNDO_DEPTH) : [];
  const { text } = lines.find((it) => it.cause === cause) ?? {};
  return text ? { error: `Too late to undo. This stands: ${text}` } : {};
}

/** @type {(action: Action, sent: store.Sent) => void} What a sheet sends, its live table carries. */
function send({ game, widget }, sent) {
  if (widget === store.CAMPAIGN)
    write({ ...sent, game, widget: "character", isSent: true }, () => {});
}

/** @type {(undo: Action, sent: store.Sent, text: string) => void} If it is still the last thing on that sheet. */
function takeBack({ record: campaign, game, widget, party }, sent, text) {
  if (widget !== store.CAMPAIGN) return;
  const { record, id } = sent;
  const undo = { record, game, widget: "character", action: "undo", fields: {}, undoing: id };
  write({ ...undo, isSent: true }, ({ error, retry }) => {
    if (error) notify(error);
    if (error && !retry)
      write({ ...standing(sent, text), record: campaign, game, widget, party }, () => {});
  });
}

/**
 * @param {string} key
 * @returns {Action | null}
 */
function read(key) {
  try {
    const action = JSON.parse(localStorage.getItem(key) ?? "null");
    return typeof action?.record === "string" ? action : null;
  } catch {
    return null;
  }
}

/**
 * @param {store.Stored} renamed
 * @param {string} name
 */
async function tellTheParty({ id, game, party, name: old }, name) {
  const others = (await store.all()).filter(
    (it) => it.kind === "character" && it.party === party && it.game === game && it.id !== id,
  );
  // A copy may still go by the old name, and then the others' ties are to it.
  if (others.some((it) => !it.deleted && [old, name].includes(it.name))) return;
  for (const { id: record } of others) {
    write(
      { record, game, widget: "character", action: "renamed", fields: { old: [old], new: [name] } },
      () => {},
    );
  }
}
