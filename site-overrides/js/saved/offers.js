// What a file, a paste or a link holds, offered to the player. Only their choice stores anything.

import { ask } from "../engine.js";
import { restore } from "../packs/backup.js";
import * as packs from "../packs/store.js";
import { announce, fill, find, sheetAddress, when } from "../site.js";
import * as journal from "./journal.js";
import * as store from "./store.js";

/** @typedef {import("../packs/backup.js").BackedUp & {kind: "pack"}} Pack */

const SHOWN = 50;

export class Offers {
  /** @type {Map<store.Incoming, HTMLElement | null>} Those that aren't settled, and their rows. */
  #open = new Map();
  /** @type {Map<Pack, HTMLElement>} Likewise, the packs. */
  #packs = new Map();

  /** @param {HTMLElement} page */
  constructor(page) {
    this.page = page;
    this.box = find(page, "[data-offers]", HTMLElement);
  }

  /**
   * @param {Record<string, string[]>[]} sources Each a `file` in base64, or a `text`.
   * @returns {Promise<string>} What is wrong, if anything.
   */
  async read(sources) {
    /** @type {store.Incoming[]} */
    const found = [];
    /** @type {Pack[]} */
    const backedUp = [];
    for (const fields of sources) {
      const { state, error } = await ask({ widget: "library", action: "read", fields });
      if (error) return [...(fields.name ?? []), error].join(": ");
      for (const it of /** @type {(store.Incoming | Pack)[]} */ (state)) {
        if ("files" in it) backedUp.push(it);
        else found.push(it);
      }
    }
    const mine = new Map((await store.all()).map((record) => [record.id, record]));
    this.#open.clear();
    const rows = found.flatMap((offer, index) => {
      if (offer.kind === "screen") offer.id = `screen-${offer.game}`;
      const copy = mine.get(offer.id ?? "");
      const twin =
        copy && !copy.deleted && copy.game === offer.game && store.isWhole(copy) ? copy : undefined;
      const row = twin || index < SHOWN ? this.#row(offer, twin) : null;
      if (!twin) this.#open.set(offer, row);
      return row ?? [];
    });
    find(this.box, "ul", HTMLElement).replaceChildren(...(await this.#packRows(backedUp)), ...rows);
    this.#count();
    this.box.hidden = false;
    find(this.box, "h2", HTMLElement).focus();
    return "";
  }

  async keepAll() {
    const button = find(this.box, "[data-do=keep-all]", HTMLElement);
    button.inert = true; // A second tap would keep them twice.
    try {
      await this.#keep([...this.#open.keys()]);
      for (const [pack, row] of this.#packs) await this.#keepPack(pack, row, "add");
    } finally {
      button.inert = false;
    }
  }

  /** @param {store.Incoming[]} offers */
  async #keep(offers) {
    const ids = await store.add(offers);
    for (const [index, offer] of offers.entries()) {
      settle(this.#open.get(offer), offer, ids[index] ?? "", "Kept.");
      this.#open.delete(offer);
    }
    this.#count();
  }

  #count() {
    const button = find(this.box, "[data-do=keep-all]", HTMLElement);
    const count = this.#open.size + this.#packs.size;
    button.hidden = count < 2;
    button.textContent = `Keep all ${count} that are new`;
  }

  /** @param {Pack[]} offers */
  async #packRows(offers) {
    const mine = offers.length ? await packs.all() : [];
    this.#packs.clear();
    return offers.map((pack) => {
      const twin = mine.some((it) => it.id === pack.id);
      const row = fill(this.page, "offer", {
        b: pack.name,
        "[data-about]": twin ? "A pack of house rules, which you have." : "A pack of house rules.",
      });
      if (!twin) this.#packs.set(pack, row);
      offerChoices(row, {
        [twin ? "update" : "keep"]: () => this.#keepPack(pack, row, twin ? "put" : "add"),
      });
      return row;
    });
  }

  /**
   * @param {Pack} pack
   * @param {HTMLElement} row
   * @param {"add" | "put"} how
   */
  async #keepPack(pack, row, how) {
    const note = find(row, "[data-when]", HTMLElement);
    Object.assign(row, { inert: true, ariaBusy: "true" });
    note.textContent = "Checking it against the rules…";
    try {
      note.textContent = await restore(pack, how);
      row.querySelector("button")?.remove();
      this.#packs.delete(pack);
    } catch (error) {
      note.textContent = /** @type {Error} */ (error).message;
    }
    Object.assign(row, { inert: false, ariaBusy: null });
    announce(row, `${pack.name}: ${note.textContent}`);
    this.#count();
  }

  /**
   * @param {store.Incoming} offer
   * @param {store.Stored | undefined} twin The player's own copy.
   */
  #row(offer, twin) {
    const dates = [
      offer.updated && `This copy: ${when(offer.updated)}.`,
      twin && `Yours: ${when(twin.updated)}.`,
    ];
    const row = fill(this.page, "offer", {
      b: offer.name,
      "[data-about]": offer.concept,
      "[data-when]": [...dates, twin?.data === offer.data && "They are the same."]
        .filter(Boolean)
        .join(" "),
    });
    offerChoices(row, {
      keep: !twin && (() => this.#keep([offer])),
      update: twin && (() => update(row, offer, twin)),
      "keep-both":
        twin?.kind === "character" &&
        (async () => settle(row, offer, (await store.add([offer]))[0] ?? "", "Kept both.")),
    });
    return row;
  }
}

/**
 * Leave only the buttons that have something to do.
 * @param {HTMLElement} row
 * @param {Record<string, false | undefined | (() => Promise<unknown>)>} choices
 */
function offerChoices(row, choices) {
  for (const button of row.querySelectorAll("button")) {
    const choice = choices[button.dataset.do ?? ""];
    if (!choice) button.remove();
    else {
      button.onclick = async () => {
        const heading = row.closest("section")?.querySelector("h2");
        row.inert = true; // A second tap would keep it twice.
        await choice().catch(store.report);
        row.inert = false;
        const next = row.querySelector("a:not([hidden]), button") ?? heading;
        if (next instanceof HTMLElement) next.focus({ preventScroll: true });
      };
    }
  }
}

/**
 * An update is an action like any other, so it is logged and can be undone.
 * @param {HTMLElement} row
 * @param {store.Incoming} offer
 * @param {store.Stored} twin
 */
function update(row, offer, { id, game, kind }) {
  const widget = kind === "screen" ? "screen" : "live";
  const action = { record: id, game, widget, action: "replace", fields: { data: [offer.data] } };
  journal.write({ ...action, updated: offer.updated || undefined }, ({ error }) =>
    settle(row, offer, id, error ?? "Updated."),
  );
  return journal.run();
}

/**
 * @param {HTMLElement | null | undefined} row
 * @param {store.Incoming} offer
 * @param {string} id
 * @param {string} note
 */
function settle(row, offer, id, note) {
  if (!row) return;
  for (const button of row.querySelectorAll("button")) button.remove();
  find(row, "[data-when]", HTMLElement).textContent = note;
  Object.assign(find(row, "a", HTMLAnchorElement), {
    href: sheetAddress(id),
    hidden: offer.kind === "screen",
  });
}
