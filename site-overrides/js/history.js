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

/** @type {Set<() => boolean>} A page may have several widgets in its address, and all must hear. */
const holders = new Set();
const tellHolders = () => [...holders].filter((holder) => holder()).length > 0;
let jumped = ""; // The address at which a link to an anchor last added a step.

/**
 * For a widget that keeps what it shows in the address's fragment.
 * @param {HTMLElement} widget
 * @param {AbortSignal} signal
 * @param {() => void} follow Called when the visitor goes back or forward within this page.
 * @param {() => boolean} [isHeld] Whether the widget has the fragment now, or is on show from it.
 */
export function holdAddress(widget, signal, follow, isHeld = () => true) {
  const path = location.pathname;
  const holder = () => {
    const ours = location.pathname === path && isHeld();
    if (ours) follow();
    if (ours && jumped === location.href) scrollTo(scrollX, history.state?.y ?? scrollY);
    return ours;
  };
  holders.add(holder);
  signal.addEventListener("abort", () => holders.delete(holder));
  onTravel(tellHolders);
  // A link to this same page, such as "Skip to content", would replace the fragment.
  const stay = (/** @type {Event} */ event) => {
    const link = closest(event, "a:not([data-define])");
    if (!(link instanceof HTMLAnchorElement) || link.pathname !== path) return;
    if (!location.hash || !isHeld() || event.defaultPrevented) return;
    const anchor = link.matches(".md-skip") ? null : document.getElementById(link.hash.slice(1));
    const leadsOn = anchor || link.hash.includes("=");
    if (leadsOn && link.closest("dialog, [popover]")) return; // It closes, and then follows the link.
    event.preventDefault();
    event.stopPropagation();
    if (anchor) return jumpTo(anchor);
    link.closest("dialog")?.close();
    widget.querySelector(/** @type {"button"} */ ("button:not([hidden])"))?.focus();
  };
  document.addEventListener("click", stay, { signal, capture: true });
}

/** Go to an anchor and keep the address. Back returns to the reader's place. */
function jumpTo(/** @type {HTMLElement} */ anchor) {
  jumped = location.href;
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "");
  anchor.tabIndex = -1;
  anchor.focus({ preventScroll: true });
  anchor.scrollIntoView();
}
