// For a widget that keeps what it shows in the address's fragment.

import { closest } from "./site.js";

/**
 * @param {HTMLElement} widget
 * @param {AbortSignal} signal
 * @param {() => void} follow Called when the visitor goes back or forward within this page.
 */
export function holdAddress(widget, signal, follow) {
  const path = location.pathname;
  // Before Material hears of it, or it would fetch this page again.
  const options = { signal, capture: true };
  const travel = (/** @type {Event} */ event) => {
    if (location.pathname !== path) return;
    event.stopImmediatePropagation();
    follow();
  };
  // A link to this same page, such as "Skip to content", would replace the fragment.
  const stay = (/** @type {Event} */ event) => {
    const link = closest(event, "a:not([data-define])");
    if (!(link instanceof HTMLAnchorElement) || link.pathname !== path || !location.hash) return;
    event.preventDefault();
    event.stopPropagation();
    link.closest("dialog")?.close();
    widget.querySelector(/** @type {"button"} */ ("button:not([hidden])"))?.focus();
  };
  addEventListener("popstate", travel, options);
  document.addEventListener("click", stay, options);
}
