// Copying text from a button, which says that it has.

import { announce } from "./site.js";

const NOTICE_MS = 2000;

/**
 * @param {import("./widget.js").Widget} widget
 * @param {HTMLElement} button
 * @param {string} text
 */
export async function copyText(widget, button, text, otherwise = "") {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return widget.complain(`This browser wouldn't let the page copy. ${otherwise}`.trim());
  }
  announce(widget, "Copied.");
  button.classList.add("rb-copied");
  setTimeout(() => button.classList.remove("rb-copied"), NOTICE_MS);
}
