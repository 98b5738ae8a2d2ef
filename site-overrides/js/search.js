// The search dialog.

import { ask } from "./engine.js";
import { create, fetchAsset, find, ownGames, ROOT, recall, remember } from "./site.js";
import { acrossBuilds, ofThisBuild } from "./updates.js";

/** @typedef {import("./finder.js").Entry} Entry */

const OF_THIS_GAME = 12;
const OF_THE_REST = 8;
const OF_NOTES = 4;
const BEFORE_NOTES = 3;
const SNIPPET = 130;

export class Search extends HTMLElement {
  /** @type {ReturnType<typeof import("./finder.js").finder> | undefined} */
  #finder;
  /** @type {{changed: string, finder: ReturnType<typeof notesFinder>} | undefined} */
  #notes;

  connectedCallback() {
    const input = find(this, "input", HTMLInputElement);
    input.addEventListener("input", () => this.#search(input));
    document.addEventListener("rb-packs", () => {
      this.#finder = undefined;
    });
    input.addEventListener("focus", () => {
      input.select();
      this.#search(input);
    });
    const secrets = find(this, "[data-secrets]", HTMLInputElement);
    secrets.checked = Boolean(recall("search-secrets"));
    secrets.addEventListener("change", () => {
      remember("search-secrets", secrets.checked ? "yes" : "");
      this.#search(input);
    });
    this.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.#search(input);
      this.querySelector("a")?.click();
    });
    this.addEventListener("keydown", (event) => this.#key(event, input));
  }

  /** @param {HTMLInputElement} input */
  async #search(input) {
    const status = find(this, "[role=status]", HTMLElement);
    this.#finder ??= ofThisBuild(
      Promise.all([import("./finder.js"), fetchAsset("search.json")]),
    ).then(async ([{ finder }, index]) =>
      finder([...(await index.json()), ...(await ownEntries())]),
    );
    const search = await acrossBuilds(input, async () => this.#finder).catch(() => null);
    if (!search) {
      this.#finder = undefined;
      status.textContent = "The search didn't load. Check your connection, and type again.";
      return;
    }
    const changed = recall("changed");
    if (changed && changed !== this.#notes?.changed)
      this.#notes = { changed, finder: notesFinder() };
    // The rules are still worth finding if storage is failing.
    const searchNotes = await this.#notes?.finder.catch(() => {});
    const game = find(document, "[data-page]", HTMLElement).dataset.page ?? "";
    const isGm = find(this, "[data-secrets]", HTMLInputElement).checked;
    const found = search(input.value, game).filter((entry) => isGm || !entry.secret);
    const notes = (searchNotes?.(input.value, game) ?? []).filter(
      (it) => !game || it.game === game,
    );
    // A note comes before the rules only if it is called what was typed.
    const typed = input.value.trim().toLowerCase();
    const named = notes.filter((it) => it.title.toLowerCase().includes(typed)).slice(0, OF_NOTES);
    const others = notes.filter((it) => !named.includes(it)).slice(0, OF_NOTES);
    const near = found.filter((entry) => !game || entry.game === game).slice(0, OF_THIS_GAME);
    const far = found.filter((entry) => game && entry.game !== game).slice(0, OF_THE_REST);
    const shown = [
      ...named,
      ...near.slice(0, BEFORE_NOTES),
      ...others,
      ...near.slice(BEFORE_NOTES),
      ...far,
    ];
    find(this, "ol", HTMLElement).replaceChildren(...shown.map(item));
    const summary = shown.length
      ? `Best match: ${shown[0]?.title}`
      : "Nothing found. Try another word.";
    status.textContent = input.value.trim() ? summary : "";
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLInputElement} input
   */
  #key(event, input) {
    // A search field would spend the first Escape on emptying itself.
    if (event.key === "Escape") this.closest("dialog")?.close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...this.querySelectorAll("a")];
    stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
  }
}

/** Of the games that are only in this browser. */
async function ownEntries() {
  const each = ownGames().map(({ game }) => ask({ game, widget: "page", action: "search" }));
  return (await Promise.all(each)).flatMap((it) => it.state ?? []);
}

/** For the visitor's own campaigns. */
async function notesFinder() {
  const [{ finder }, { notesToSearch }] = await Promise.all([
    import("./finder.js"),
    import("./campaigns/saved.js"),
  ]);
  return finder(await notesToSearch());
}

/** @param {Entry} entry */
function item({ id, title, place, text }) {
  const part = (/** @type {string} */ tag, /** @type {string} */ textContent) =>
    Object.assign(document.createElement(tag), { textContent });
  const link = create("a", { href: new URL(id, ROOT).href });
  const snippet = text.length > SNIPPET ? `${text.slice(0, SNIPPET).replace(/ \S*$/, "")}…` : text;
  link.append(part("b", title), " ", part("small", place), " ", part("span", snippet));
  const line = document.createElement("li");
  line.append(link);
  return line;
}
