// The buttons that copy, download or print what a generator has on show.

import { copyText } from "./clipboard.js";
import { download } from "./site.js";

/**
 * @param {import("./widget.js").Widget} widget
 * @param {HTMLElement} button
 * @param {Record<string, string>} files
 */
export function exportFrom(widget, button, { name = "", markdown = "", json = "" }) {
  const copy = (/** @type {string} */ text) =>
    copyText(widget, button, text, "Download the JSON instead.");

  switch (button.dataset.export) {
    case "link":
      return copy(location.href);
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
