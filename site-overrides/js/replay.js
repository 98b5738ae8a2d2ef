// Carries a tap over the reload that brings a newer build.

import { isSettled, keyFor } from "./site.js";

const KEY = keyFor("tap");
const PATIENCE_MS = 60_000;
const TELLING = /^(id|name|type|data-(move|table|foe|widget|do|keep-shown|share|paste|shipped))$/;

/** @typedef {{path: string, value: string, checked?: boolean}} Field */

/** A selector that leans on no position, as the new build's page may be laid out anew. */
function pathTo(/** @type {Element} */ element) {
  const steps = [];
  for (let it = /** @type {Element | null} */ (element); it; it = it.parentElement) {
    const valued = it.matches("button, [type=checkbox], [type=radio]");
    const told = [...it.attributes].filter(({ name, value }) =>
      name === "value" ? valued : TELLING.test(name) && !value.startsWith("rb-slot"),
    );
    if (!told.length && it !== element) continue;
    steps.unshift(it.localName + told.map((a) => `[${a.name}="${CSS.escape(a.value)}"]`).join(""));
  }
  return steps.join(" ");
}

/** @param {HTMLElement} control */
export function save(control) {
  const around = control.closest("form, rb-library");
  /** @type {Field[]} */
  const fields = [];
  for (const field of around?.querySelectorAll("input:not([type=file]), select, textarea") ?? []) {
    const { value, checked, type } = /** @type {HTMLInputElement} */ (field);
    const isShown = field.matches("[data-send], [data-type], [data-do]");
    if (field === control || (type !== "hidden" && !isShown))
      fields.push({ path: pathTo(field), value, checked });
  }
  sessionStorage.setItem(KEY, JSON.stringify({ path: pathTo(control), fields }));
}

/** Press what was saved, once the page is ready, and only if just one control answers to it. */
export async function replay() {
  /** @type {{path: string, fields: Field[]} | null} */
  const tap = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  sessionStorage.removeItem(KEY);
  while (tap && performance.now() < PATIENCE_MS) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const [control, another] = document.querySelectorAll(tap.path);
    if (!(control instanceof HTMLElement) || another || !isSettled()) continue;
    for (const { path, ...held } of tap.fields)
      Object.assign(document.querySelector(path) ?? {}, held);
    control.closest("dialog")?.showModal();
    if (control instanceof HTMLButtonElement) return control.click();
    for (const type of ["input", "change"])
      control.dispatchEvent(new Event(type, { bubbles: true }));
    return;
  }
}
