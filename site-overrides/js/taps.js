// What a tap means, on every page: a double tap is one tap, and a tap ends any typing.

import { closest, isText } from "./site.js";

const DOUBLE_TAP_MS = 450;
const LONGEST_PRESS_MS = 1000;
const FINGER_PX = 32;
const EARLY = { capture: true };

/** The last tap that counted. */
let first = { time: -Infinity, x: 0, y: 0, onStepper: false };
/** @type {PointerEvent | undefined} */
let pointer;
let isSecond = false;
let released = Promise.resolve();

/** A redraw waits for this, if it could move a control between a mouse's press and its release. */
export const afterRelease = () => released;

addEventListener("pointerdown", (event) => (pointer = event), EARLY);

// Judged by place, not by control, since another control may have appeared under the finger.
addEventListener(
  "mousedown",
  (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = pointer ?? event;
    const onStepper = Boolean(closest(event, ".rb-stepper"));
    // The system counts a mouse's clicks. Safari doesn't count a finger's.
    const paired = event.detail > 1 || (pointer?.pointerType ?? "mouse") !== "mouse";
    pointer = undefined; // Assistive technology may press with none.
    const near = Math.hypot(x - first.x, y - first.y) < FINGER_PX;
    isSecond =
      paired && near && time - first.time < DOUBLE_TAP_MS && !(onStepper && first.onStepper);
    if (!isSecond) first = { time, x, y, onStepper };
    else if (closest(event, ":is(input, select, textarea):not(:focus)")) event.preventDefault();
    released = new Promise((resolve) => {
      addEventListener("mouseup", () => setTimeout(resolve), { ...EARLY, once: true });
      setTimeout(resolve, LONGEST_PRESS_MS); // A menu or a drag swallows the release.
    });
  },
  EARLY,
);

addEventListener(
  "click",
  (event) => {
    if (isSecond && event.detail) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    // Safari leaves the focus where it was, so what was typed would come after the tap.
    const typing = document.activeElement;
    if (event.detail && closest(event, "button, a") && isText(typing)) typing.blur();
  },
  EARLY,
);

addEventListener(
  "keydown",
  (event) => {
    isSecond = false;
    if (!event.repeat || event.key !== "Enter" || closest(event, "textarea, .rb-stepper button"))
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  EARLY,
);
