// The campaigns that this browser holds.

import * as store from "../saved/store.js";
import { newestFirst } from "../saved/twins.js";
import { campaignAddress, recall } from "../site.js";
import { unlinked } from "./links.js";

/** @param {store.Stored[]} records Gives the newest first, with those that are deleted. */
export const campaignsIn = (records) =>
  records.filter((it) => it.kind === store.CAMPAIGN && store.isWhole(it)).sort(newestFirst);

/**
 * The id of the game's campaign that was last open, or else last changed. With none, a free one.
 * @param {string} game
 */
export async function latestOf(game) {
  const records = await store.all();
  const ours = campaignsIn(records).filter((it) => it.game === game && !it.deleted);
  const latest = ours.find((it) => it.id === recall(`campaign:${game}`)) ?? ours[0];
  // Two tabs that both find none must agree.
  let id = `${store.CAMPAIGN}-${game}`;
  while (records.some((it) => it.id === id && it.deleted)) id += "-next";
  return latest?.id ?? id;
}

/** Every note, as the search's index would have it. */
export async function notesToSearch() {
  const campaigns = campaignsIn(await store.all()).filter((it) => !it.deleted);
  return campaigns.flatMap(({ id, game, name, data }) =>
    Object.entries(JSON.parse(data).notebook ?? {}).map(([note, it]) => ({
      id: campaignAddress(game, id, note),
      title: String(it?.name),
      text: unlinked([it?.text, ...Object.values(it?.answers ?? {})].join(" ")),
      says: [],
      game,
      place: name,
      weight: 1,
    })),
  );
}
