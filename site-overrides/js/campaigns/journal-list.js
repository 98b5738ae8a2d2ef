// The journal on a GM's screen, newest first.

import { idPart, patch } from "../patching.js";
import { report } from "../saved/connection.js";
import { closest, create, fill, find, when } from "../site.js";
import { dayOf, latest, markSecret } from "./lines.js";
import { LINK } from "./links.js";

/** @typedef {import("../saved/store.js").Line} Line */

const PAGE = 15;

export class JournalList {
  #count = PAGE;
  /** @type {import("../saved/store.js").Stored | undefined} */
  #record;
  /** @type {Map<string, Line>} By the id of its row. */
  #shown = new Map();

  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.widget = widget;
    this.list = find(widget, "[data-journal]", HTMLElement);
    this.older = find(widget, "[data-earlier-lines]", HTMLElement);
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const showOlder = () => {
      this.#count += 6 * PAGE;
      this.show(this.#record).catch(report);
    };
    this.older.addEventListener("click", showOlder, { signal });
    this.list.addEventListener("change", (event) => this.#mark(event), { signal });
  }

  /** @param {import("../saved/store.js").Stored} [record] */
  async show(record) {
    this.#record = record;
    const { lines, hasMore } = record
      ? await latest(record, this.#count)
      : { lines: [], hasMore: false };
    const idOf = (/** @type {Line} */ it) => `rb-line-${idPart(it.at + it.text.slice(0, 80))}`;
    this.#shown = new Map(lines.reverse().map((it) => [idOf(it), it]));
    patch(
      this.list,
      [...this.#shown].map(([id, line]) => Object.assign(this.#row(line), { id })),
    );
    this.older.hidden = !hasMore;
  }

  /** @param {Line} line */
  #row({ text, at, journal, secret }) {
    if (journal === "began" || journal === "ended")
      return create("li", {
        className: "rb-journal__evening",
        textContent: `${text} ${dayOf(at)}`,
      });
    const row = fill(this.widget, "line", {});
    Object.assign(row, { title: when(at), className: secret ? "rb-secret" : "" });
    const box = find(row, "input", HTMLInputElement);
    Object.assign(box, {
      defaultChecked: Boolean(secret),
      ariaLabel: `Secret: ${text.slice(0, 60)}`,
    });
    // Splitting leaves each link's two groups between the texts.
    const pieces = text.split(LINK).map((piece, index, all) => {
      if (index % 3 < 2) return index % 3 ? "" : piece;
      return create("button", {
        className: "rb-link",
        value: `follow:${all[index - 1] ?? piece}`,
        textContent: piece,
      });
    });
    find(row, "span", HTMLElement).append(...pieces);
    return row;
  }

  /** @param {Event} event */
  #mark(event) {
    const box = closest(event, "[data-secret]");
    const line = this.#shown.get(box?.closest("li")?.id ?? "");
    if (line && this.#record && box instanceof HTMLInputElement)
      markSecret(this.#record.id, line, box.checked).catch(report);
  }
}
