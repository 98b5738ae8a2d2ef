// Puts new HTML in a slot that holds controls, keeping focus and half-typed text.

import { Idiomorph } from "../vendor/idiomorph.js";

/**
 * @param {Element} slot
 * @param {string} html
 * @param {Set<unknown>} touched Fields to leave as they are.
 */
export function patch(slot, html, touched) {
  const active = document.activeElement;
  const focused = slot.contains(active);
  Idiomorph.morph(slot, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (old, next) => !touched.has(old) && !isBeingTyped(old, next),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  if (focused && !active?.isConnected) {
    const next = slot.querySelector("[data-focus]") ?? slot.querySelector("button:enabled");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/**
 * @param {Node} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
export function isText(node) {
  return (
    node instanceof HTMLTextAreaElement ||
    (node instanceof HTMLInputElement && node.type !== "checkbox")
  );
}

/**
 * Whether the field in focus holds typing that the engine hasn't had yet.
 * @param {Node} old
 * @param {Node} next
 */
function isBeingTyped(old, next) {
  if (old !== document.activeElement || !isText(old) || !isText(next)) return false;
  return old.value !== old.defaultValue && old.value !== next.value;
}
