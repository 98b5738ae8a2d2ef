// The saved documents, the engine and the packs, as a device at a table uses them.

import { ask } from "../engine.js";
import { write } from "../saved/connection.js";
import * as journal from "../saved/journal.js";
import { membersOf } from "../saved/party.js";
import * as store from "../saved/store.js";
import * as packs from "./packs.js";

/** @typedef {typeof documents} Documents */
/** @typedef {{action: string, fields: Record<string, string[]>, id?: string, sender?: string, undoing?: string, undoer?: string}} Asked */

/**
 * @template {{error?: string, retry?: boolean}} T
 * @param {T} reply If the engine couldn't be had, the work stays for another try.
 */
function answered(reply) {
  if (reply.retry) throw new Error(reply.error);
  return reply;
}

/** @param {string} id */
async function get(id) {
  const record = await store.get(id);
  return record && !record.deleted && store.isWhole(record) ? record : undefined;
}

/** @type {(record: string, asked: Asked, unless?: () => Promise<boolean>) => Promise<{error?: string}>} */
async function apply(record, asked, unless) {
  const { game, kind: widget, party } = (await get(record)) ?? {};
  if (!game || !widget) return { error: "That is no longer saved on this device." };
  const own = widget === store.CAMPAIGN ? { party } : {};
  const isSent = Boolean(asked.sender);
  const outcome = await journal.atOnce({ ...asked, ...own, record, game, widget, isSent }, unless);
  // A result that comes from the table has no tap to put it in the tray.
  if (outcome.log && widget !== store.CAMPAIGN)
    document.dispatchEvent(new CustomEvent("rb-rolled", { detail: outcome.log }));
  return answered(outcome);
}

/** @type {(game: string, data: string) => Promise<{error?: string, record: store.Incoming}>} */
async function opened(game, data) {
  const request = { game, widget: "character", action: "copy", fields: { data: [data] } };
  const { error, state } = answered(await ask({ ...request, state: { live_table: {} } }));
  return { error, record: /** @type {store.Incoming} */ (state) };
}

export const documents = {
  get,
  apply,
  packs: packs.offered,
  packsStamp: packs.stamp,
  pack: packs.toSend,
  keepPack: packs.keep,

  /** @param {string} campaign */
  async party(campaign) {
    const { game, party } = (await get(campaign)) ?? {};
    const members = game ? await membersOf(game, party) : [];
    return (await Promise.all(members.map((it) => get(it.id)))).flatMap((it) => it ?? []);
  },

  /**
   * What other devices are sent of it: a character's `copy`, or a campaign's `all` and `seats`.
   * @param {string} id
   * @returns {Promise<{copy: string, updated: string, applied: string[], all?: object, seats?: Record<string, object>}>}
   */
  async share(id) {
    await journal.run();
    const { game = "", kind, party, data, updated = "", applied = [] } = (await get(id)) ?? {};
    const members = kind === store.CAMPAIGN ? await membersOf(game, party) : [];
    const state = { data, party: members, live_table: {} };
    const reply = answered(await ask({ game, widget: kind, action: "share", state }));
    return { copy: "", updated, applied, .../** @type {object} */ (reply.state) };
  },

  /** @type {(record: string, data: string, how: {id: string, unless: () => Promise<boolean>}) => Promise<{error?: string}>} */
  takeCopy: (record, data, { id, unless }) =>
    apply(record, { action: "copy", id, fields: { data: [data] } }, unless),

  /** @type {(campaign: string, theirs: {id: string, alias: string, data: string}) => Promise<{error?: string}>} */
  async bring(campaign, { id, alias, data }) {
    const { game = "", party } = (await get(campaign)) ?? {};
    const { error, record } = await opened(game, data);
    // Another record may have the id that they gave, and an import must go on finding that one.
    const aliases = (await store.get(alias)) ? [] : [alias];
    if (!error) await store.add([{ ...record, id, party, aliases }]);
    return { error };
  },

  /**
   * Keep a character that the GM has handed over. If we have them already, the later copy stands.
   * @type {(handed: {game: string, seat: string, data: string, updated: string}, seed: string) => Promise<{record: string, error?: string}>}
   */
  async keep({ game, seat, data, updated }, seed) {
    const { error, record } = await opened(game, data);
    if (error) return { record: "", error };
    const mine = await store.get(seat);
    if (mine?.kind !== record.kind || mine.game !== game || !store.isWhole(mine)) {
      const [id = ""] = await store.add([{ ...record, id: mine ? seed : seat }]);
      return { record: id };
    }
    if (mine.deleted) await store.restore(seat);
    if (Date.parse(updated) > Date.parse(mine.updated)) {
      const fields = { data: [data], undoably: ["on"] };
      await journal.atOnce({
        record: seat,
        game,
        widget: mine.kind,
        action: "copy",
        fields,
        id: seed,
      });
    }
    return { record: seat };
  },

  /** @type {(campaign: string, id: string, line: store.Line) => Promise<void>} */
  addToJournal: (campaign, id, line) =>
    write(campaign, async (writing) => {
      /** @type {store.Stored | undefined} */
      const record = await writing.objectStore("records").get(campaign);
      if (!record || record.applied?.includes(id)) return;
      store.noteApplied(record, id);
      await store.append(writing, record, [line]);
      await writing.objectStore("records").put(record);
    }),
};
