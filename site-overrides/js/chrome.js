// The header's buttons, and opening and closing what they show.

import { closest, find, recall, remember } from "./site.js";

/** @param {string} id */
function open(id) {
  find(document, `#${id}`, HTMLDialogElement).showModal();
}

function switchTheme() {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
  remember("theme", style.colorScheme);
}

document.addEventListener("click", (event) => {
  const id = closest(event, "[data-open]")?.dataset.open;
  if (id) open(id);
  if (closest(event, "[data-print]")) print();
  if (closest(event, "[data-theme]")) switchTheme();
  // A click on a dialog itself is on its backdrop: its content fills it.
  if (event.target instanceof HTMLDialogElement) event.target.close();
  closest(event, "[data-close]")?.closest("dialog")?.close();
});

addEventListener(
  "keydown",
  (event) => {
    if (closest(event, "input, textarea, select") || event.ctrlKey || event.metaKey) return;
    // Material turns the page on these, which loses a player their place at a stray key.
    if (["n", "p", ".", ","].includes(event.key)) event.stopImmediatePropagation();
    if (event.key === "/") {
      event.preventDefault();
      open("rb-search");
    }
  },
  { capture: true },
);

document.documentElement.toggleAttribute("data-hide-odds", Boolean(recall("hide-odds")));
