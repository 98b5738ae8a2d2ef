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
    const taken = new Set(mine.map((record) => record.party));
    let party = shown.length > 1 ? `${shown[0]?.name.split(" ")[0]}'s party` : "";
    while (party && taken.has(party)) party += " again";
    const records = shown.map((record) => ({ ...record, party }));
    const twins = twinsOf(records, mine);

    let ids = twins.flatMap((twin, index) => (twin?.data === shown[index]?.data && twin?.id) || []);
    if (!twins.some(Boolean)) ids = await store.add(records);
    else if (ids.length === shown.length) await Promise.all(ids.map(store.restore));
    else sessionStorage.setItem(TO_OFFER, JSON.stringify(records));
    follow(ids[0] && !party ? sheetAddress(ids[0]) : LIBRARY);
    return "";
  } catch (error) {
    return `${report(error)} Download the JSON to keep this.`;
  }
}
