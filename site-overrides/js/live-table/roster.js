// Who is at a table, as its GM's device signs it, with the table's key sealed to each of them.

import { decode, isId, seal, unseal } from "./sealing.js";

/**
 * @typedef {import("./sealing.js").Pair & {seat: string, had: string[]}} Member
 * `had` holds every seat that they have had, as their earlier lines name those.
 */

/**
 * @typedef {object} Roster
 * @property {number} n Rises with every change.
 * @property {number} epoch Rises with every new key.
 * @property {boolean} isOpen Whoever knocks is let in.
 * @property {string} key Empty for a device that isn't on it.
 * @property {Record<string, Member>} members By device, the GM's too.
 * @property {string} message As it was published, so that any member can pass it on.
 */

/** @type {Roster} */
export const NO_ROSTER = { n: 0, epoch: 0, isOpen: true, key: "", members: {}, message: "" };

/**
 * Someone with only the invitation learns how many devices there are, and no more.
 * @param {Omit<Roster, "message">} roster
 */
export async function toClaims({ n, epoch, isOpen, key, members }) {
  const keys = Object.entries(members).map(async ([id, it]) => [id, await seal(key, it.seal)]);
  return {
    n,
    epoch,
    isOpen,
    keys: Object.fromEntries(await Promise.all(keys)),
    members: await seal(JSON.stringify(members), decode(key)),
  };
}

/**
 * @param {Awaited<ReturnType<typeof toClaims>>} claims
 * @param {string} message
 * @param {import("./sealing.js").Keys} own
 * @returns {Promise<Roster>}
 */
export async function fromClaims({ n, epoch, isOpen, keys, members }, message, own) {
  const key = keys[own.id] ? await unseal(keys[own.id], own.private.seal) : "";
  const listed = Object.entries(key ? JSON.parse(await unseal(members, decode(key))) : {});
  const sound = listed.filter(([id, it]) => isId(id) && Array.isArray(it?.had));
  return { n, epoch, isOpen, key, members: Object.fromEntries(sound), message };
}
