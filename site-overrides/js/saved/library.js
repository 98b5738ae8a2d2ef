// "My characters": the list, and what can be done to each.

import { base64 } from "../packs/backup.js";
import { announce, closest, fill, find, recall, remember, sheetAddress, when } from "../site.js";
import { exportAll, exportSome, rescue } from "./files.js";
import * as journal from "./journal.js";
import { Offers } from "./offers.js";
import { Share } from "./share.js";
import * as store from "./store.js";

const PAGE = 40;

export class Library extends HTMLElement {
  /** @type {store.Stored[]} */
  #records = [];
  #shown = PAGE;
  #offers = new Offers(this);
  #leaving = new AbortController();
  /** @type {Record<string, string>} */
  #games = JSON.parse(this.dataset.games ?? "{}");

  connectedCallback() {
    this.#leaving = new AbortController();
    const options = { signal: this.#leaving.signal };
    store.events.addEventListener("change", () => this.#load(), options);
    this.addEventListener("click", (event) => this.#do(closest(event, "button[data-do]")), options);
    this.addEventListener("change", (event) => this.#do(closest(event, "input[data-do]")), options);
    find(this, "[data-filter]", HTMLElement).oninput = () => this.#list();
    this.#takeImports(options);

    const odds = find(this, "[data-hide-odds]", HTMLInputElement);
    odds.checked = Boolean(recall("hide-odds"));
    odds.onchange = () => {
      remember("hide-odds", odds.checked ? "yes" : "");
      document.documentElement.toggleAttribute("data-hide-odds", odds.checked);
    };
    this.#load().then(() => store.purge(this.#records).catch(store.report));
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  /** @param {{signal: AbortSignal}} options */
  #takeImports(options) {
    const picker = find(this, "[type=file]", HTMLInputElement);
    const take = () => {
      this.#importFiles([...(picker.files ?? [])]);
      picker.value = ""; // So that the same file can be chosen again once it is mended.
    };
    picker.onchange = take;
    if (picker.files?.length) take(); // Chosen before this script had loaded.
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener(
      "drop",
      (event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        this.#importFiles([...event.dataTransfer.files]);
      },
      options,
    );
    const follow = () => /^#[cp]=/.test(location.hash) && this.#import([{ text: [location.hash] }]);
    addEventListener(
      "popstate",
      (event) => {
        if (!/^#[cp]=/.test(location.hash) || !location.pathname.endsWith("/characters/")) return;
        event.stopImmediatePropagation(); // Or Material would fetch this page again.
        follow();
      },
      { ...options, capture: true },
    );
    follow();
  }

  /** @param {File[]} files */
  async #importFiles(files) {
    const limit = Number(this.dataset.limit);
    const large = files.find((file) => file.size > limit);
    if (large)
      return this.#complain(`${large.name} is larger than the limit of ${limit / 1e6} MB.`);
    // Each file's own bytes, which the engine decodes as it does on the command line.
    return this.#import(
      await Promise.all(
        files.map(async (file) => ({ name: [file.name], file: [await base64(file)] })),
      ),
    );
  }

  /** @param {Record<string, string[]>[]} sources */
  async #import(sources) {
    this.#complain("");
    this.ariaBusy = "true";
    this.#complain(await this.#offers.read(sources).catch(store.report));
    this.ariaBusy = null;
  }

  /** @param {string} message */
  #complain(message) {
    const line = find(this, "[data-error]", HTMLElement);
    line.textContent = message;
    if (message) line.scrollIntoView({ block: "center" });
  }

  async #load() {
    try {
      this.#records = (await store.all()).filter(
        (it) => it.kind !== "screen" || !store.isWhole(it),
      );
    } catch (error) {
      store.report(error);
    }
    this.#records.sort((a, b) => (String(a.updated) < String(b.updated) ? 1 : -1));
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
      group.dataset.party = party;
      groups.set(party, group);
      find(group, "ul", HTMLElement).append(this.#row(record));
    }
    const list = find(this, "[data-list]", HTMLElement);
    const busyWith = list.querySelector(":focus")?.closest("li")?.dataset.id;
    const unfolded = [...list.querySelectorAll("li:has([open])")].map((row) =>
      row.getAttribute("data-id"),
    );
    list.replaceChildren(...groups.values());
    for (const row of list.querySelectorAll("li")) {
      row
        .querySelector("details")
        ?.toggleAttribute("open", unfolded.includes(row.dataset.id ?? ""));
      if (row.dataset.id === busyWith) find(row, "summary, button", HTMLElement).focus();
    }
    find(this, "datalist", HTMLElement).replaceChildren(
      ...[...groups.keys()].map((party) => new Option(party)),
    );
    filter.hidden = this.#records.length < 8;
    find(this, "[data-do=more]", HTMLElement).hidden = matches.length <= this.#shown;
    find(this, "[data-empty]", HTMLElement).hidden = this.#records.length > 0;
  }

  /** @param {store.Stored} record */
  #row(record) {
    const name = typeof record.name === "string" ? record.name : "A character";
    const fault =
      record.format > store.FORMAT
        ? store.NEWER
        : !store.isWhole(record) && "This record is damaged.";
    let row;
    if (record.deleted) row = fill(this, "deleted", { b: name });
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
      find(row, "[data-do=rename]", HTMLInputElement).value = name;
      find(row, "[data-do=group]", HTMLInputElement).value = record.party;
    }
    row.dataset.id = record.id;
    return row;
  }

  /** @param {HTMLElement | null} control */
  async #do(control) {
    const verb = control?.dataset.do ?? "";
    const record = this.#records.find((it) => it.id === control?.closest("li")?.dataset.id);
    const typed = control instanceof HTMLInputElement ? control.value.trim() : "";
    const party = control?.closest("section")?.dataset.party ?? "";
    try {
      await (record ? this.#toOne(record, typed) : this.#toAll(party))[verb]?.();
    } catch (error) {
      store.report(error);
    }
  }

  /**
   * @param {store.Stored} record
   * @param {string} typed
   * @returns {Record<string, () => unknown>}
   */
  #toOne(record, typed) {
    const { id, game, name } = record;
    return {
      rename: () => {
        const action = {
          record: id,
          game,
          widget: "live",
          action: "set:name",
          fields: { "value:name": [typed] },
        };
        journal.write(action, ({ error }) => this.#complain(error ?? ""));
        return journal.run();
      },
      group: () => store.mark(id, { party: typed }),
      share: () => find(this, "rb-share", Share).open([record], name),
      export: () => exportSome([record], name),
      rescue: () => rescue(record),
      copy: async () => store.add([{ ...record, updated: "", log: await store.log(id) }]),
      delete: () =>
        store.mark(id, { deleted: Date.now() }).then(() => announce(this, `${name} is deleted.`)),
      restore: () => store.mark(id, { deleted: undefined }),
    };
  }

  /**
   * @param {string} party
   * @returns {Record<string, () => unknown>}
   */
  #toAll(party) {
    const members = () =>
      this.#records.filter((it) => it.party === party && !it.deleted && store.isWhole(it));
    return {
      "share-party": () => find(this, "rb-share", Share).open(members(), party),
      "keep-all": () => this.#offers.keepAll(),
      dismiss: () => {
        this.#offers.box.hidden = true;
        history.replaceState(null, "", location.pathname);
      },
      more: () => {
        this.#shown += 4 * PAGE;
        this.#list();
      },
      paste: () =>
        this.#import([{ text: [find(this, "[data-paste]", HTMLTextAreaElement).value] }]),
      choose: () => find(this, "[type=file]", HTMLElement).click(),
      "export-all": async () =>
        this.#complain((await exportAll()) ? "" : "There is nothing to export yet."),
    };
  }
}
