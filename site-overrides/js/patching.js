// Puts new content in a slot that holds controls, keeping focus, typing and choices not yet used.

import { Idiomorph } from "../vendor/idiomorph.js";
import { create, isText, randomText } from "./site.js";

/** @typedef {import("./unused.js").Unused} Unused */

/**
 * @param {Element} slot
 * @param {string | Node[]} content
 * @param {Unused} [unused]
 */
export function patch(slot, content, unused) {
  const template = create("template", {});
  if (typeof content === "string") template.innerHTML = content;
  else template.content.append(...content);
  slot.id ||= `rb-slot-${randomText(6)}`;
  identify(slot, slot.id);
  identify(template.content, slot.id);

  const menus = [...slot.querySelectorAll("select")].filter((it) => unused?.has(it));
  const choices = menus.map((menu) => menu.value);
  const refocus = holdFocus(slot);
  const edited = [...slot.querySelectorAll("input, textarea, option")].filter(isEdited);
  const isSame = (/** @type {Node} */ old, /** @type {Node} */ next) =>
    old.isEqualNode(next) && !edited.some((it) => old.contains(it));
  Idiomorph.morph(slot, [...template.content.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      // Dice have made a button of themselves, and their id holds their notation.
      beforeNodeMorphed: (old, next) =>
        old.nodeName !== "RB-DICE" &&
        !(next instanceof Element && next.hasAttribute("data-unchanged")) &&
        !isSame(old, next) &&
        !(unused?.has(old) && outranks(old, next)),
      beforeAttributeUpdated: (name) => !["open", "data-current", "data-filtered"].includes(name),
    },
  });
  for (const [index, menu] of menus.entries()) {
    const option = [...menu.options].find((it) => it.value === choices[index]);
    if (option) option.selected = true;
  }
  refocus();
}

/** Whether a control shows something other than its markup says. */
function isEdited(/** @type {Element} */ it) {
  if (it instanceof HTMLOptionElement) return it.selected !== it.defaultSelected;
  if (it instanceof HTMLInputElement && ["checkbox", "radio"].includes(it.type))
    return it.checked !== it.defaultChecked;
  return Reflect.get(it, "value") !== Reflect.get(it, "defaultValue");
}

/** Any text as part of an id. */
export const idPart = (/** @type {string} */ text) =>
  text.replace(/[^a-z0-9]/gi, (it) => `_${it.charCodeAt(0)}-`);

/**
 * Give each control an id from what it does, so that patching never turns one into another.
 * @param {ParentNode} root
 * @param {string} rootId
 */
function identify(root, rootId) {
  const taken = new Map();
  for (const control of root.querySelectorAll("button, input, select, textarea, rb-dice")) {
    if (control.id || control.matches("rb-dice *")) continue;
    const told = ["name", "data-send", "data-do"].map((it) => control.getAttribute(it));
    if (control.matches("button, [type=checkbox], [type=radio]"))
      told.push(control.getAttribute("value"));
    const does = told.filter(Boolean).join(" ") || control.ariaLabel || control.textContent || "";
    const id = `${control.closest("[id]")?.id ?? rootId}--${idPart(does)}`;
    taken.set(id, (taken.get(id) ?? 0) + 1);
    control.id = `${id}-${taken.get(id)}`;
  }
}

/**
 * Whether a player's edit stays. One that was set aside gives way to a new value from the engine.
 * @param {Node} old
 * @param {Node} next
 */
function outranks(old, next) {
  if (!isText(old) || !isText(next)) return !(old instanceof HTMLSelectElement);
  return !old.matches("[data-enter]:not(:focus)") || old.defaultValue === next.defaultValue;
}

/**
 * @param {Element} slot
 * @returns {() => void} Puts the focus and the caret back, or as near as they can be.
 */
function holdFocus(slot) {
  const active = document.activeElement;
  if (!active || active === slot || !slot.contains(active)) return () => {};
  const around = /** @type {Element[]} */ ([]);
  for (let it = active.parentElement; it && slot.contains(it); it = it.parentElement)
    around.push(it);
  const [text, caret] =
    active instanceof HTMLTextAreaElement ? [active.value, active.selectionEnd] : ["", 0];
  return () => {
    if (active instanceof HTMLTextAreaElement && active.value !== text) {
      const now = active.value;
      const after = now.endsWith(text.slice(caret)) ? now.length - text.length + caret : caret;
      active.setSelectionRange(after, after);
    }
    if (active.isConnected) return;
    // Never to a button that happens to be near: a second Enter would press it.
    const part = around.find((it) => it.isConnected && it.id) ?? slot;
    const next = part.querySelector("[data-focus]") ?? part;
    if (!(next instanceof HTMLElement)) return;
    if (next.tabIndex < 0) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  };
}
