// A link that carries whole characters, and its QR code.

import { ask } from "../engine.js";
import { announce, closest, create, find, ROOT } from "../site.js";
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
      if (!closest(event, "[data-copy]")) return;
      field.select();
      await navigator.clipboard?.writeText(field.value).then(
        () => announce(this, "Copied."),
        () => {},
      );
    };
  }

  /**
   * @param {HTMLElement} button
   * @param {(record: Stored) => boolean} wanted
   * @param {string} [party]
   */
  open(button, wanted, party) {
    this.#tell(party ?? "", "Making the link…");
    this.closest("dialog")?.showModal();
    const shown = this.#showing.then(() => this.#show(wanted, party));
    this.#showing = acrossBuilds(button, () => shown).catch(({ message }) => {
      find(this, "[data-note]", HTMLElement).textContent = "";
      find(this, "[data-problem]", HTMLElement).textContent = message;
    });
  }

  /**
   * @param {string} title
   * @param {string} note
   */
  #tell(title, note) {
    find(this, "h2", HTMLElement).textContent = title;
    find(this, "[data-note]", HTMLElement).textContent = note;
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
    const records = all.filter((it) => wanted(it) && !it.deleted && store.isWhole(it));
    const title = party ?? records[0]?.name ?? "";
    this.#records = records;
    this.#tell(title, "Making the link…");
    if (!records.length) throw new Error("There is nobody to show: they have been deleted.");
    find(this, "[data-file]", HTMLElement).hidden = false;

    const [note, codes] = [
      find(this, "[data-note]", HTMLElement),
      find(this, "[data-codes]", HTMLElement),
    ];
    const link = await linkTo(records);
    find(this, "input", HTMLInputElement).value = link;
    for (const part of this.querySelectorAll("[data-link]")) part.removeAttribute("hidden");
    if (link.length <= QR_BYTES) {
      note.textContent =
        "The link holds a whole copy, as it is now. Opening it overwrites nothing.";
      codes.append(await code(link, title));
      return;
    }
    note.textContent = "This is too big for one QR code. Send the link or the file.";
    for (const record of records.length > 1 ? records : []) {
      const own = await linkTo([record]);
      if (own.length > QR_BYTES) continue;
      const folded = create("details", { className: "rb-more", name: "rb-codes" });
      folded.append(
        create("summary", { textContent: `QR code for ${record.name}` }),
        await code(own, record.name),
      );
      codes.append(folded);
    }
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
  return `${ROOT.href}characters/#${records.length > 1 ? "p" : "c"}=${state}`;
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
