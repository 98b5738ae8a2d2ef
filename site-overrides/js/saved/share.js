// A link that carries whole characters, and its QR code.

import { showCopied } from "../clipboard.js";
import { ask } from "../engine.js";
import { closest, create, find, ROOT } from "../site.js";
import { acrossBuilds, ofThisBuild } from "../updates.js";
import { report } from "./connection.js";
import { exportSome, partyJson, toJson } from "./files.js";
import * as journal from "./journal.js";
import * as store from "./store.js";

/** @typedef {store.Stored} Stored */

const QR_BYTES = 2953; // The most that a QR code holds.

export class Share extends HTMLElement {
  /** @type {Stored[]} */
  #records = [];
  #showing = Promise.resolve();

  connectedCallback() {
    this.onclick = async (/** @type {MouseEvent} */ event) => {
      const field = find(this, "input", HTMLInputElement);
      if (closest(event, "[data-file]"))
        exportSome(this.#records, find(this, "h2", HTMLElement).textContent ?? "");
      const button = closest(event, "[data-copy]");
      if (!button) return;
      try {
        await navigator.clipboard.writeText(button.dataset.copy || field.value);
        showCopied(button);
      } catch {
        field.value = button.dataset.copy || field.value;
        field.select(); // For copying by hand.
      }
    };
  }

  /**
   * @param {HTMLElement} button
   * @param {(record: Stored) => boolean} wanted
   * @param {string} [party]
   */
  open(button, wanted, party) {
    this.#begin(party ?? "");
    this.closest("dialog")?.showModal();
    const shown = this.#showing.then(() => this.#show(wanted, party));
    this.#showing = acrossBuilds(button, () => shown).catch(({ message }) => {
      this.#note({});
      find(this, "[data-problem]", HTMLElement).textContent = message;
    });
  }

  /** @param {Record<string, boolean>} applies By each note's name. */
  #note(applies) {
    for (const note of this.querySelectorAll("[data-note]"))
      note.toggleAttribute("hidden", !applies[note.getAttribute("data-note") ?? ""]);
  }

  /** @param {string} title */
  #begin(title) {
    find(this, "h2", HTMLElement).textContent = title;
    this.#note({ making: true });
    find(this, "input", HTMLInputElement).value = "";
    for (const part of this.querySelectorAll("[data-codes], [data-problem]"))
      part.replaceChildren();
    for (const part of this.querySelectorAll("[data-link], [data-file]"))
      part.toggleAttribute("hidden", true);
  }

  /**
   * @param {(record: Stored) => boolean} wanted
   * @param {string} [party]
   */
  async #show(wanted, party) {
    await journal.run(); // What was just typed belongs in it.
    const all = await store.all().catch((error) => Promise.reject(new Error(report(error))));
    const records = all.filter(
      (it) => it.kind === "character" && wanted(it) && !it.deleted && store.isWhole(it),
    );
    const title = party ?? records[0]?.name ?? "";
    this.#records = records;
    this.#begin(title);
    if (!records.length) throw new Error("There is nobody to show: they have been deleted.");
    find(this, "[data-file]", HTMLElement).hidden = false;

    const { link, fitsChat } = await linkTo(records);
    const isParty = records.length > 1;
    // The largest codes are hard to scan from a phone, and a party has a better way.
    const fitsCode = isParty ? fitsChat : link.length <= QR_BYTES;
    const codes = fitsCode ? [await code(link, title)] : [];
    if (isParty && !fitsChat) for (const record of records) codes.push(await this.#member(record));
    find(this, "[data-codes]", HTMLElement).append(...codes);
    find(this, "input", HTMLInputElement).value = link;
    for (const part of this.querySelectorAll("[data-link]")) part.removeAttribute("hidden");
    this.#note({
      whole: fitsChat,
      [isParty ? "long-party" : "long"]: !fitsChat,
      "no-code": !fitsCode,
    });
  }

  /** One character's own link and code. */
  async #member(/** @type {Stored} */ record) {
    const template = find(this, "[data-member]", HTMLTemplateElement);
    const row = find(document.importNode(template.content, true), "div", HTMLDivElement);
    const { link } = await linkTo([record]);
    for (const name of row.querySelectorAll("[data-name]")) name.textContent = record.name;
    find(row, "[data-copy]", HTMLElement).dataset.copy = link;
    const tooBig = find(this, "[data-note=no-code]", HTMLElement).textContent ?? "";
    find(row, "details", HTMLElement).append(
      link.length <= QR_BYTES ? await code(link, record.name) : tooBig,
    );
    return row;
  }
}

/** @param {Stored[]} records */
async function linkTo(records) {
  const documents = records.map((record) => toJson(record));
  const json = records.length > 1 ? partyJson(documents) : documents.join("");
  const { state, error } = await ask({
    widget: "library",
    action: "link",
    fields: { json: [json] },
  });
  if (error) throw new Error(error);
  const { link, fits_chat } = /** @type {{link: string, fits_chat: boolean}} */ (state);
  const key = records.length > 1 ? "p" : "c";
  return { link: `${ROOT.href}characters/#${key}=${link}`, fitsChat: fits_chat };
}

/**
 * @param {string} link
 * @param {string} name
 */
async function code(link, name) {
  const { renderSVG } = await ofThisBuild(import("../../vendor/uqr.js"));
  const box = create("div", { className: "rb-qr", role: "img", ariaLabel: `QR code for ${name}` });
  box.innerHTML = renderSVG(link, { ecc: "L", border: 4 });
  return box;
}
