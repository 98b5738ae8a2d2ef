// A table that sorts by its headings and filters as you type. Without scripts it is only a table.
//
//   tr[data-group]   is what the menu picks by
//   [data-sort]      is what a cell sorts by, in place of its text

import { find } from "./site.js";

export class Sorter extends HTMLElement {
  /** A link to a row must find it, whatever was filtered out. */
  #reveal = () => {
    const row = this.#rows.find(({ id }) => id && `#${id}` === location.hash);
    if (!row?.hidden) return;
    for (const field of this.#fields) field.value = "";
    this.#filter();
    row.scrollIntoView();
  };

  connectedCallback() {
    for (const heading of find(this, "thead tr", HTMLTableRowElement).cells) {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.textContent = heading.textContent;
      button.onclick = () => this.#sort(heading);
      heading.replaceChildren(button);
    }
    this.oninput = () => this.#filter();
    this.#filter();
    addEventListener("hashchange", this.#reveal);
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this.#reveal);
  }

  get #rows() {
    return [...find(this, "tbody", HTMLTableSectionElement).rows];
  }

  get #fields() {
    return [...this.querySelectorAll("input"), ...this.querySelectorAll("select")];
  }

  #filter() {
    const [typed = "", group = ""] = this.#fields.map((field) => field.value);
    const rows = this.#rows;
    for (const row of rows) {
      const text = [...row.cells].map((cell) => cell.textContent).join(" ");
      const inGroup = !group || row.dataset.group === group;
      row.hidden = !inGroup || !hasEveryWord(text, typed);
    }
    const shown = rows.filter((row) => !row.hidden).length;
    find(this, "[role=status]", HTMLElement).textContent = shown
      ? `${shown} of ${rows.length}. Choose a heading to sort.`
      : "Nothing matches. Try another word.";
  }

  /** @param {HTMLTableCellElement} heading */
  #sort(heading) {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    this.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const key = (/** @type {HTMLTableRowElement} */ row) => {
      const cell = row.cells[heading.cellIndex];
      return cell?.dataset.sort ?? cell?.textContent ?? "";
    };
    const rows = this.#rows.sort((a, b) => sign * compare(key(a), key(b)));
    find(this, "tbody", HTMLElement).append(...rows);
  }
}

/**
 * @param {string} a
 * @param {string} b
 */
function compare(a, b) {
  const difference = Number(a) - Number(b);
  return Number.isNaN(difference) ? a.localeCompare(b, "en", { numeric: true }) : difference;
}

/** @type {(text: string, typed: string) => boolean} */
export function hasEveryWord(text, typed) {
  const plain = folded(text);
  return folded(typed)
    .split(/\s+/)
    .every((word) => plain.includes(word));
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
