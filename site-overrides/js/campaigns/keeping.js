// What other pages put into a campaign: a rolled row, or a whole adventure.

import { ask } from "../engine.js";
import { report } from "../saved/connection.js";
import * as journal from "../saved/journal.js";
import { newParty } from "../saved/party.js";
import * as store from "../saved/store.js";
import { announce, campaignAddress, create, follow } from "../site.js";
import { campaignsIn, latestOf } from "./saved.js";

/** @typedef {import("../widget.js").Widget} Widget */

/**
 * @param {Widget} widget
 * @param {HTMLElement} button It gives way to a link to the note's campaign.
 * @returns {Promise<string>} What went wrong, if anything.
 */
export async function keepNote(widget, button) {
  const [{ game = "" }, { keepNote: text = "", title = "" }] = [widget.dataset, button.dataset];
  try {
    const record = await latestOf(game);
    const fields = { title: [title], text: [text] };
    const { error } = await journal.atOnce({
      record,
      game,
      widget: store.CAMPAIGN,
      action: "keep",
      fields,
    });
    if (error) return error;
    const { name, data = "{}" } = (await store.get(record)) ?? {};
    const href = campaignAddress(game, record, Object.keys(JSON.parse(data).notebook).at(-1));
    const link = create("a", {
      href,
      className: "rb-button",
      textContent: "Kept ✓",
      title: `Open it in ${name}`,
    });
    button.replaceWith(link);
    link.focus({ preventScroll: true });
    announce(link, `Kept in ${name}.`);
    return "";
  } catch (error) {
    return report(error);
  }
}

/**
 * Store an adventure's campaign, with characters of its own, and open it.
 * @param {Widget} widget
 * @returns {Promise<string>} What went wrong, if anything.
 */
export async function run(widget) {
  const { game = "" } = widget.dataset;
  try {
    const mine = await store.all();
    const taken = campaignsIn(mine).flatMap((it) => (it.deleted ? [] : it.name));
    const ready = document.querySelectorAll(/** @type {"a"} */ ("[data-crew]"));
    const crew = [...ready].map((it) => it.hash.slice("#c=".length));
    const fields = { ...widget.fields(), taken, crew };
    const { error, records } = await ask({ game, widget: "adventure", action: "run", fields });
    if (error) return error;
    const party = newParty(records[0]?.name ?? "", mine);
    const [id = ""] = await store.add(records.map((it) => ({ ...it, party })));
    follow(campaignAddress(game, id));
    return "";
  } catch (error) {
    return report(error);
  }
}
