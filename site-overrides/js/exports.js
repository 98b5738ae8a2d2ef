// The buttons that copy, download or print what a generator has on show.

import { announce, download } from "./site.js";

const NOTICE_MS = 2000;

/**
 * @param {import("./widget.js").Widget} widget
 * @param {HTMLElement} button
 * @param {Record<string, string>} files
 * @param {string} address Of what is on show. A button's [data-href] takes its place.
 */
export function exportFrom(widget, button, { name = "", markdown = "", json = "" }, address) {
  async function copy(/** @type {string} */ text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return widget.complain("This browser wouldn't let the page copy. Download the JSON instead.");
    }
    announce(widget, "Copied.");
    button.classList.add("rb-copied");
    setTimeout(() => button.classList.remove("rb-copied"), NOTICE_MS);
  }

  switch (button.dataset.export) {
    case "link":
      return copy(new URL(button.dataset.href ?? address, location.href).href);
    case "markdown":
      return copy(markdown);
    case "note":
      return download(`${name}.md`, markdown, "text/markdown");
    case "json":
      return download(`${name}.json`, json);
    case "print":
      return print();
  }
}
