// The table that this device is at, as every tab needs to know it at once.

import { findSeatsWith } from "../saved/at-table.js";
import { events } from "../saved/connection.js";
import { forget, keyFor, randomText, recall, remember } from "../site.js";
import { deedOf, marking } from "./deeds.js";
import * as outbox from "./outbox.js";

/**
 * @typedef {object} Current
 * @property {string} room
 * @property {string} campaign Its record, on the GM's device.
 * @property {number} active When something last happened there.
 * @property {boolean} [isSecret]
 * @property {Record<string, object>} [contexts] By record, what the engine is told.
 */

const LAPSES_MS = 12 * 3600 * 1000; // After which, dice that are rolled while reading stay here.

/** Hears "change". */
export const changes = new EventTarget();

/** @returns {Current | undefined} */
export function current() {
  const table = JSON.parse(recall("table") ?? "null");
  return table && Date.now() - table.active < LAPSES_MS ? table : undefined;
}

/** A friend's latest roll changes nothing that is on show, and who is here needs no engine. */
const drawn = () =>
  JSON.stringify(current()?.contexts, (key, it) =>
    ["roll", "here"].includes(key) ? Boolean(it) : it,
  );
let lastDrawn = drawn();

function tell() {
  changes.dispatchEvent(new Event("change"));
  if (lastDrawn === drawn()) return;
  lastDrawn = drawn();
  events.dispatchEvent(new Event("table"));
}

addEventListener("storage", ({ key }) => key === keyFor("table") && tell());

/** @type {(room: string, campaign: string) => boolean} False if the browser refused. */
export function sitAt(room, campaign) {
  const same = current()?.room === room && current();
  const isKept = remember("table", JSON.stringify({ ...same, room, campaign, active: Date.now() }));
  tell();
  return isKept;
}

/** @type {(room: string, change: Partial<Current>) => void} */
export function amend(room, change) {
  const table = current();
  const text = JSON.stringify({ ...table, ...change });
  if (table?.room === room && text !== recall("table") && remember("table", text)) tell();
}

/** @returns {Record<string, {record: string, campaign: string}>} By room, as a player, the latest last. */
export const seatsHad = () => JSON.parse(recall("seats") ?? "{}");

/** @param {import("./view.js").View} view So that their sheet can offer the way back. */
export function noteSeat({ room, record, campaign, isGm }) {
  if (isGm) return;
  const { [room]: _, ...others } = seatsHad();
  const text = JSON.stringify({ ...others, [room]: { record, campaign } });
  if (text !== recall("seats")) remember("seats", text);
}

export function leave() {
  forget("table");
  tell();
}

/** @type {(name: string, value?: string) => Promise<void>} For the tab that is in charge. */
export async function command(name, value = "") {
  const table = current();
  if (table) await outbox.add(table.room, { kind: "command", name, value });
}

/**
 * A line from no document.
 * @type {(text: string, heading: string, how: {isSecret: boolean, isFromBook?: boolean}) => Promise<void>}
 */
export async function say(text, heading, { isSecret, isFromBook }) {
  const table = current();
  const line = {
    id: randomText(10),
    text,
    heading,
    isSecret: isSecret || Boolean(table?.isSecret),
    ...(isFromBook && { isFromBook }),
  };
  if (table) await outbox.add(table.room, { kind: "deed", line });
}

/**
 * If a document is at the table: what the engine is told, and how its changes reach the outbox.
 * @param {string} record
 * @param {string} [sender] Of the request that is being applied.
 * @returns {import("../saved/at-table.js").Seat | undefined}
 */
function seatOf(record, sender) {
  const { room = "", campaign, contexts, isSecret = false } = current() ?? {};
  const context = contexts && Object.hasOwn(contexts, record) && contexts[record];
  if (!context) return undefined;
  const isCampaign = record === campaign;
  return {
    context: { ...context, sender, is_secret: isSecret },
    async tell(writing, change) {
      const { line } = change;
      // On the screen, only rolls: a line that is typed there has a Secret box of its own.
      const hides = isSecret && !sender && (!isCampaign || Boolean(line?.roll));
      if (line && isCampaign && hides) line.secret = true;
      if (line && !campaign) line.heard = true; // So that a file doesn't bring it to the GM again.
      if ("is_copy" in context) return;
      const deed = deedOf(record, change, { isCampaign, isSecret: hides, sender });
      if (deed) await outbox.put(writing, room, deed);
    },
    async mark(writing, line) {
      for (const deed of marking(record, line)) await outbox.put(writing, room, deed);
    },
  };
}

findSeatsWith(seatOf);
