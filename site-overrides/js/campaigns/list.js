// "My campaigns".

import { withOwnGames } from "../packs/own-games.js";
import { idPart, patch } from "../patching.js";
import { events, report } from "../saved/connection.js";
import { exportCampaign } from "../saved/files.js";
import * as journal from "../saved/journal.js";
import { newParty } from "../saved/party.js";
import * as store from "../saved/store.js";
import { announce, campaignAddress, closest, fill, find, follow, when } from "../site.js";
import { campaignsIn } from "./saved.js";

class Campaigns extends HTMLElement {
  #leaving = new AbortController();
  /** @type {Record<string, string>} */
  #games = withOwnGames(this);

  connectedCallback() {
    this.#leaving = new AbortController();
    const options = { signal: this.#leaving.signal };
    events.addEventListener("change", () => this.#list(), options);
    this.addEventListener(
      "click",
      (event) => this.#do(closest(event, "[data-do]")).catch(report),
      options,
    );
    this.addEventListener("submit", (event) => this.#begin(event), options);
    this.#list();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  async #list() {
    const list = find(this, "[data-list]", HTMLElement);
    list.ariaBusy = "true";
    const campaigns = campaignsIn((await store.all().catch((error) => void report(error))) ?? []);
    patch(
      list,
      campaigns.map((it) => this.#row(it)),
    );
    find(this, "[data-empty]", HTMLElement).hidden = campaigns.length > 0;
    list.ariaBusy = null;
  }

  /** @param {store.Stored} record */
  #row({ id, game, name, concept, updated, deleted }) {
    const about = {
      "[data-about]": concept,
      "[data-when]": `${this.#games[game] ?? game} · ${when(updated)}`,
    };
    const row = fill(this, deleted ? "deleted" : "campaign", {
      b: name,
      ...(deleted ? {} : about),
    });
    row.querySelector("a")?.setAttribute("href", campaignAddress(game, id));
    Object.assign(row.dataset, { id, look: game });
    row.id = `rb-campaign-${idPart(id)}`;
    return row;
  }

  /** @param {HTMLElement | null} button */
  async #do(button) {
    const record = button && (await store.get(button.closest("li")?.dataset.id ?? ""));
    if (!record) return;
    if (button.dataset.do === "export") return exportCampaign(record);
    if (button.dataset.do === "restore") return store.restore(record.id);
    await store.mark(record.id, { deleted: Date.now() });
    announce(this, `${record.name} is deleted.`);
  }

  /** @param {SubmitEvent} event */
  async #begin(event) {
    event.preventDefault();
    const form = find(this, "form", HTMLFormElement);
    if (form.ariaBusy) return;
    const [name = "", game = ""] = ["name", "game"].map((it) =>
      String(new FormData(form).get(it)).trim(),
    );
    const said = find(this, "[data-error]", HTMLElement);
    said.textContent = name ? "" : "Give it a name.";
    if (!name) return;
    form.ariaBusy = "true";
    event.submitter?.classList.add("rb-waiting");
    try {
      const [id, party] = [store.freshId(), newParty(name, await store.all())];
      const naming = journal.renaming({ id, game, kind: store.CAMPAIGN }, name);
      const { error } = await journal.atOnce(naming);
      said.textContent = error ?? "";
      if (!error) await store.mark(id, { party }).then(() => follow(campaignAddress(game, id)));
    } catch (error) {
      report(error);
    }
    form.ariaBusy = null;
    event.submitter?.classList.remove("rb-waiting");
  }
}

customElements.define("rb-campaigns", Campaigns);
