// What a document's widget may have beside its slots: Undo, the last roll, harm and the log.

import { unlinked } from "../campaigns/links.js";
import { copyText } from "../clipboard.js";
import { closest, create, isText, update, when } from "../site.js";
import * as store from "./store.js";

const LOG_PAGE = 20;
const SCROLLED_PX = 24; // Less is a thumb that slipped.

export class Dock {
  #lines = LOG_PAGE;
  #showAgain = () => {};
  #rollLine = "";
  #rollId = "";
  #shownAt = 0;
  #lastLineAt = new Date().toISOString();
  /** Someone else's action has made a roll or changed one, and it may offer a choice. */
  #hasArrival = false;
  /** @type {string[]} */
  #calls = [];
  /** @type {Element | null} Where the focus goes back to. */
  #cameFrom = null;

  /** @param {import("../widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
    this.panel = widget.querySelector(/** @type {"div"} */ (".rb-last"));
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    this.widget.addEventListener("click", (event) => this.#click(event), { signal });
    this.widget.addEventListener("keydown", (it) => it.key === "Escape" && this.hide(), { signal });
    addEventListener("scroll", () => this.#scrolled(), { signal, passive: true });
    signal.addEventListener("abort", () => this.#offerUndo(false));
  }

  /** @param {string} id Of the roll's line in the log. A new roll is read from its top. */
  showRoll(id) {
    if (!this.#hasRoll) return; // A GM's screen shows each roll where it was made.
    this.#show("roll");
    const [roll, active] = [this.#part("[data-slot=roll]"), document.activeElement];
    if (id !== this.#rollId) roll?.scrollTo(0, 0);
    this.#rollId = id;
    // The result is the next step for a keyboard too, and real dice are typed at once.
    const next = roll?.querySelector("[data-focus]") ?? (active?.matches(":focus-visible") && roll);
    if (next instanceof HTMLElement && !this.panel?.contains(active)) this.#focus(next);
  }

  hide() {
    const hadFocus = this.panel?.contains(document.activeElement);
    this.#show("");
    const back = this.#cameFrom?.isConnected ? this.#cameFrom : this.#part("[data-fold]");
    if (hadFocus && back instanceof HTMLElement) back.focus({ preventScroll: true });
  }

  /** After a redraw, which may have moved the page to keep a control under the thumb. */
  painted() {
    const wanted = this.#hasArrival && !isText(document.activeElement) ? "roll" : this.#showing;
    const isOver = wanted === "roll" && !this.#hasRoll;
    this.#hasArrival = false;
    this.#show(this.#coversACall() || isOver ? "" : wanted);
  }

  /** A live table has just called on this player, behind what is on show. */
  #coversACall() {
    const [before, calls] = [this.#calls, [...this.widget.querySelectorAll(".rb-call[id]")]];
    this.#calls = calls.map((it) => it.id);
    const isBehind = (/** @type {Element} */ it) =>
      it.getBoundingClientRect().bottom > (this.panel?.getBoundingClientRect().top ?? Infinity);
    return calls.some((it) => !before.includes(it.id) && isBehind(it));
  }

  /** @type {(id: string, count: number) => Promise<void>} */
  async showLog(id, count) {
    this.#showAgain = () => this.showLog(id, count);
    const lines = (await store.log(id, count - this.#lines)).reverse();
    const last = lines[0]?.from ? await store.lastOwn({ id, lines: count }) : lines[0];
    this.widget.querySelector("[data-latest]")?.replaceChildren(unlinked(last?.text ?? ""));
    if (last && last.at > this.#lastLineAt)
      [this.#lastLineAt, this.#hasArrival] = [last.at, Boolean(last.cause && last.roll)];
    this.#rollLine = lines.find((it) => it.roll)?.text ?? "";
    this.#offerUndo(Boolean(last?.undo));
    // Each amendment of a roll can be undone by itself, and the log shows only the latest.
    const latest = lines.filter(
      (it, at) => !it.roll || lines.findIndex((o) => o.roll === it.roll) === at,
    );
    const items = latest.map(({ text, at }) => {
      const item = create("li", { textContent: `${text} ` });
      item.append(create("small", { textContent: when(at) }));
      return item;
    });
    this.widget.querySelector("[data-log]")?.replaceChildren(...items);
    this.widget.querySelector("[data-older]")?.toggleAttribute("hidden", count <= this.#lines);
  }

  get #showing() {
    return this.panel?.dataset.showing ?? "";
  }

  get #hasRoll() {
    return Boolean(this.#part("[data-slot=roll]")?.firstElementChild);
  }

  #part(/** @type {string} */ selector) {
    return this.panel?.querySelector(/** @type {"button"} */ (selector));
  }

  #focus(/** @type {HTMLElement | null | undefined} */ part) {
    this.#cameFrom = document.activeElement;
    part?.focus({ preventScroll: true });
  }

  /** @param {Event} event */
  #click(event) {
    if (closest(event, "[data-fold]")) this.#show(this.#showing ? "" : "roll");
    if (closest(event, "[data-to-tab]")) this.#show("");
    if (closest(event, "[data-harm]")) {
      this.#show(this.#showing === "harm" ? "" : "harm");
      this.#focus(this.#part("[data-slot=harm]"));
    }
    const copy = closest(event, "[data-copy-roll]");
    const name = this.widget.querySelector("[data-character] h2")?.textContent;
    if (copy) copyText(this.widget, copy, `${name}: ${this.#rollLine}`);
    if (!closest(event, "[data-older]")) return;
    this.#lines += 5 * LOG_PAGE;
    this.#showAgain();
  }

  #scrolled() {
    const typing = isText(document.activeElement) && this.panel?.contains(document.activeElement);
    // A phone scrolls by itself to make room for its keyboard.
    if (typing && (visualViewport?.height ?? innerHeight) < 0.8 * screen.availHeight)
      this.#shownAt = scrollY;
    else if (this.#showing && Math.abs(scrollY - this.#shownAt) > SCROLLED_PX) this.hide();
  }

  /** @param {string} what "roll", "harm", or nothing. */
  #show(what) {
    if (!this.panel) return;
    this.#shownAt = scrollY;
    update(this.panel.dataset, { showing: what });
    update(this.#part("[data-fold]"), {
      hidden: !what && !this.#hasRoll,
      ariaExpanded: String(Boolean(what)),
      textContent: what ? "Hide" : "Last roll",
    });
    this.#showBar();
  }

  /** @param {boolean} possible */
  #offerUndo(possible) {
    this.widget.querySelector("[value=undo]")?.toggleAttribute("disabled", !possible);
    this.#part("[data-copy-roll]")?.toggleAttribute("hidden", !this.#rollLine);
    this.#showBar();
  }

  #showBar() {
    const isNeeded = this.#part("[value=undo]:enabled, [data-fold]:not([hidden])");
    this.#part(".rb-last__bar")?.toggleAttribute("hidden", !isNeeded);
  }
}
