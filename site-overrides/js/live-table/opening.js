// "Open a table", on a GM's screen.

import { report } from "../saved/connection.js";
import * as journal from "../saved/journal.js";
import { membersOf, newParty } from "../saved/party.js";
import * as store from "../saved/store.js";
import { sitAt } from "./current.js";
import { follow, INSECURE, table } from "./main.js";
import { newState } from "./state.js";
import * as storage from "./storage.js";

/**
 * @param {{id: string, game: string, name: string, party?: string}} campaign As it is on show.
 * @returns {Promise<string>} What went wrong, if anything.
 */
export async function open(campaign) {
  if (!navigator.locks) return INSECURE;
  try {
    await settle(campaign);
    // Two tabs, or two taps, must come to one table.
    const { room } = await navigator.locks.request(`opening ${campaign.id}`, async () => {
      const known = (await storage.all()).find((it) => it.campaign === campaign.id);
      const fresh = known ?? (await newState(undefined, campaign.id));
      return storage.update(fresh.room, (held) => held ?? fresh);
    });
    sitAt(room, campaign.id);
    await follow();
    await table?.panel.invite();
    return "";
  } catch (error) {
    return report(error);
  }
}

/**
 * Players need the campaign to be stored, with a party of its own for theirs to join.
 * @param {Parameters<typeof open>[0]} campaign
 */
async function settle({ id, game, name, party: shown }) {
  await journal.run();
  if (!(await store.get(id)))
    await journal.atOnce(journal.renaming({ id, game, kind: store.CAMPAIGN }, name));
  if ((await store.get(id))?.party) return;
  const party = shown || newParty(name, await store.all());
  for (const member of shown === "" ? await membersOf(game, "") : [])
    await store.mark(member.id, { party });
  await store.mark(id, { party });
}
