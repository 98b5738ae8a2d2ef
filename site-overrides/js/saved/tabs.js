// The tabs of a sheet. A wide screen shows them all, and a phone the one marked [data-current].

import { recall, remember } from "../site.js";

/** @type {Map<string, string>} By character. Another window may be at another tab. */
const chosen = new Map();

/** @param {Element} widget */
const tabsOf = (widget) => [...widget.querySelectorAll(/** @type {"div"} */ ("[data-tab]"))];

/**
 * Show the tab that this character's sheet was left at, or else the first.
 * @param {Element} widget
 * @param {string} character
 */
export function restoreTab(widget, character) {
  const tabs = tabsOf(widget);
  const [whose, id] = (recall("tab") ?? "").split(" ");
  if (!chosen.has(character)) chosen.set(character, whose === character ? (id ?? "") : "");
  show(widget, tabs.find((it) => it.dataset.tab === chosen.get(character)) ?? tabs[0]);
}

/** @type {(widget: Element, character: string, id: string) => void} */
export function chooseTab(widget, character, id) {
  chosen.set(character, id);
  remember("tab", `${character} ${id}`);
  restoreTab(widget, character);
  const top = widget.querySelector("[data-current]")?.getBoundingClientRect().top ?? 0;
  const covered = widget.querySelector(".rb-vitals")?.getBoundingClientRect().bottom ?? 0;
  if (top < covered) scrollBy(0, top - covered);
}

/** Those that a tap need not wait for. */
export const unseenTabs = (/** @type {Element} */ widget) =>
  tabsOf(widget)
    .filter((it) => !it.getClientRects().length)
    .map((it) => it.dataset.tab ?? "");

/** @type {(widget: Element, shown?: HTMLElement) => void} */
function show(widget, shown) {
  for (const tab of tabsOf(widget)) tab.toggleAttribute("data-current", tab === shown);
  for (const button of widget.querySelectorAll("[data-to-tab]"))
    button.ariaExpanded = String(button.getAttribute("data-to-tab") === shown?.dataset.tab);
}
