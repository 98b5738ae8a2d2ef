// An open dialog or menu is a step in the history, so that Back closes it and leaves the page.

import { onTravel } from "./history.js";
import { closest, find, follow } from "./site.js";

const menu = () => find(document, "#rb-menu", HTMLElement);
let menuIsOpen = false;
/** The address of our step, while the history is at it. A reload can start there. */
let step = Reflect.get(window, "arrivalState")?.dialog ? location.href : "";
/** The address of the step that was last dropped, which Forward can still reach. */
let dropped = "";
/** @type {(() => void)[] | undefined} What waits for the step to go, while we are going back. */
let leaving;

function closeAll() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (menuIsOpen) menu().hidePopover();
}

/** Have a step for just as long as something is open. */
function keepInStep() {
  if (leaving) return;
  const open = menuIsOpen || document.querySelector("dialog[open]");
  if (step !== location.href) step = ""; // A widget has added a step of its own since.
  if (open && !step) {
    step = location.href;
    history.pushState({ x: scrollX, y: scrollY, dialog: true }, "");
  } else if (!open && step) {
    leaving = [];
    history.back();
  }
}

/** @param {PopStateEvent} event */
function travel(event) {
  const forward = event.state?.dialog && dropped === location.href;
  const ours = Boolean(forward) || step === location.href;
  const waiting = leaving;
  if (!waiting) closeAll();
  dropped = step || dropped;
  step = forward ? location.href : "";
  leaving = undefined;
  keepInStep();
  for (const next of waiting ?? []) next();
  return ours;
}

/**
 * A link is followed once our step has gone, or Back would later stop there for nothing.
 * @param {MouseEvent} event
 */
function leaveFirst(event) {
  const link = closest(event, "a[href]:not([target], [download])");
  if (!step || !(link instanceof HTMLAnchorElement)) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  closeAll();
  keepInStep();
  if (!leaving) return;
  event.preventDefault();
  event.stopPropagation();
  leaving.push(() => follow(link.href));
}

onTravel(travel);
document.body.addEventListener("click", leaveFirst, { capture: true });
new MutationObserver(keepInStep).observe(document, { subtree: true, attributeFilter: ["open"] });
addEventListener(
  "beforetoggle",
  (event) => {
    if (event.target !== menu()) return;
    menuIsOpen = Reflect.get(event, "newState") === "open";
    queueMicrotask(keepInStep);
  },
  { capture: true },
);
keepInStep();
