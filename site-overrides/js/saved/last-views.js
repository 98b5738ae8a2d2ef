// The HTML that the last few sheets had, so that one reopens before the engine has started, and
// before the code for storage has loaded. Only this site's engine writes it, and it is in no
// record, so no file ever holds it.

import { ASSETS, recall, remember } from "../site.js";
import { restoreTab } from "./tabs.js";

/** @typedef {{id: string, game: string, stamp: string, slots: Record<string, string>}} View */

const KEPT = 4;
const LARGEST = 100_000; // The journal needs the rest of localStorage.

/** A view fits only the build and the packs that it was drawn with. */
const stamp = () => JSON.stringify([ASSETS.href, recall("packs")]);

export const idInAddress = () =>
  new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "";

/** @returns {View[]} */
function all() {
  try {
    return [...JSON.parse(recall("last-views") ?? "[]")];
  } catch {
    return [];
  }
}

/** @param {HTMLElement} widget The sheet's, with nothing on show yet. */
export function show(widget) {
  const view = all().find((it) => it?.id === idInAddress() && it.stamp === stamp());
  if (!view) return;
  Object.assign(widget.dataset, { game: view.game, look: view.game });
  for (const slot of widget.querySelectorAll("[data-slot]"))
    slot.innerHTML = view.slots[slot.getAttribute("data-slot") ?? ""] ?? slot.innerHTML;
  restoreTab(widget, view.id);
}

/** @type {(record: {id: string, game: string}, slots: View["slots"]) => void} */
export function keep({ id, game }, { paper: _, ...slots }) {
  const others = all().filter((it) => it?.id !== id);
  const own = JSON.stringify(slots).length < LARGEST ? [{ id, game, stamp: stamp(), slots }] : [];
  remember("last-views", JSON.stringify([...own, ...others].slice(0, KEPT)));
}

/** @param {string} id Of a record that has changed; empty for any. */
export function drop(id) {
  if (!recall("last-views")?.includes(id)) return; // Every tap comes here, and parsing is slow.
  const views = all();
  const others = views.filter((it) => id && it?.id !== id);
  if (others.length < views.length) remember("last-views", JSON.stringify(others));
}
