// The tabs of a sheet or a GM's screen. A wide screen shows them all, and a phone the one marked [data-current].

import { keyFor, update } from "../site.js";

/** @param {Element} widget */
const tabsOf = (widget) => [...widget.querySelectorAll(/** @type {"div"} */ ("[data-tab]"))];

/**
 * Show the tab that this character's sheet was left at, or else the first.
 * @param {Element} widget
 * @param {string} character
 */
export function restoreTab(widget, character) {
  const tabs = tabsOf(widget);
  const id = recalled(character);
  const open = tabs.find((it) => it.hasAttribute("data-current"));
  show(widget, tabs.find((it) => it.dataset.tab === id) ?? open ?? tabs[0]);
}

/** Each window keeps its own, through a reload. */
function recalled(/** @type {string} */ character) {
  try {
    return sessionStorage.getItem(keyFor(`tab:${character}`));
  } catch {
    return null;
  }
}

/** @type {(widget: Element, character: string, id: string) => void} */
export function chooseTab(widget, character, id) {
  show(
    widget,
    tabsOf(widget).find((it) => it.dataset.tab === id),
  );
  try {
    sessionStorage.setItem(keyFor(`tab:${character}`), id);
  } catch {} // Then only a reload forgets it.
  const top = widget.querySelector("[data-current]")?.getBoundingClientRect().top ?? 0;
  const covered = widget.querySelector("[data-covers]")?.getBoundingClientRect().bottom ?? 0;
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
  for (const button of widget.querySelectorAll(/** @type {"button"} */ ("[data-to-tab]")))
    update(button, { ariaExpanded: String(button.dataset.toTab === shown?.dataset.tab) });
}
