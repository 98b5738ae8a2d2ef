// "My characters": the list, and what can be done to each.

import { withOwnGames } from "../packs/own-games.js";
import { idPart, patch } from "../patching.js";
import { announce, closest, fill, find, recall, remember, sheetAddress, when } from "../site.js";
import { afterRelease } from "../taps.js";
import { Unused } from "../unused.js";
import { events, FORMAT, NEWER, report } from "./connection.js";
import { keepApart } from "./copies.js";
import { exportAll, exportSome, rescue } from "./files.js";
import { takeImports } from "./importing.js";
import * as journal from "./journal.js";
import { Offers } from "./offers.js";
import { Share } from "./share.js";
import * as store from "./store.js";
import { newestFirst } from "./twins.js";

const PAGE = 40;

export class Library extends HTMLElement {
  /** @type {store.Stored[]} */
  #records = [];
  #shown = PAGE;
  /** @type {Map<string, number>} Rows keep their order while the page is open. */
  #places = new Map();
  #unused = new Unused();
  /** @type {Set<HTMLElement>} */
  #working = new Set();
  #offers = new Offers(this);
  #leaving = new AbortController();
  /** @type {Record<string, string>} */
  #games = withOwnGames(this);

  connectedCallback() {
    this.#leaving = new AbortController();
    const options = { signal: this.#leaving.signal };
    events.addEventListener("change", () => this.#load(), options);
    this.addEventListener("click", (event) => this.#do(closest(event, "button[data-do]")), options);
    for (const type of ["change", "focusout"])
      this.addEventListener(type, (event) => this.#do(closest(event, "input[data-do]")), options);
    this.oninput = (/** @type {Event} */ event) => {
      const field = closest(event, "input[data-do]");
      if (field) this.#unused.add(field);
      if (closest(event, "[data-filter]")) this.#list();
    };
    takeImports(this, this.#offers, (message) => this.#complain(message), options.signal);

    const odds = find(this, "[data-hide-odds]", HTMLInputElement);
    odds.checked = Boolean(recall("hide-odds"));
    odds.onchange = () => {
      remember("hide-odds", odds.checked ? "yes" : "");
      document.documentElement.toggleAttribute("data-hide-odds", odds.checked);
    };
    const list = find(this, "[data-list]", HTMLElement);
    list.ariaBusy = "true";
    this.#load().then(() => {
      list.ariaBusy = null;
      store.purge(this.#records).catch(report);
    });
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  /** @param {string} message */
  #complain(message) {
    const line = find(this, "[data-error]", HTMLElement);
    line.textContent = message;
    if (message) line.scrollIntoView({ block: "center" });
  }

  async #load() {
    await afterRelease();
    try {
      const isElsewhere = (/** @type {store.Stored} */ it) =>
        (store.isAtHome(it) || it.kind === store.CAMPAIGN) && store.isWhole(it);
      this.#records = (await store.all()).filter((it) => !isElsewhere(it));
    } catch (error) {
      report(error);
    }
    const places = this.#places;
    for (const { id } of this.#records.sort(newestFirst).reverse())
      if (!places.has(id)) places.set(id, places.size);
    this.#records.sort((a, b) => (places.get(b.id) ?? 0) - (places.get(a.id) ?? 0));
    this.#list();
  }

  #list() {
    const filter = find(this, "[data-filter]", HTMLInputElement);
    const fold = (/** @type {string} */ text) =>
      text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
    const wanted = fold(filter.value.trim());
    const matches = this.#records.filter(
      (it) => !wanted || fold(`${it.name} ${it.party} ${this.#games[it.game]}`).includes(wanted),
    );
    /** @type {Map<string, HTMLElement>} */
    const groups = new Map();
    for (const record of matches.slice(0, this.#shown)) {
      const party = typeof record.party === "string" ? record.party : "";
      const group = groups.get(party) ?? fill(this, "party", { h2: party || "In no party" });
      find(group, "button", HTMLElement).hidden = !party;
      group.id = `rb-party-${idPart(party)}`;
      group.dataset.party = party;
      groups.set(party, group);
      find(group, "ul", HTMLElement).append(this.#row(record));
    }
    patch(find(this, "[data-list]", HTMLElement), [...groups.values()], this.#unused);
    const parties = [...groups.keys()].map((party) => new Option(party));
    patch(find(this, "datalist", HTMLElement), parties);
    filter.hidden = this.#records.length < 8;
    find(this, "[data-do=more]", HTMLElement).hidden = matches.length <= this.#shown;
    find(this, "[data-empty]", HTMLElement).hidden = this.#records.length > 0;
  }

  /** @param {store.Stored} record */
  #row(record) {
    const name = typeof record.name === "string" ? record.name : "A character";
    const fault =
      record.format > FORMAT ? NEWER : !store.isWhole(record) && "This record is damaged.";
    let row;
    if (record.deleted) row = fill(this, "deleted", { b: name });
    else if (!fault && record.kind !== "character")
      row = fill(this, "spare", { b: name, "[data-when]": when(record.updated) });
    else if (fault) row = fill(this, "damaged", { b: name, "[data-about]": fault });
    else {
      const dated = `${this.#games[record.game] ?? record.game} · ${when(record.updated)}`;
      row = fill(this, "character", {
        b: name,
        "[data-about]": record.concept,
        "[data-when]": dated,
      });
      row.dataset.look = record.game;
      find(row, "a", HTMLAnchorElement).href = sheetAddress(record.id);
      find(row, "[data-do=rename]", HTMLInputElement).defaultValue = name;
      find(row, "[data-do=group]", HTMLInputElement).defaultValue = record.party;
    }
    row.id = `rb-saved-${idPart(String(record.id))}`;
    row.dataset.id = record.id;
    return row;
  }

  /** @param {HTMLElement | null} control */
  async #do(control) {
    const isField = control instanceof HTMLInputElement;
    if (!control || (isField ? !this.#unused.isUnsent(control) : this.#working.has(control)))
      return;
    const id = control.closest("li")?.dataset.id;
    const verbs = id === undefined ? this.#toAll(control) : this.#toOne(id, control);
    const letGo = this.#unused.send(control);
    this.#working.add(control);
    try {
      await verbs[control.dataset.do ?? ""]?.();
    } catch (error) {
      report(error);
    }
    this.#working.delete(control);
    if (!isField) return;
    await this.#load();
    letGo();
    this.#list();
  }

  /**
   * @param {string} id
   * @param {HTMLElement} control
   * @returns {Record<string, () => unknown>}
   */
  #toOne(id, control) {
    const listed = this.#records.find((it) => it.id === id);
    if (!listed) return {};
    const typed = control instanceof HTMLInputElement ? control.value.trim() : "";
    // With whatever was typed just before this tap.
    const latest = async () => (await journal.run().then(() => store.get(id))) ?? listed;
    return {
      rename: () => {
        journal.write(journal.renaming(listed, typed), ({ error }) => this.#complain(error ?? ""));
        return journal.run();
      },
      group: () => store.mark(id, { party: typed }),
      share: () => find(this, "rb-share", Share).open(control, (it) => it.id === id),
      export: () => latest().then((record) => exportSome([record], record.name)),
      rescue: () => rescue(listed),
      copy: async () => keepApart({ ...(await latest()), updated: "", log: await store.log(id) }),
      delete: async () => {
        await store.mark(id, { deleted: Date.now() });
        announce(this, `${listed.name} is deleted.`);
      },
      restore: () => store.restore(id),
    };
  }

  /**
   * @param {HTMLElement} control
   * @returns {Record<string, () => unknown>}
   */
  #toAll(control) {
    const party = control.closest("section")?.dataset.party;
    const choose = () => this.#offers.choose(control.dataset.do ?? "", control);
    return {
      "share-party": () =>
        find(this, "rb-share", Share).open(control, (it) => it.party === party, party),
      keep: choose,
      update: choose,
      "keep-both": choose,
      "bring-back": choose,
      "keep-all": choose,
      dismiss: () => {
        this.#offers.box.hidden = true;
        history.replaceState(null, "", location.pathname);
      },
      more: () => {
        this.#shown += 4 * PAGE;
        this.#list();
      },
      "export-all": async () =>
        this.#complain((await exportAll()) ? "" : "There is nothing to export yet."),
    };
  }
}
