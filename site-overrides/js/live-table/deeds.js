// What an action on a document means to the table: a line for the feed, and a request to pass on.

import { unlinked } from "../campaigns/links.js";
import { GM, headingOf } from "./letters.js";

/** @typedef {import("../saved/store.js").Line} Line */
/** @typedef {Omit<import("./outbox.js").Deed, "id">} Deed */

/** @type {(record: string, line: Line) => string} A roll's is the same however often it is amended. */
const idOf = (record, { roll, at }) => `${record.slice(0, 100)} ${roll ?? at}`;

/**
 * @param {string} record
 * @param {Line} line
 * @param {{isCampaign: boolean, isSecret: boolean}} how
 */
function told(record, line, { isCampaign, isSecret }) {
  if (!line.journal && (isCampaign || !line.roll)) return undefined;
  return {
    id: idOf(record, line),
    text: isCampaign ? unlinked(line.text) : line.text,
    heading: headingOf(line.journal),
    roll: isCampaign ? undefined : line.roll,
    isSecret: isSecret || Boolean(line.secret),
  };
}

/** @param {Line["sent"]} sent */
const request = (sent) =>
  sent && { id: sent.id, to: sent.record, action: sent.action, fields: sent.fields };

/**
 * @param {string} record
 * @param {import("../saved/at-table.js").Change} change
 * @param {{isCampaign: boolean, isSecret: boolean, sender?: string}} how
 * @returns {Deed | undefined}
 */
export function deedOf(record, { line, undone, before, undoer, retold }, how) {
  /** @type {Deed} */
  const deed = { kind: "deed", record };
  // The GM's own line tells of harm from the screen, and goes when the GM undoes it.
  if (line && how.sender !== GM) deed.line = told(record, line, how);
  if (line) deed.sent = request(line.sent);
  if (undone && undoer !== GM) {
    const stands = before && undone.roll && before.roll === undone.roll;
    // Whoever sent something to a sheet should know that it was undone.
    const last = undone.cause ? { journal: "harm", ...undone } : undone;
    const gone = told(record, stands ? before : last, how);
    if (gone && stands && undone.cause && !undoer) gone.text += " What a friend sent was undone.";
    // A player's roll stays in sight, struck out. What the GM takes back may have been a slip.
    const taken = how.isCampaign ? { text: "" } : { isUndone: true };
    deed.line = gone && (stands ? gone : { ...gone, ...taken });
    const sent = request(undone.sent);
    deed.sent = request(retold) ?? (sent && { ...sent, undoing: true });
    if (how.isCampaign) deed.takenBack = undone.text;
  }
  return deed.line || deed.sent ? deed : undefined;
}

/** @type {(record: string, line: Line) => Deed[]} A line of the journal has been marked secret, or open. */
export function marking(record, line) {
  const own =
    [undefined, "table"].includes(line.from) &&
    told(record, line, { isCampaign: true, isSecret: false });
  if (!own) return [];
  const withdrawn = { ...own, text: "", isSecret: false };
  return [withdrawn, own].map((it) => ({ kind: "deed", record, line: it }));
}
