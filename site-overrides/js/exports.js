// The buttons that copy, download or print what a generator has on show.

import { copyText } from "./clipboard.js";
import { download } from "./site.js";

/**
 * @param {import("./widget.js").Widget} widget
 * @param {HTMLElement} button
 * @param {Record<string, string>} files
 * @param {string} address Of what is on show. A button's [data-href] takes its place.
 */
export function exportFrom(widget, button, { name = "", markdown = "", json = "" }, address) {
  const copy = (/** @type {string} */ text) =>
    copyText(widget, button, text, json && "Download the JSON instead.");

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
