// What a file, a paste or a link holds, offered to the player. Only their choice stores anything.

import { ask } from "../engine.js";
import { restore } from "../packs/backup.js";
import * as packs from "../packs/store.js";
import { patch } from "../patching.js";
import { announce, campaignAddress, fill, find, sheetAddress, when } from "../site.js";
import { keepApart, update } from "./copies.js";
import * as store from "./store.js";
import { idsOf, newestFirst, newestOf, twinsOf } from "./twins.js";

/** @typedef {import("../packs/backup.js").BackedUp & {kind: "pack"}} Pack */

/**
 * @typedef {object} Offer
 * @property {store.Incoming} [record]
 * @property {Pack} [pack]
 * @property {string} [note]
 * @property {string} [keptAs] Its id here, once the player has chosen.
 * @property {store.Stored} [twin] The player's own copy.
 * @property {string[]} [choices]
 * @property {boolean} [isNew] "Keep all" takes it.
 */

const SHOWN = 50;

/** Whether only a seed says that the player has it. */
const isUnsure = (/** @type {Offer} */ { record, twin }) =>
  Boolean(twin && record && !idsOf(twin).includes(record.id ?? "") && twin.data !== record.data);

/** Whether each of its kind has an address, so that there can be several. */
const hasPage = (/** @type {store.Incoming | undefined} */ record) =>
  ["character", store.CAMPAIGN].includes(record?.kind ?? "");

export class Offers {
  /** @type {Offer[]} */
  #offers = [];
  #queue = Promise.resolve();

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
    const files = [];
    for (const fields of sources) {
      const { state, error } = await ask({ widget: "library", action: "read", fields });
      if (error) return [...(fields.name ?? []), error].join(": ");
      files.push(/** @type {(store.Incoming | Pack)[]} */ (state));
    }
    await this.show(files);
    return "";
  }

  /** @param {(store.Incoming | Pack)[][]} files */
  async show(files) {
    const sorted = files.map((file) => {
      const records = file.flatMap((it) => ("files" in it ? [] : it));
      const [newest] = [...records].sort(newestFirst);
      return { records, packs: file.filter((it) => "files" in it), updated: newest?.updated };
    });
    // A pack has no date, so the one from the newest backup comes first.
    const backedUp = [...sorted].sort(newestFirst).flatMap((file) => file.packs);
    const distinct = new Map(backedUp.map((it) => [JSON.stringify([it.id, it.files]), it]));
    this.#offers = [
      ...[...distinct.values()].map((pack) => ({ pack })),
      ...newestOf(sorted.map((file) => file.records)).map(({ record, copies }) => ({
        record,
        note: copies > 1 ? `The newest of ${copies} copies.` : "",
      })),
    ];
    await this.#draw();
    this.box.hidden = false;
    find(this.box, "h2", HTMLElement).focus();
  }

  /**
   * Choices are taken in turn, and one that is no longer on offer by then does nothing.
   * @param {string} choice
   * @param {HTMLElement} button
   */
  choose(choice, button) {
    const offer = this.#offers[Number(button.closest("li")?.dataset.offer)];
    const done = this.#queue.then(async () => {
      this.box.ariaBusy = "true";
      try {
        if (!offer) await this.#keep(this.#offers.filter((it) => it.isNew));
        else if (offer.choices?.includes(choice)) await this.#take(offer, choice);
        await this.#draw();
        if (offer?.note) announce(this.box, offer.note);
      } finally {
        this.box.ariaBusy = null;
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Offer[]} offers */
  async #keep(offers) {
    const fresh = offers.filter((it) => it.record && !it.twin);
    const ids = await store.add(fresh.flatMap((it) => it.record ?? []));
    for (const [index, offer] of fresh.entries())
      Object.assign(offer, { keptAs: ids[index], note: "Kept." });
    for (const offer of offers) if (!offer.keptAs) await this.#take(offer, "keep");
  }

  /**
   * @param {Offer} offer
   * @param {string} choice
   * @returns {Promise<unknown>}
   */
  async #take(offer, choice) {
    const { record, pack, twin } = offer;
    if (pack) return this.#takePack(offer, pack);
    if (!record || !twin) return this.#keep([offer]);
    if (choice === "keep-both" || (choice === "keep" && isUnsure(offer))) {
      const note = twin.deleted ? "Kept." : "Kept both.";
      return Object.assign(offer, { keptAs: await keepApart(record), note });
    }
    if (twin.deleted) {
      await store.restore(twin.id);
      offer.note = "Yours is back, as it was when you deleted it.";
      if (twin.data === record.data) offer.keptAs = twin.id;
      if (newestFirst(record, twin) >= 0) return;
    }
    const error = await update(twin, record);
    const { party } = (await store.get(twin.id)) ?? twin;
    const moved = party === twin.party ? "" : ` Its party is now ${party}.`;
    return Object.assign(offer, {
      keptAs: error ? "" : twin.id,
      note: error ?? `Updated.${moved}`,
    });
  }

  /**
   * @param {Offer} offer
   * @param {Pack} pack
   */
  async #takePack(offer, pack) {
    offer.note = "Checking it against the rules…";
    await this.#draw();
    try {
      Object.assign(offer, { note: await restore(pack), keptAs: pack.id });
    } catch (error) {
      offer.note = /** @type {Error} */ (error).message;
    }
  }

  /** Work out what each offer is to this browser now, since every choice can change that. */
  async #compare() {
    const records = this.#offers.filter((it) => it.record);
    const twins = twinsOf(
      records.flatMap(({ record, keptAs }) =>
        record ? { ...record, id: keptAs || record.id } : [],
      ),
      await store.all(),
    );
    for (const [index, offer] of records.entries()) offer.twin = twins[index];
    const ownPacks = records.length < this.#offers.length ? await packs.all() : [];
    const seen = new Set();
    for (const offer of [...this.#offers].sort((a, b) => newestFirst(a.record, b.record))) {
      const { record, pack, twin } = offer;
      const had = pack ? ownPacks.some((it) => it.id === pack.id) : twin && !twin.deleted;
      const unsure = isUnsure(offer);
      const second = had ? hasPage(record) && "keep-both" : unsure && "bring-back";
      offer.choices = offer.keptAs ? [] : [had ? "update" : "keep", ...(second ? [second] : [])];
      const key = pack ? `pack ${pack.id}` : record?.id || offer;
      offer.isNew = !offer.keptAs && !had && !unsure && !seen.has(key);
      seen.add(key);
    }
  }

  async #draw() {
    await this.#compare();
    const rows = this.#offers.flatMap((offer, index) =>
      index < SHOWN || !(offer.isNew || offer.keptAs) ? this.#row(offer, index) : [],
    );
    patch(find(this.box, "ul", HTMLElement), rows);
    const button = find(this.box, "[data-do=keep-all]", HTMLElement);
    const count = this.#offers.filter((it) => it.isNew).length;
    button.hidden = count < 2;
    button.textContent = `Keep all ${count} that are new`;
  }

  /**
   * @param {Offer} offer
   * @param {number} index
   */
  #row({ record, pack, twin, note, keptAs, choices = [] }, index) {
    const had = choices.includes("update");
    const facts = [
      record?.updated && `This copy: ${when(record.updated)}.`,
      twin && `Yours: ${when(twin.updated)}${twin.deleted ? ", deleted" : ""}.`,
      twin && twin.id !== record?.id && `It began as the same character as your ${twin.name}.`,
      twin && twin.data === record?.data && "They are the same.",
    ];
    const row = fill(this.page, "offer", {
      b: (record ?? pack)?.name ?? "",
      "[data-about]": record?.concept ?? `A pack of house rules${had ? ", which you have" : ""}.`,
      "[data-when]": [note, ...(keptAs ? [] : facts)].filter(Boolean).join(" "),
    });
    row.id = `rb-offer-${index}`;
    row.dataset.offer = String(index);
    for (const button of row.querySelectorAll("button"))
      if (!choices.includes(button.dataset.do ?? "")) button.remove();
    const link = find(row, "a", HTMLAnchorElement);
    if (!hasPage(record) || !(keptAs || had)) link.remove();
    const id = keptAs || twin?.id || "";
    link.href =
      record?.kind === store.CAMPAIGN ? campaignAddress(record.game, id) : sheetAddress(id);
    link.textContent = keptAs ? "Open" : "Open mine";
    return row;
  }
}
