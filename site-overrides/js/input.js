// Turns what is done in a widget's form into actions.
//
//   button[value]   sends its value as the action      [data-live]    sends "change" as it changes
//   [data-send]     sends its action once changed      [data-enter]   sends its action on Enter
//   [data-nudge]    steps the number beside it         [data-stays]   keeps its choice once that is used
//
// Enter in any other field presses Roll, unless the widget keeps what a roll changes.

import { closest, create, isText } from "./site.js";

// A page that is reloaded or closed tells no field that its typing is over.
addEventListener("pagehide", () =>
  document.activeElement?.dispatchEvent(new Event("focusout", { bubbles: true })),
);

/**
 * @param {HTMLElement} widget
 * @param {import("./unused.js").Unused} unused
 * @param {(action: string, control: HTMLElement) => void} send
 */
export function listen(widget, unused, send) {
  // On Enter a browser presses a form's first button, so we put this one there.
  const decoy = create("button", { hidden: true });

  /** Only a stepper repeats while its last tap is still waiting. */
  function press(/** @type {string} */ action, /** @type {HTMLElement} */ control) {
    if (!control.matches(".rb-waiting:not(.rb-stepper *)") || unused.isUnsent(control))
      send(action, control);
  }

  function commit(/** @type {Event} */ event) {
    const field = closest(event, "[data-send]");
    if (field && unused.isUnsent(field)) send(field.dataset.send ?? "", field);
  }

  // Taken before it becomes a submission, for which the browser would go through every field.
  widget.addEventListener("click", (event) => {
    const button = closest(event, "form button");
    if (!(button instanceof HTMLButtonElement) || button.type !== "submit") return;
    event.preventDefault();
    if (button !== decoy) press(button.value, button);
  });
  widget.addEventListener("submit", (event) => event.preventDefault());
  widget.addEventListener("input", (event) => {
    const field = closest(event, "input, select, textarea");
    if (field) unused.add(field);
    // A number is empty while only its minus is typed.
    if (field?.matches("[data-live]") && !(isText(field) && !field.value)) send("change", field);
  });
  widget.addEventListener("change", commit);
  // Typing that ends as it began is no "change", and the field must still be let go.
  widget.addEventListener("focusout", commit);
  widget.addEventListener("keydown", (event) => {
    const field = closest(event, "input, select, textarea:not([data-type])");
    if (!field || event.key !== "Enter" || event.isComposing) return;
    field.closest("form")?.prepend(decoy);
    if (!isText(field) && !field.dataset.enter) return;
    event.preventDefault();
    if (field.dataset.enter) press(field.dataset.enter, field);
    else if (field.dataset.send) commit(event);
    else if (widget.dataset.source !== "document")
      field
        .closest("form")
        ?.querySelector(/** @type {"button"} */ ("[value=roll]"))
        ?.click();
  });
  widget.addEventListener("click", (event) => {
    const button = closest(event, "[data-nudge]");
    const input = button?.parentElement?.querySelector("input");
    if (!button || !input) return;
    input.stepUp(Number(button.dataset.nudge));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
