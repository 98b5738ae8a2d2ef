// The feed on a page, newest first. Whatever a line holds, it is only ever text.

import { create, when } from "../site.js";

/** @typedef {import("./view.js").View["feed"][number]} Item */

// Dice as the engine words them, such as `[5 1 6]` or `[d4 3, d9 7]`, and playing cards.
const DICE = /(\[[^[\]]*\d[^[\]]*\]|(?:10|[2-9AJQK])[♣♦♥♠])/;
const FACE = /((?<![d\d])\d+(?![d\d]))/;

/** @type {(text: string, pattern: RegExp, make: (found: string) => Node) => (Node | string)[]} */
const marked = (text, pattern, make) =>
  text.split(pattern).map((piece, index) => (index % 2 ? make(piece) : piece));

const face = (/** @type {string} */ textContent) =>
  create("i", { textContent, className: /[♦♥]/.test(textContent) ? "rb-red" : "" });

/** @param {string} found */
function dice(found) {
  if (!found.startsWith("[")) return face(found);
  const group = create("span", { className: "rb-feed__dice" });
  // The brackets stay, for whoever copies the line or hears it read. They are seen before a die's
  // name, or "against 2" and "d4" would read as 2d4.
  const className = /^\[\d/.test(found) ? "rb-unseen" : "";
  const bracket = (/** @type {string} */ it) => create("span", { textContent: it, className });
  group.append(bracket("["), ...marked(found.slice(1, -1), FACE, face), bracket("]"));
  return group;
}

/** @type {(item: Item, isGm: boolean) => HTMLElement} */
function row(item, isGm) {
  const { speaker, text, at, heading, isSecret, isUndone } = item;
  const line = create("li", { title: when(new Date(at).toISOString()) });
  const words = create(isUndone ? "s" : "span", {});
  words.append(...(heading === "note" ? [text] : marked(text, DICE, dice)));
  const labels = [
    speaker && isSecret && (isGm && item.isOwn ? "secret" : "for the GM alone"),
    item.isFromBook && "from the book",
  ];
  const label = isUndone ? "taken back" : labels.filter(Boolean).join(", ");
  if (speaker)
    line.append(create("b", { textContent: speaker, className: item.isGm ? "rb-gm" : "" }), " ");
  if (label) line.append(create("small", { textContent: label }), " ");
  line.append(words);
  return line;
}

export class FeedList {
  /** @type {Map<string, HTMLElement>} By all that each shows. */
  #rows = new Map();

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
  }

  /** @type {(items: Item[], isGm: boolean) => Item[]} Gives those that are new. */
  show(items, isGm) {
    const before = this.#rows;
    const stamp = (/** @type {Item} */ it) => `${it.key} ${it.at} ${it.speaker}`;
    this.#rows = new Map(items.map((it) => [stamp(it), before.get(stamp(it)) ?? row(it, isGm)]));
    for (const [key, old] of before) if (!this.#rows.has(key)) old.remove();
    /** @type {Element | null} */
    let below = null;
    for (const line of this.#rows.values()) {
      if (line.parentNode !== this.list) this.list.insertBefore(line, below);
      below = line;
    }
    return items.filter((it) => !before.has(stamp(it)));
  }
}
