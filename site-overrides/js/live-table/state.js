// All that a device keeps of one table. It is saved whole, and is in no backup or link.

import { NO_ROSTER } from "./roster.js";
import { derived, newKeys, newSecret } from "./sealing.js";

/** @typedef {{from: string, letter: import("./letters.js").Letter, isPrivate: boolean, seed: string}} Received */

/**
 * @typedef {object} State
 * @property {number} format
 * @property {string} room
 * @property {string} secret
 * @property {string} gm The id of the GM's device.
 * @property {import("./sealing.js").Keys} keys
 * @property {number} run Rises each time that a tab takes charge.
 * @property {import("./roster.js").Roster} roster
 * @property {boolean} isRemoved
 * @property {Record<string, number>} highest The last message's number, by its TO and FROM.
 * @property {Record<string, import("./streams.js").Stream>} streams By reader.
 * @property {Record<string, [number, number]>} taken By sender: of its letters to all, and to us.
 * @property {Record<string, number>} acknowledged By reader, of our letters to all.
 * @property {Received[]} inbox Letters that have yet to be acted on.
 * @property {string[]} drained The ids of what was last taken from the outbox.
 * @property {import("./feed.js").Item[]} feed
 * @property {Record<string, any>} shown What the GM has revealed, by part.
 * @property {Record<string, object>} own By seat, what its player alone may see.
 * @property {Record<string, string>} done What each recurring job was last done for.
 *
 * @property {string} campaign On the GM's device, its record.
 * @property {Record<string, {seat: string, claimed: string}>} asks By device, a seat that is another's.
 * @property {Record<string, string>} [asked] By device, the last request that it was sent.
 * @property {Record<string, import("./copies.js").Copy>} [crossed] By seat, a copy that waits.
 * @property {Record<string, import("./passing-on.js").Overheard>} [overheard] By player's device.
 * @property {import("./undone.js").Undone[]} [undone] Harm whose undoing may yet be refused.
 * @property {string[]} removed
 * @property {import("./discord.js").Channel} [discord]
 *
 * @property {{id: string, record: string, applied: string[]}} [seat] On a player's device.
 * @property {{seat: string, isOwn: boolean, refusal?: string}} [claim] The one that they have asked for.
 * @property {Record<string, string>} [brought] By seat, their own record that it is a copy of.
 * @property {string} [granted] The GM's last request that they have dealt with.
 * @property {string[]} [stood] The GM's requests that it was too late to take back.
 * @property {string[]} wanted Packs that they have asked for.
 */

export const FORMAT = 1;

/**
 * With no invitation, it is a new table, and this device is its GM's.
 * @param {{secret: string, gm: string}} [invitation]
 * @returns {Promise<State>}
 */
export async function newState(invitation, campaign = "") {
  const keys = await newKeys();
  const { secret, gm } = invitation ?? { secret: newSecret(16), gm: keys.id };
  const { room } = await derived({ secret, gm });
  return {
    ...{ format: FORMAT, room, secret, gm, keys, run: 0, roster: NO_ROSTER, isRemoved: false },
    ...{ highest: {}, streams: {}, taken: {}, acknowledged: {}, inbox: [], drained: [] },
    ...{ feed: [], shown: {}, own: {}, done: {}, campaign, asks: {}, removed: [], wanted: [] },
    granted: "",
  };
}

export const isGm = (/** @type {State} */ state) => state.gm === state.keys.id;

/** @type {(state: State, seat: string) => string | undefined} The player's device, if it has one. */
export const holderOf = ({ roster }, seat) =>
  Object.keys(roster.members).find((id) => seat && roster.members[id]?.seat === seat);

/** @type {(state: State) => {seat: string, name: string, concept: string}[]} */
export function partyOf({ shown }) {
  const listed = Array.isArray(shown.party?.characters) ? shown.party.characters : [];
  return listed.slice(0, 50).map((/** @type {any} */ it) => ({
    seat: String(it?.seat),
    name: String(it?.name),
    concept: String(it?.concept),
  }));
}

/** @type {(state: State, seat: string) => string} */
export const nameOf = (state, seat) => partyOf(state).find((it) => it.seat === seat)?.name ?? "";
