// A campaign's journal: the lines of its log that belong there, with copies of its party's.

import { seatOf } from "../saved/at-table.js";
import { using, write } from "../saved/connection.js";
import * as store from "../saved/store.js";

/** @typedef {store.Line} Line */

const isHeard = (/** @type {Line} */ line) => line.heard;

/**
 * Copy into a campaign each roll and fall of its party that it hasn't had.
 * @param {string} id
 * @param {{id: string}[]} party
 */
export async function hear(id, party) {
  const hasNews = async (/** @type {{id: string}} */ member) => {
    const { lines = 0 } = (await store.get(member.id)) ?? {};
    return (await store.log(member.id, lines - 1)).some((it) => !it.heard && !it.cause);
  };
  if (!(await Promise.all(party.map(hasNews))).includes(true) || !(await store.get(id))) return;
  await write(id, async (writing) => {
    const [records, log] = [writing.objectStore("records"), writing.objectStore("log")];
    /** @type {Line[]} */
    const news = [];
    for (const member of await Promise.all(party.map((it) => records.get(it.id)))) {
      const { lines } = await store.backTo(store.within(writing), member, isHeard);
      // The campaign has a line of its own for whatever it caused.
      for (const [index, { text, at, roll, journal, heard, cause }] of lines.entries()) {
        if (heard || cause || (!(roll || journal) && index < lines.length - 1)) continue;
        const copy = {
          text: `${member.name}: ${text}`,
          at,
          journal: journal ?? "roll",
          from: member.id,
        };
        if (roll || journal) news.push(roll ? { ...copy, roll } : copy);
        // Each is marked, as Undo may take back the last.
        await log.put({ ...lines[index], heard: true }, [
          member.id,
          member.lines - lines.length + index,
        ]);
      }
    }
    const campaign = await records.get(id);
    await store.append(writing, campaign, inOrder(news));
    await records.put(campaign);
  });
}

/** @param {Line[]} lines By time, since a player's file may come long after its rolls. */
const inOrder = (lines) => lines.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at) || 0);

/**
 * Those for the journal, oldest first, and of a roll only its last amendment.
 * @param {Line[]} log
 */
export function journalIn(log) {
  const lines = inOrder(log.filter((it) => it.journal));
  const latest = new Map(lines.map((it) => [it.roll && `${it.from} ${it.roll}`, it]));
  return lines.filter(
    (it) => !it.roll || it.journal === "fell" || latest.get(`${it.from} ${it.roll}`) === it,
  );
}

/**
 * The last so many, and whether there are more.
 * @param {store.Stored} record
 * @param {number} count
 */
export async function latest({ id, lines }, count) {
  for (let read = 2 * count; ; read *= 4) {
    const found = journalIn(await store.log(id, lines - read));
    if (found.length > count || read >= lines)
      return { lines: found.slice(-count), hasMore: found.length > count };
  }
}

/** @param {store.Stored} record From the start of its last evening. */
export async function lastEvening(record) {
  const { lines } = await using((db) => store.backTo(db, record, (it) => it.journal === "began"));
  return journalIn(lines);
}

/** @param {string} iso */
export const dayOf = (iso) =>
  Number.isNaN(Date.parse(iso))
    ? ""
    : new Date(iso).toLocaleDateString(undefined, { dateStyle: "long" });

/** @param {Line[]} lines As the engine takes them. */
export const forTheEngine = (lines) =>
  JSON.stringify(
    lines.map((it) => [
      String(it.journal),
      it.text,
      it.journal === "began" ? dayOf(it.at) : "",
      Boolean(it.secret),
    ]),
  );

/** @type {(id: string, line: Line, secret: boolean) => Promise<void>} */
export async function markSecret(id, { at, text }, secret) {
  const seat = await seatOf(id);
  return write(id, async (writing) => {
    const record = await writing.objectStore("records").get(id);
    const isIt = (/** @type {Line} */ it) => it.at === at && it.text === text;
    const { lines, first } = await store.backTo(store.within(writing), record, isIt);
    if (!lines[0] || !isIt(lines[0])) return;
    await writing.objectStore("log").put({ ...lines[0], secret }, [id, first]);
    await seat?.mark(writing, { ...lines[0], secret });
    await writing.objectStore("records").put({ ...record, updated: new Date().toISOString() });
  });
}
