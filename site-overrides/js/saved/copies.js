// What can be done with a second copy of a record: take it over the first, or keep it beside it.

import * as journal from "./journal.js";
import { newParty } from "./party.js";
import * as store from "./store.js";

/** @param {store.Line} line */
const keyOf = ({ at, text }) => `${at} ${text}`;

/**
 * An update is an action like any other, so it is logged and can be undone.
 * @param {store.Stored} mine
 * @param {store.Incoming} copy
 * @returns {Promise<string | undefined>} What went wrong.
 */
export async function update({ id, game, kind, party, aliases = [] }, copy) {
  const had = new Set((await store.log(id)).map(keyOf));
  const log = (copy.log ?? []).filter((line) => !had.has(keyOf(line)));
  const { error } = await journal.atOnce({
    record: id,
    game,
    widget: kind,
    action: "replace",
    fields: { data: [copy.data] },
    brings: {
      updated: copy.updated,
      aliases: copy.id && ![id, ...aliases].includes(copy.id) ? [...aliases, copy.id] : undefined,
      // A link comes from someone else's phone, whose name for the party needn't be ours.
      party: (copy.from_file ? copy.party : party) || party || copy.party,
      // No campaign here has heard them.
      log: log.map(({ heard, ...line }) => store.withoutUndo(line)),
    },
  });
  return error;
}

/**
 * Keep a record as a new one. If its name is taken, it is named as a copy.
 * @param {store.Incoming} record
 * @returns {Promise<string>} Its id.
 */
export async function keepApart(record) {
  const mine = await store.all();
  const names = new Set(mine.filter((it) => !it.deleted).map((it) => it.name));
  const taken = mine.some((it) => it.id === record.id);
  // Two campaigns never share a party.
  const party = record.kind === store.CAMPAIGN ? newParty(record.name, mine) : record.party;
  const [id = ""] = await store.add([
    { ...record, party, aliases: [], id: taken ? "" : record.id },
  ]);
  const plain = record.name.replace(/ \(copy( \d+)?\)$/, "");
  let name = record.name;
  for (let n = 1; names.has(name); n++) name = `${plain} (copy${n > 1 ? ` ${n}` : ""})`;
  if (name !== record.name) {
    journal.write({ ...journal.renaming({ ...record, id }, name), alone: true }, () => {});
    await journal.run();
  }
  return id;
}
