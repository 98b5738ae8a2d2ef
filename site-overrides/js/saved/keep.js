// Saving what a generator or the builder has on show.

import { follow, keyFor, ROOT, sheetAddress } from "../site.js";
import { report } from "./connection.js";
import * as store from "./store.js";
import { twinsOf } from "./twins.js";

const LIBRARY = `${ROOT.href}characters/`;
/** Where records wait for My characters to ask about them. */
export const TO_OFFER = keyFor("to-offer");

/**
 * @param {store.Incoming[]} shown
 * @returns {Promise<string>} What went wrong, if anything.
 */
export async function keep(shown) {
  try {
    const mine = await store.all();
    const twins = twinsOf(shown, mine);
    const party = shown.length > 1 ? partyFor(shown, twins, mine) : "";
    const records = shown.map((record) => ({ ...record, party }));
    const same = twins.flatMap((twin, index) => {
      const data = shown[index]?.data ?? "";
      // A party's ties are no part of its members' choices, so they may be news.
      return twin && (twin.data === data || (!party && beganAs(twin, data))) ? twin : [];
    });

    let [id] = same.map((it) => it.id);
    if (!twins.some(Boolean)) [id] = await store.add(records);
    else if (same.length < shown.length) sessionStorage.setItem(TO_OFFER, JSON.stringify(records));
    for (const twin of same)
      await store.mark(twin.id, { deleted: undefined, party: twin.party || party });
    follow(id && !party ? sheetAddress(id) : LIBRARY);
    return "";
  } catch (error) {
    return `${report(error)} Download the JSON to keep this.`;
  }
}

/**
 * Whether a kept character was made as this unplayed one is, whatever has happened to it since.
 * @param {store.Stored} kept
 * @param {string} data
 */
function beganAs(kept, data) {
  const [mine, { choices, play }] = [JSON.parse(kept.data), JSON.parse(data)];
  return choices && !play && JSON.stringify(choices) === JSON.stringify(mine.choices);
}

/**
 * The party that some of them were kept in before, or else a new one.
 * @param {store.Incoming[]} shown
 * @param {(store.Stored | undefined)[]} twins
 * @param {store.Stored[]} mine
 */
function partyFor(shown, twins, mine) {
  const taken = new Set(mine.map((record) => record.party));
  let fresh = `${shown[0]?.name.split(" ")[0]}'s party`;
  while (taken.has(fresh)) fresh += " again";
  return twins.find((twin) => twin?.party)?.party ?? fresh;
}
