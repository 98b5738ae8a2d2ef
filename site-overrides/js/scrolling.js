// Back and a reload return to the reader's place, even on a page that a widget fills in later.

import { find, isSettled } from "./site.js";

const TAKING_OVER = ["pointerdown", "keydown", "wheel", "popstate"];

/** Material keeps the place in `history.state`, and tries it only once, as the page arrives. */
let wanted = { address: location.href, y: Reflect.get(window, "arrivalState")?.y };

/** @param {number} y */
function returnTo(y) {
  const done = new AbortController();
  const { signal } = done;
  const growth = new ResizeObserver(() => {
    scrollTo(scrollX, y);
    if (Math.abs(scrollY - y) < 1 && isSettled()) done.abort();
  });
  growth.observe(find(document, ".md-content__inner", HTMLElement));
  signal.onabort = () => growth.disconnect();
  for (const type of TAKING_OVER)
    addEventListener(type, () => done.abort(), { signal, capture: true });
}

addEventListener("popstate", ({ state }) => {
  wanted = { address: location.href, y: state?.y };
});
Reflect.get(window, "document$").subscribe(() => {
  if (wanted.y && wanted.address === location.href) returnTo(wanted.y);
  wanted.y = 0;
});
