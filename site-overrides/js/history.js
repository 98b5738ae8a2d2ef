// Hearing of Back and Forward before Material does, which would fetch the page again.

import { closest } from "./site.js";

/** @type {Set<(event: PopStateEvent) => boolean>} */
const listeners = new Set();

// On `window`, Chromium calls listeners in the order they were added, so the page adds this early.
Reflect.set(window, "beforePopState", (/** @type {PopStateEvent} */ event) => {
  if ([...listeners].some((listener) => listener(event))) event.stopImmediatePropagation();
});

/**
 * @param {(event: PopStateEvent) => boolean} listener Gives true if nothing else should hear of it.
 * @param {AbortSignal} [signal]
 */
export function onTravel(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * For a widget that keeps what it shows in the address's fragment.
 * @param {HTMLElement} widget
 * @param {AbortSignal} signal
 * @param {() => void} follow Called when the visitor goes back or forward within this page.
 */
export function holdAddress(widget, signal, follow) {
  const path = location.pathname;
  onTravel(() => {
    if (location.pathname === path) follow();
    return location.pathname === path;
  }, signal);
  // A link to this same page, such as "Skip to content", would replace the fragment.
  const stay = (/** @type {Event} */ event) => {
    const link = closest(event, "a:not([data-define])");
    if (!(link instanceof HTMLAnchorElement) || link.pathname !== path || !location.hash) return;
    event.preventDefault();
    event.stopPropagation();
    link.closest("dialog")?.close();
    widget.querySelector(/** @type {"button"} */ ("button:not([hidden])"))?.focus();
  };
  document.addEventListener("click", stay, { signal, capture: true });
}
